import type { Direction } from "../../../../games/daleks/rules/field";
import type { Daleks, DaleksEvent, DaleksRefusal } from "../../../../games/daleks/rules/types";
import { countEn, countFr } from "../../../../games/core/format";
import type { Translated } from "../../../../games/core/language";
import { say, type Phrases } from "../../../../games/core/phrases";
import type { GameWords } from "../view";

/** The words of Daleks, with the labels that its views need. */
export interface DaleksWords extends GameWords<Daleks> {
  readonly labels: Record<
    | "wave"
    | "credits"
    | "daleks"
    | "zappers"
    | "teleports"
    | "safeTeleports"
    | "teleport"
    | "zap"
    | "hold"
    | "doctor"
    | "dalek"
    | "heap"
    | "deadly",
    string
  >;
  readonly compass: Record<"north" | "east" | "south" | "west", string>;
  surroundings(x: number, y: number, daleks: string, heaps: string): string;
  safeMoves(keys: string): string;
}

/** A move on one line: a sentence an event, except that its crashes are told together. */
function narrator(sentences: Phrases<DaleksEvent, "type">): DaleksWords["narrate"] {
  return (events) => {
    const crashes = events.filter((event) => event.type === "crash");
    const sum = (key: "daleks" | "credits"): number => crashes.reduce((n, c) => n + c[key], 0);
    const told = events.flatMap((event) => {
      if (event.type !== "crash") return say(sentences, "type", event);
      const all = { ...event, daleks: sum("daleks"), credits: sum("credits") };
      return event === crashes[0] ? sentences.crash(all) : [];
    });
    return told.length > 0 ? [told.join(" ")] : [];
  };
}

const HEADINGS_EN: Record<Direction, string> = {
  ...{ 7: "north-west", 8: "north", 9: "north-east", 4: "west", 5: "wait" },
  ...{ 6: "east", 1: "south-west", 2: "south", 3: "south-east" },
};

const REFUSALS_EN: Record<DaleksRefusal["code"], string> = {
  edge: "That is the edge of the field.",
  heap: "A scrap heap is in the way.",
  dalek: "A Dalek is in the way.",
  deadly: "A Dalek would catch you there. Step aside or teleport.",
  noLanding: "There is no cell to teleport to.",
  noZapper: "You have no zapper.",
  nothingToZap: "No Dalek is next to you, so the zapper is kept.",
  tooCloseToHold: "A Dalek is next to you: this is no time to hold.",
};

