// What is on show, in a game that is played as in one that is watched.

import type { GameDefinition } from "../../../games/core/definition";
import type { GameTypes } from "../../../games/core/game";
import { inEachLanguage, type Language, type Translated } from "../../../common/language";
import type { Played } from "../../../games/core/match";

/** Some sentences in every language, as the language can change at any time. */
export type Lines = Translated<readonly string[]>;

/** One entry of the log. */
export interface LogEntry {
  readonly id: number;
  readonly lines: Lines;
}

/** A position, with how it came about. */
export interface Scene {
  readonly state: GameTypes["state"];
  readonly played: readonly Played[];
  readonly beat: number;
  /** The latest thing to say. */
  readonly message: LogEntry & { readonly kind: "story" | "refusal" | "hint" };
  readonly log: readonly LogEntry[];
}

const LOG_LENGTH = 60;

let lastId = 0;

/** Sentences made for each language. */
export function worded(write: (lang: Language) => readonly (string | undefined)[]): Lines {
  return inEachLanguage((lang) => write(lang).flatMap((line) => line || []));
}

/** What some moves come to, in sentences. */
export function storyOf(
  game: GameDefinition,
  played: readonly Pick<Played, "events" | "after">[],
): Lines {
  return worded((lang) => {
    const { narrate, narrateBriefly = narrate } = game.words[lang];
    return played.flatMap(({ events, after }) => narrateBriefly(events, after));
  });
}

/** A move as its button names it. */
export function moveLabel(game: GameDefinition, move: unknown, lang: Language): string {
  const words = game.words[lang];
  return (words.moveLabel ?? words.move)(move);
}

/** A scene in which nothing has happened yet. */
export function firstScene(state: GameTypes["state"]): Scene {
  const message = { id: ++lastId, kind: "story", lines: worded(() => []) } as const;
  return { state, played: [], beat: 0, message, log: [] };
}

/** The scene at another position. With no moves, the view jumps there. */
export function movedTo<S extends Scene>(scene: S, state: S["state"], played: S["played"] = []): S {
  return { ...scene, state, played, beat: scene.beat + 1 };
}

/** The scene with something to say. */
export function saying<S extends Scene>(scene: S, kind: Scene["message"]["kind"], lines: Lines): S {
  return { ...scene, message: { id: ++lastId, kind, lines } };
}

/** The scene with something to say, which also goes in its log. */
export function telling<S extends Scene>(scene: S, lines: Lines): S {
  const told = saying(scene, "story", lines);
  return lines.en.length === 0
    ? told
    : { ...told, log: [...scene.log, told.message].slice(-LOG_LENGTH) };
}
