import { countEn, formatNumber } from "../../common/format";
import { SCORE_AT_PAR } from "../core/levels/stars";
import { LEVEL_WORDS } from "../core/levels/words";
import { NAME_WORDS } from "../core/player-name";
import { say, type Phrases } from "../../common/phrases";
import type { TrainReason } from "./bot";
import { describe } from "./describe";
import { leadsToPlace } from "./rules/commands";
import { totalCrates } from "./rules/orders";
import type { TrainConflict } from "./rules/settings";
import type { TrainEvent, TrainRefusal } from "./rules/types";
import { energyText, spell, type TrainWords } from "./words";

const EVENTS: Phrases<TrainEvent, "type"> = {
  move: ({ from, to, energy }) =>
    `The train runs from ${from} to ${to} (energy -${formatNumber(energy, "en")}).`,
  load: ({ crates, energy }) => `The crane loads ${countEn(crates, "crate")} (energy -${energy}).`,
  unload: ({ crates, energy }) =>
    `The crane sets down ${countEn(crates, "crate")} (energy -${energy}).`,
  deliver: ({ crates, energy }) => `${countEn(crates, "crate")} delivered! (energy -${energy})`,
  cutShort: () => "There is not enough energy to finish the order.",
  recharge: () => "Recharged.",
  breakdown: () => "The train has broken down.",
  home: () => "The train is back in its garage.",
};

const REFUSALS: Phrases<TrainRefusal, "code"> = {
  offTrack: ({ lastCell }) => `That is off the track, which runs from 0 to ${lastCell}.`,
  alreadyThere: () => "The train is already there.",
  nothingToLoad: () => "There is nothing to load on this cell.",
  nothingToUnload: () => "There is nothing aboard to unload.",
  notEnoughCrates: ({ most }) => `This cell holds only ${countEn(most, "crate")}.`,
  noRoom: ({ most }) =>
    most ? `There is room for only ${countEn(most, "crate")}.` : "The train is full.",
  notEnoughAboard: ({ most }) => `The train carries only ${countEn(most, "crate")}.`,
};

const CONFLICTS: Phrases<TrainConflict, "code"> = {
  trackTooShort: ({ needed, cells }) =>
    `Lots (--lots) and charging points (--chargers) need ${needed} cells, but the track has ${cells} between garage and warehouse (--length): ask for fewer.`,
  noWinnableLayout: ({ draws }) =>
    `None of ${draws} layouts could be won: raise --energy or --chargers, lower --move-cost or --crane-cost, or use --any-layout.`,
};

/** The train in English. */
export const en: TrainWords = {
  title: "Robot train",
  tagline: "Deliver every crate before the battery runs flat.",
  about: [
    "Bring every crate to the warehouse at the end of the line, then stop in the garage. If the energy runs out, you lose.",
    "Each cell costs energy, up to double with a full load, and so does the crane. Stopping on a charging point refills the train; passing through does not.",
    `Par is the energy that the best plan needs. Spend no more to score ${SCORE_AT_PAR}.`,
  ],
  commands: [
    ["f N, b N", "go forward or back N cells (1 if you leave N out)"],
    ["g N", "go to cell N (or: go home, go to the warehouse)"],
    ["l N, u N", "load or unload N crates (as many as possible without N)"],
    ["g12 l g30", "several orders on one line; the train stops after each"],
    ["load all", "whole words work too: forward 3 cells then load all"],
  ],
  reminders: [
    ["f N", "forward"],
    ["b N", "back"],
    ["g N", "go to"],
    ["l", "load"],
    ["u", "unload"],
    ["↑", "history"],
  ],
  settings: {
    moveCost: { label: "Energy for one cell, empty" },
    craneCost: { label: "Energy for one use of the crane" },
    lots: { label: "Lots of crates" },
    chargers: { label: "Charging points" },
    energy: { label: "Most energy" },
    capacity: { label: "Most crates aboard" },
    length: { label: "Cells of track", unset: "random" },
    anyLayout: { label: "Play the first layout drawn, even if it cannot be won" },
    name: NAME_WORDS.en,
    level: { label: LEVEL_WORDS.en.option },
  },
  narrate: (events) =>
    [events.map((event) => say(EVENTS, "type", event)).join(" ")].filter(Boolean),
  move: spell({
    forward: "forward",
    back: "back",
    go: "go",
    load: "load",
    unload: "unload",
    warehouse: "to the warehouse",
  }),
  describe: (state) => describe(state, en),
  explain,
  typing({ code, word }) {
    if (code === "missingNumber") {
      return "Say where to go: go to 12, go home, go to the warehouse, or forward 3.";
    }
    return leadsToPlace(word)
      ? 'A place comes after "go", as in: go to the warehouse then unload.'
      : undefined;
  },
  refusal: (refusal) => say(REFUSALS, "code", refusal),
  conflict: (conflict) => say(CONFLICTS, "code", conflict),
  tally: ({ delivered = 0, spent = 0 }) =>
    `${delivered} delivered, ${formatNumber(spent, "en")} energy spent`,
  ending: (state, score) =>
    state.status === "won"
      ? `You win! Every crate delivered for ${energyText(state, state.unitsSpent, "en")} energy. Score: ${score}.`
      : `You lose: out of energy on cell ${state.position}, with ${state.delivered} of ${totalCrates(state)} crates delivered. Score: ${score}.`,
  labels: {
    garage: "Garage",
    warehouse: "Warehouse",
    energy: "Energy",
    load: "Load",
    delivered: "Delivered",
    spent: "Spent",
    par: "Par",
    bestFound: "best found",
    noPar: "no plan found",
    cell: "Cell",
    lots: "Crates:",
    chargers: "Charging points (+):",
    none: "none",
    wins: "That would win!",
    breaksDown: "That would break down!",
  },
  energy: (state, units) => energyText(state, units, "en"),
  lot: (position, crates) => `${crates} at ${position}`,
  costs: (cell, crane) => `A cell now costs ${cell}, the crane ${crane}.`,
  forecast: (cost, cell, left) => `Costs ${cost}; ends on cell ${cell} with ${left} energy.`,
};

function explain(reason: TrainReason): string {
  switch (reason.code) {
    case "fetch":
      return `Fetch ${countEn(reason.crates, "crate")} from there.`;
    case "loadAll":
      return `Take the whole lot: ${countEn(reason.crates, "crate")}.`;
    case "loadPart":
      return `Take ${countEn(reason.crates, "crate")} and come back for the rest.`;
    case "carry":
      return `Bring ${countEn(reason.crates, "crate")} to the warehouse.`;
    case "deliver":
      return `Deliver your load: ${countEn(reason.crates, "crate")}.`;
    case "recharge":
      return "Stop at this charging point first.";
    case "goHome":
      return "Everything is delivered: back to the garage.";
    case "setDown":
      return "Too heavy: set the crates down and come back for them.";
    case "relay":
      return `Go there to set ${countEn(reason.crates, "crate")} down for later.`;
    case "stack":
      return `Set ${countEn(reason.crates, "crate")} down here for later.`;
    case "cannotWin":
      return LEVEL_WORDS.en.cannotWin;
    case "noPlan":
      return "No winning plan found from here.";
  }
}