const en: DaleksWords = {
  title: "Daleks",
  tagline: "Lure the robots into each other, wave after wave.",
  about: [
    "You are the Doctor. After each of your moves, every Dalek takes one step straight at you. If one reaches you, the game is over.",
    "Daleks that collide leave a scrap heap, and any Dalek that runs into a heap is destroyed too. Each one earns you cosmic credits.",
  ],
  commands: [
    ["7 8 9", "step as on a numeric keypad: 8 is up;"],
    ["4 5 6", "5 waits for one turn;"],
    ["1 2 3", "or name a compass point: n, ne, e, se, s, sw, w, nw"],
    ["t", "teleport to a random cell"],
    ["z", "zap the Daleks next to you (one more zapper each wave)"],
    ["hold", "wait until a Dalek is next to you or the wave ends"],
  ],
  keys: [
    ["1-9", "step as on the keypad, with or without Num Lock; 5 or Space waits"],
    ["←↑→↓", "step; for the diagonals, e r (up) and d f (down)"],
    ["t", "teleport to a random cell"],
    ["z", "zap the Daleks next to you (one more zapper each wave)"],
    ["w", "hold: wait until a Dalek is next to you or the wave ends"],
  ],
  settings: {
    rules: {
      label: "Rules",
      choices: {
        classic: "Classic (every teleport is safe)",
        risky: "Risky (two safe teleports a wave, then trust to luck)",
        bsd: "BSD robots (no zapper, and no teleport is safe)",
      },
    },
    width: { label: "Columns of the field", unset: "30; 59 under bsd" },
    height: { label: "Rows of the field", unset: "20; 22 under bsd" },
    wave: { label: "First wave" },
    safeMoves: { label: "Refuse a step into a Dalek's reach" },
  },
  narrate: narrator({
    wave: ({ wave, daleks }) => `Wave ${wave}: ${countEn(daleks, "Dalek")}!`,
    step: ({ direction }) => `You step ${HEADINGS_EN[direction]}.`,
    wait: ({ turns }) => (turns === 1 ? "You wait." : `You hold for ${turns} turns.`),
    teleport: ({ safe }) => (safe ? "You teleport." : "You teleport blindly."),
    zap: ({ daleks, credits }) => `Zap! ${countEn(daleks.length, "Dalek")} vaporised: +${credits}.`,
    crash: ({ daleks, credits }) => `Crash! ${countEn(daleks, "Dalek")} scrapped: +${credits}.`,
    caught: () => "Exterminate! A Dalek has caught you.",
  }),
  move: (move) =>
    move.type === "step"
      ? `${move.direction} (${HEADINGS_EN[move.direction]})`
      : { teleport: "t (teleport)", zap: "z (zap)", hold: "hold" }[move.type],
  refusal: ({ code }) => REFUSALS_EN[code],
  tally: ({ wave, teleports = 0 }) => `wave ${wave}, ${countEn(teleports, "teleport")}`,
  ending: (state, score) =>
    `Game over: ${score} cosmic credits (wave ${state.wave}, ${countEn(state.teleports, "teleport")}).`,
  labels: {
    wave: "Wave",
    credits: "Credits",
    daleks: "Daleks",
    zappers: "Zappers",
    teleports: "Teleports",
    safeTeleports: "Safe left",
    teleport: "teleport",
    zap: "zap",
    hold: "hold",
    doctor: "you",
    dalek: "Dalek",
    heap: "scrap heap",
    deadly: "deadly",
  },
  compass: { north: "north", east: "east", south: "south", west: "west" },
  surroundings: (x, y, daleks, heaps) =>
    `You are at x ${x}, y ${y}. Nearest Daleks: ${daleks}.${heaps && ` Nearest heaps: ${heaps}.`}`,
  safeMoves: (keys) => (keys ? `Safe moves: ${keys}.` : "No step is safe!"),
};

const HEADINGS_FR: Record<Direction, string> = {
  ...{ 7: "au nord-ouest", 8: "au nord", 9: "au nord-est", 4: "à l'ouest", 5: "attendre" },
  ...{ 6: "à l'est", 1: "au sud-ouest", 2: "au sud", 3: "au sud-est" },
};

const REFUSALS_FR: Record<DaleksRefusal["code"], string> = {
  edge: "C'est le bord de l'aire de jeu.",
  heap: "Un tas de ferraille barre le passage.",
  dalek: "Un Dalek barre le passage.",
  deadly: "Un Dalek t'y attraperait. Écarte-toi ou téléporte-toi.",
  noLanding: "Il n'y a aucune case où te téléporter.",
  noZapper: "Tu n'as pas de zappeur.",
  nothingToZap: "Aucun Dalek à portée : tu gardes ton zappeur.",
  tooCloseToHold: "Un Dalek est à côté de toi : impossible de tenir.",
};

