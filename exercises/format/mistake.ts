// The small readers that the parts of an exercise share, and how they give up.

import { excerpt } from "../../common/format";
import type { Translated } from "../../common/language";
import { fold, lookUp } from "../../common/vocabulary";
import { isSection, type YamlPath } from "../../common/yaml";
import type { CommandProblem } from "../../microbit/board/commands";

/** What should have stood in a place. */
export type Kind =
  | "text"
  | "section"
  | "list"
  | "yesOrNo"
  | "id"
  | "asks"
  | "duration"
  | "durations"
  | "drawing"
  | "range"
  | "sound"
  | "level"
  | "gives";

/** What is wrong in one place of an exercise. */
export type Fault =
  | { readonly code: "needs"; readonly kind: Kind }
  | { readonly code: "needsNumber"; readonly min: number; readonly max: number }
  | { readonly code: "missing"; readonly name: string }
  | { readonly code: "unknownName"; readonly name: string; readonly known: readonly string[] }
  | { readonly code: "badCommand"; readonly command: string; readonly problem: CommandProblem }
  /** One that only a certain kind of exercise can have, and that its reader has put into words. */
  | { readonly code: "explained"; readonly why: Translated<string> }
  | { readonly code: "sameId"; readonly id: string }
  | { readonly code: "unshowable"; readonly text: string }
  | { readonly code: "notAStep" | "expectsNothing" | "noPoints" | "tooManyChecks" }
  | { readonly code: "tooManySteps" | "triesEnd" | "notListed" | "tooLate" }
  | { readonly code: "decimalComma" | "hash" };

/** Thrown by the readers, and caught where the file is read, which turns its path into a line. */
export class Mistake extends Error {
  constructor(
    readonly fault: Fault,
    readonly path: YamlPath,
  ) {
    super(fault.code);
  }
}

/** A value of the file, and where it is. Every single value is a text, as it was typed. */
export class Place {
  constructor(
    readonly value: unknown,
    readonly path: YamlPath = [],
  ) {}

  /** Gives up on the file, for a fault in this place. */
  refuse(fault: Fault): never {
    throw new Mistake(fault, this.path);
  }

  /** Gives up, as something of this kind should be here. */
  needs(kind: Kind): never {
    return this.refuse({ code: "needs", kind });
  }

  /** The names of its "name: value" lines. */
  get names(): string[] {
    return isSection(this.value) ? Object.keys(this.value) : [];
  }

  /** Makes sure that it is made of "name: value" lines, with no other names than these. */
  allow(known: readonly string[]): this {
    if (!isSection(this.value)) this.needs("section");
    const stray = this.names.find((name) => !known.includes(name));
    if (stray === undefined) return this;
    return this.get(stray).refuse({ code: "unknownName", name: excerpt(stray), known });
  }

  /** The value of a name, if it is given. */
  find(name: string): Place | undefined {
    if (!isSection(this.value) || !Object.hasOwn(this.value, name)) return undefined;
    return new Place(this.value[name], [...this.path, name]);
  }

  /** The value of a name that must be given. */
  get(name: string): Place {
    return this.find(name) ?? this.refuse({ code: "missing", name });
  }

  /** The items of a list that has some. */
  items(): Place[] {
    if (!Array.isArray(this.value) || this.value.length === 0) return this.needs("list");
    return this.value.map((item: unknown, index) => new Place(item, [...this.path, index]));
  }

  /** A text that is not empty. */
  text(): string {
    return (typeof this.value === "string" && this.value.trim()) || this.needs("text");
  }

  /** A number in a range, with a point or a comma. */
  number(min: number, max: number): number {
    const number = numberIn(String(this.value));
    return number >= min && number <= max ? number : this.refuse({ code: "needsNumber", min, max });
  }

  /** A whole number in a range. */
  whole(min: number, max: number): number {
    const number = this.number(min, max);
    return Number.isInteger(number) ? number : this.refuse({ code: "needsNumber", min, max });
  }

  /** One of these words, in any letter case. */
  oneOf<Word extends string>(known: readonly Word[]): Word {
    const name = this.text();
    const word = known.find((one) => one === fold(name));
    return word ?? this.refuse({ code: "unknownName", name: excerpt(name), known });
  }

  /** Yes or no. */
  isYes(): boolean {
    const words = { yes: ["yes", "true", "oui", "vrai"], no: ["no", "false", "non", "faux"] };
    return (lookUp(words, String(this.value)) ?? this.needs("yesOrNo")) === "yes";
  }
}

/** The number that a text is, with a point or a comma, or else NaN. */
export function numberIn(text: string): number {
  const plain = fold(text).replace(/^[−–]/, "-").replace(",", ".");
  return /^[-+]?\d+(\.\d+)?$/.test(plain) ? Number(plain) + 0 : NaN;
}
