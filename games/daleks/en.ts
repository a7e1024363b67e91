import { countEn, uncertainPercent } from "../../common/format";
import { LEVEL_WORDS } from "../core/levels/words";
import { NAME_WORDS } from "../core/player-name";
import type { DaleksReason } from "./bot";
import { describe } from "./describe";
import type { Direction } from "./rules/field";
import { VARIANTS } from "./rules/settings";
import type { DaleksRefusal, DaleksState } from "./rules/types";
import { narrator, type DaleksWords } from "./words";

const { classic, risky, bsd } = VARIANTS;

const ZAP = `zap the Daleks next to you (${countEn(classic.zappersPerWave, "more zapper")} each wave)`;

const HEADINGS: Record<Direction, string> = {
  ...{ 7: "north-west", 8: "north", 9: "north-east", 4: "west", 5: "wait" },
  ...{ 6: "east", 1: "south-west", 2: "south", 3: "south-east" },
};

const BUTTONS = {
  ...{ 7: "Up left", 8: "Up", 9: "Up right", 4: "Left", 5: "Wait" },
  ...{ 6: "Right", 1: "Down left", 2: "Down", 3: "Down right" },
  ...{ teleport: "Teleport", zap: "Zap", hold: "Hold" },
};

const REFUSALS: Record<DaleksRefusal["code"], string> = {
  edge: "That is the edge of the field.",
  heap: "A scrap heap is in the way.",
  stuckHeap: "That heap cannot move: the edge or another heap is behind it.",
  dalek: "A Dalek is in the way.",
  deadly: "A Dalek would catch you there. Try something else.",
  noLanding: "There is no cell to teleport to.",
  noZapper: "You have no zapper.",
  nothingToZap: "No Dalek is next to you, so the zapper is kept.",
  tooCloseToHold: "A Dalek is about to reach you: this is no time to hold.",
};

/** Daleks in English. */
export const en: DaleksWords = {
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
    ["z", ZAP],
    ["hold", "wait until a Dalek is next to you or the wave ends"],
    ["w", "typed as an order, it steps west; as a key, it holds"],
  ],
  keys: [
    ["1-9", "step as on the keypad, with or without Num Lock; 5 or Space waits"],
    ["←↑→↓", "step; for the diagonals, e r (up) and d f (down)"],
    ["t", "teleport to a random cell"],
    ["z", ZAP],
    ["w", "hold until a Dalek is next to you (typed in a line, w steps west)"],
  ],
  settings: {
    rules: {
      label: "Rules",
      choices: {
        classic: "Classic (every teleport is safe)",
        risky: `Risky (${risky.safeTeleportsPerWave} safe teleports a wave, then trust to luck)`,
        scrap: "Scrap (risky, and you can push heaps onto Daleks)",
        fast: "Fast (scrap, and some Daleks move twice)",
        bsd: "BSD robots (no zapper, and no teleport is safe)",
      },
    },
    width: { label: "Columns of the field", unset: `${classic.width} (BSD: ${bsd.width})` },
    height: { label: "Rows of the field", unset: `${classic.height} (BSD: ${bsd.height})` },
    wave: { label: "First wave" },
    safeMoves: { label: "Refuse a step into a Dalek's reach" },
    zappers: { label: "Zappers" },
    name: NAME_WORDS.en,
    level: { label: LEVEL_WORDS.en.option },
  },
  narrate: narrator({
    wave: ({ wave, daleks }) => `Wave ${wave}: ${countEn(daleks, "Dalek")}!`,
    step: ({ direction }) => `You step ${HEADINGS[direction]}.`,
    push: ({ direction, credits }) =>
      `You push a heap ${HEADINGS[direction]}.${credits > 0 ? ` Crunch! A Dalek is crushed: +${credits}.` : ""}`,
    wait: ({ turns }) => (turns === 1 ? "You wait." : `You hold for ${turns} turns.`),
    teleport: ({ safe }) => (safe ? "You teleport." : "You teleport blindly."),
    zap: ({ daleks, credits }) => `Zap! ${countEn(daleks.length, "Dalek")} vaporised: +${credits}.`,
    crash: ({ daleks, credits }) => `Crash! ${countEn(daleks, "Dalek")} scrapped: +${credits}.`,
    caught: () => "Exterminate! A Dalek has caught you.",
  }),
  move: (move) =>
    move.type === "step"
      ? `${move.direction} (${HEADINGS[move.direction]})`
      : { teleport: "t (teleport)", zap: "z (zap)", hold: "hold" }[move.type],
  moveLabel: (move) => BUTTONS[move.type === "step" ? move.direction : move.type],
  describe: (state) => describe(state, en),
  explain,
  refusal: ({ code, inLevel }) =>
    inLevel ? "A level has no teleport: it leaves nothing to luck." : REFUSALS[code],
  tally: ({ wave, teleports = 0, turns, par }) =>
    turns === undefined
      ? `wave ${wave}, ${countEn(teleports, "teleport")}`
      : `${countEn(turns, "turn")}, par ${par}`,
  ending,
  labels: {
    turns: "Turns",
    par: "Par",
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
    fast: "fast",
    heap: "scrap heap",
    deadly: "deadly",
  },
  compass: { north: "north", east: "east", south: "south", west: "west" },
  surroundings: (x, y, daleks, heaps) =>
    `You are at x ${x}, y ${y}. Nearest Daleks: ${daleks}.${heaps && ` Nearest heaps: ${heaps}.`}`,
  safeMoves: (keys) => (keys ? `Safe moves: ${keys}.` : "No step is safe!"),
};

function ending({ field, wave, teleports, turns, par }: DaleksState, score: number): string {
  if (par === undefined) {
    return `Game over: ${score} cosmic credits (wave ${wave}, ${countEn(teleports, "teleport")}).`;
  }
  return field.daleks.length === 0
    ? `You win! The field is clear in ${countEn(turns, "turn")}. Score: ${score}.`
    : `You lose: caught on turn ${turns}, with ${countEn(field.daleks.length, "Dalek")} left.`;
}

function explain(reason: DaleksReason): string {
  switch (reason.code) {
    case "allCrash":
      return "Stand still: they will all crash.";
    case "clears": {
      const help = reason.zaps > 0 ? `, with ${countEn(reason.zaps, "zap")}` : "";
      return `The wave can be won in ${countEn(reason.turns, "turn")}${help}.`;
    }
    case "crushes":
      return "Push the heap: it crushes a Dalek.";
    case "lures":
      return "Draw them together before you teleport.";
    case "evades":
      return "This keeps you out of their reach.";
    case "zaps":
      return `A zap destroys ${countEn(reason.daleks, "Dalek")} here.`;
    case "cornered":
      return reason.risk === 0
        ? "No step is safe, but this teleport is."
        : `No step is safe. The teleport's risk is ${uncertainPercent(reason.risk)}%.`;
    case "shortest": {
      const pace = reason.overPar > 0 ? `${reason.overPar} over par` : "at par";
      return `You can win in ${countEn(reason.turns, "turn")} from here: ${pace}.`;
    }
    case "cannotWin":
      return LEVEL_WORDS.en.cannotWin;
    case "noPlan":
      return "No winning plan found from here.";
    case "doomed":
      return "Nothing can save you now.";
  }
}