const fr: DaleksWords = {
  title: "Daleks",
  tagline: "Fais se percuter les robots, vague après vague.",
  about: [
    "Tu es le Docteur. Après chacun de tes coups, tous les Daleks font un pas droit vers toi. Si l'un d'eux t'atteint, la partie est finie.",
    "Deux Daleks qui se percutent laissent un tas de ferraille, qui détruit à son tour ceux qui foncent dedans. Chacun te rapporte des crédits cosmiques.",
  ],
  commands: [
    ["7 8 9", "un pas, comme sur le pavé numérique : 8 monte ;"],
    ["4 5 6", "5 attend un tour ;"],
    ["1 2 3", "ou un point cardinal : n, ne, e, se, s, so, o, no"],
    ["t", "te téléporter sur une case au hasard"],
    ["z", "zapper les Daleks voisins (un zappeur de plus par vague)"],
    ["tenir", "attendre qu'un Dalek soit tout près ou que la vague finisse"],
  ],
  keys: [
    ["1-9", "un pas, avec ou sans Verr Num ; 5 ou Espace attend"],
    ["←↑→↓", "un pas ; pour les diagonales, e r (haut) et d f (bas)"],
    ["t", "te téléporter sur une case au hasard"],
    ["z", "zapper les Daleks voisins (un zappeur de plus par vague)"],
    ["w", "tenir : attendre qu'un Dalek soit tout près ou que la vague finisse"],
  ],
  settings: {
    rules: {
      label: "Règles",
      choices: {
        classic: "Classiques (la téléportation est toujours sûre)",
        risky: "Risquées (deux téléportations sûres par vague)",
        bsd: "BSD robots (ni zappeur ni téléportation sûre)",
      },
    },
    width: { label: "Colonnes de l'aire de jeu", unset: "30 ; 59 avec bsd" },
    height: { label: "Lignes de l'aire de jeu", unset: "20 ; 22 avec bsd" },
    wave: { label: "Première vague" },
    safeMoves: { label: "Refuser un pas à portée d'un Dalek" },
  },
  narrate: narrator({
    wave: ({ wave, daleks }) => `Vague ${wave} : ${countFr(daleks, "Dalek")} !`,
    step: ({ direction }) => `Tu fais un pas ${HEADINGS_FR[direction]}.`,
    wait: ({ turns }) => (turns === 1 ? "Tu attends." : `Tu tiens ${turns} tours.`),
    teleport: ({ safe }) => (safe ? "Tu te téléportes." : "Tu te téléportes à l'aveugle."),
    zap: ({ daleks, credits }) =>
      `Zap ! ${countFr(daleks.length, "Dalek volatilisé", "Daleks volatilisés")} : +${credits}.`,
    crash: ({ daleks, credits }) =>
      `Boum ! ${countFr(daleks, "Dalek")} à la ferraille : +${credits}.`,
    caught: () => "Exterminer ! Un Dalek t'a attrapé.",
  }),
  move: (move) =>
    move.type === "step"
      ? `${move.direction} (${HEADINGS_FR[move.direction]})`
      : { teleport: "t (téléporter)", zap: "z (zapper)", hold: "tenir" }[move.type],
  refusal: ({ code }) => REFUSALS_FR[code],
  tally: ({ wave, teleports = 0 }) => `vague ${wave}, ${countFr(teleports, "téléportation")}`,
  ending: (state, score) =>
    `Partie finie : ${countFr(score, "crédit cosmique", "crédits cosmiques")} (vague ${state.wave}, ${countFr(state.teleports, "téléportation")}).`,
  labels: {
    wave: "Vague",
    credits: "Crédits",
    daleks: "Daleks",
    zappers: "Zappeurs",
    teleports: "Téléport.",
    safeTeleports: "Encore sûres",
    teleport: "téléporter",
    zap: "zapper",
    hold: "tenir",
    doctor: "toi",
    dalek: "Dalek",
    heap: "ferraille",
    deadly: "case mortelle",
  },
  compass: { north: "au nord", east: "à l'est", south: "au sud", west: "à l'ouest" },
  surroundings: (x, y, daleks, heaps) =>
    `Tu es en x ${x}, y ${y}. Daleks les plus proches : ${daleks}.${heaps && ` Tas les plus proches : ${heaps}.`}`,
  safeMoves: (keys) => (keys ? `Coups sûrs : ${keys}.` : "Aucun pas n'est sûr !"),
};

/** The words of Daleks. */
export const DALEKS_WORDS: Translated<DaleksWords> = { en, fr };
