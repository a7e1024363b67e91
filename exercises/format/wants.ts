// The things that a step can expect, from their words and back.

import { describe } from "../../classroom/seen";
import { excerpt } from "../../common/format";
import { LANGUAGES } from "../../common/language";
import { fold, lookUp } from "../../common/vocabulary";
import { SIZE } from "../../microbit/board/bitmap";
import { ARROWS, ICONS } from "../../microbit/board/icons";
import { PIN_RANGE } from "../../microbit/board/pins";
import { parseLeds, rowsOf } from "../../microbit/watch/leds";
import type { Output, Want } from "./exercise";
import { numberIn, type Place } from "./mistake";

/** The first word of each is the one that Récré writes. */
const ANY = {
  nothing: ["nothing", "rien"],
  anything: ["anything", "something", "quelque chose"],
  anyPicture: ["a picture", "any picture", "une image"],
  anyNumber: ["a number", "any number", "un nombre"],
  anyText: ["a text", "any text", "un texte"],
} as const;
const SOUNDS = { anything: ["a sound", "any sound", "un son"], nothing: ANY.nothing } as const;
const LEVELS = { anything: ["on", "high", "allume"], nothing: ["off", "low", "eteint"] } as const;

// "Small heart", "SmallHeart", "Image.HEART_SMALL" and "petit cœur" are all made of the same words.
const keyOf = (name: string): string =>
  fold(name.replace(/^(IconNames|ArrowNames|Image)\./, "").replace(/(?<=[a-z])(?=[A-Z])/g, " "))
    .replace("œ", "oe")
    .split(/[ _-]/)
    .sort()
    .join(" ");

const ICON_NAMES = new Map(
  Object.keys({ ...ICONS, ...ARROWS }).flatMap((name) => {
    const spoken = LANGUAGES.map((lang) => describe([{ type: "icon", name }], lang));
    const initials = name in ARROWS ? `arrow ${name.replace(/[a-z]/g, "")}` : name;
    return [name, name.toLowerCase(), initials, ...spoken].map(
      (word) => [keyOf(word), name] as const,
    );
  }),
);

/** What a step expects of an output: one thing, or a list of things of which any will do. */
export function readWants(place: Place, output: Output): Want[] {
  const isList = Array.isArray(place.value) && !isRows(place.value);
  return (isList ? place.items() : [place]).map((item) => readWant(item, output));
}

function readWant(place: Place, { type }: Output): Want {
  const isShown = type === "shows";
  const hasText = isShown || type === "prints";
  if (hasText && place.names.length > 0)
    return textWant(place.allow(["text"]).get("text"), isShown);
  // A "#" after a space starts a comment, so rows that are not in quotes arrive cut, or empty.
  if (isShown && (Array.isArray(place.value) || place.value === "")) return drawingAt(place);
  const text = unquoted(place.text());
  if (isShown && /^[“«]?[#.\s]{5,}$|^\d{5}(:\d{5})+:?$/.test(fold(text))) return drawingAt(place);
  const numbers = numbersAt(place, hasText ? text : text.replace(/ ?(hz|°|degr\S+)$/i, ""));
  if (numbers && type === "pin" && (numbers.min < 0 || numbers.max > PIN_RANGE.max)) {
    return place.needs("level");
  }
  if (numbers) return numbers;
  if (type === "servo") return place.needs("range");
  if (type === "plays") return { type: lookUp(SOUNDS, text) ?? place.needs("sound") };
  if (type === "pin") return { type: lookUp(LEVELS, text) ?? place.needs("level") };
  const any = lookUp(ANY, text);
  if (any && (isShown || (any !== "anyPicture" && any !== "nothing"))) return { type: any };
  const name = isShown && ICON_NAMES.get(keyOf(text));
  return name ? { type: "icon", name } : textWant(place, isShown, text);
}

/** Without the quotes of a word processor, which YAML takes for part of the text. */
function unquoted(text: string): string {
  return text.replace(/^[“«‘]\s*(.+?)\s*[”»’]$/, "$1");
}

function textWant(place: Place, isShown: boolean, text = unquoted(place.text())): Want {
  // Accents are let through: they are left out when texts are compared.
  const isShowable = /^[ -~]*$/.test(fold(text).replace(/[’°]/g, ""));
  if (isShown && !isShowable) return place.refuse({ code: "unshowable", text: excerpt(text) });
  return { type: "text", text };
}

function numbersAt(place: Place, text: string): (Want & { type: "number" }) | undefined {
  const [from = "", to = from] = /^(\S+) (?:to|a) (\S+)$/.exec(fold(text))?.slice(1) ?? [text];
  const [min, max] = [numberIn(from), numberIn(to)];
  // "1-6" could be a range or a text, and neither is guessed.
  if (min > max || /^\d+ ?(-|–|\.\.) ?\d+$/.test(text)) return place.needs("range");
  return min <= max ? { type: "number", min, max } : undefined;
}

function isRows(list: readonly unknown[]): boolean {
  return list.every((row) => typeof row === "string" && /^([#.] ?){0,5}$/.test(row));
}

function drawingAt(place: Place): Want {
  // A word processor makes "…" of three dots, which folding undoes.
  const marks = fold(unquoted([place.value].flat().join(""))).replace(/[\s:]/g, "");
  const drawn = marks.replace(/0/g, ".").replace(/[1-9]/g, "#");
  if (!/^[#.]*$/.test(drawn) || drawn.length !== SIZE * SIZE) return place.needs("drawing");
  const leds = parseLeds(drawn);
  return leds === 0 ? { type: "nothing" } : { type: "drawing", leds };
}

/** The value of a file that `readWants` reads back as this want. */
export function writeWant(want: Want, { type }: Output): string | { text: string } {
  switch (want.type) {
    case "number":
      return want.min === want.max ? `${want.min}` : `${want.min} to ${want.max}`;
    case "text": {
      const isPlainText = /^\p{L}/u.test(want.text) && !lookUp(ANY, want.text);
      return isPlainText && !ICON_NAMES.has(keyOf(want.text)) ? want.text : { text: want.text };
    }
    case "icon":
      return describe([want], "en");
    case "drawing":
      return rowsOf(want.leds).join(" ");
    case "anything":
    case "nothing":
      return (type === "plays" ? SOUNDS : type === "pin" ? LEVELS : ANY)[want.type][0];
    default:
      return ANY[want.type][0];
  }
}
