import { formatMove } from "../../../../games/train/rules/commands";
import { toEnergy } from "../../../../games/train/rules/energy";
import { totalCrates } from "../../../../games/train/rules/orders";
import type { TrainConflict } from "../../../../games/train/rules/settings";
import type {
  Order,
  Train,
  TrainEvent,
  TrainRefusal,
  TrainState,
} from "../../../../games/train/rules/types";
import { countEn, countFr, formatNumber } from "../../../../games/core/format";
import type { Language, Translated } from "../../../../games/core/language";
import { say, type Phrases } from "../../../../games/core/phrases";
import type { GameWords, Usage } from "../view";

/** The words of the train, with the labels that its views need. */
export interface TrainWords extends GameWords<Train> {
  readonly labels: Record<
    | "garage"
    | "warehouse"
    | "energy"
    | "load"
    | "delivered"
    | "spent"
    | "par"
    | "bestFound"
    | "noPar"
    | "cell"
    | "lots"
    | "chargers"
    | "none"
    | "wins"
    | "breaksDown",
    string
  >;
  /** The orders, short enough for one row of the full screen. */
  readonly reminders: readonly Usage[];
  lot(position: number, crates: number): string;
  costs(cell: string, crane: number): string;
  forecast(cost: string, cell: number, left: string): string;
}

/** Energy units as a player reads them. */
export function energyText({ settings }: TrainState, units: number, lang: Language): string {
  return formatNumber(toEnergy(settings, units), lang);
}

/** An order in whole words. */
function spell(verbs: Record<Order["type"], string>): TrainWords["move"] {
  return (order) => formatMove(order).replace(/^\w/, verbs[order.type]);
}

const EVENTS_EN: Phrases<TrainEvent, "type"> = {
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

const REFUSALS_EN: Phrases<TrainRefusal, "code"> = {
  offTrack: ({ lastCell }) => `That is off the track, which runs from 0 to ${lastCell}.`,
  alreadyThere: () => "The train is already there.",
  nothingToLoad: () => "There is nothing to load on this cell.",
  nothingToUnload: () => "There is nothing aboard to unload.",
  notEnoughCrates: ({ most }) => `This cell holds only ${countEn(most, "crate")}.`,
  noRoom: ({ most }) =>
    most ? `There is room for only ${countEn(most, "crate")}.` : "The train is full.",
  notEnoughAboard: ({ most }) => `The train carries only ${countEn(most, "crate")}.`,
};

const CONFLICTS_EN: Phrases<TrainConflict, "code"> = {
  trackTooShort: ({ needed, cells }) =>
    `Lots (--lots) and charging points (--chargers) need ${needed} cells, but the track has ${cells} between garage and warehouse (--length): ask for fewer.`,
  noWinnableLayout: ({ draws }) =>
    `None of ${draws} layouts could be won: raise --energy or --chargers, lower --move-cost or --crane-cost, or use --any-layout.`,
};

const en: TrainWords = {
  title: "Robot train",
  tagline: "Deliver every crate before the battery runs flat.",
  about: [
    "Bring every crate to the warehouse at the end of the line, then stop in the garage. If the energy runs out, you lose.",
    "Each cell costs energy, up to double with a full load, and so does the crane. Stopping on a charging point (+) refills the train; passing through does not.",
    "Par is the energy that the best plan needs. Spend no more to score 1000.",
  ],
  commands: [
    ["f N, b N", "go forward or back N cells (1 if you leave N out)"],
    ["g N", "go to cell N"],
    ["l N, u N", "load or unload N crates (as many as possible without N)"],
    ["g12 l g30", "several orders on one line; the train stops after each"],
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
  },
  narrate: (events) =>
    [events.map((event) => say(EVENTS_EN, "type", event)).join(" ")].filter(Boolean),
  move: spell({ forward: "forward", back: "back", go: "go", load: "load", unload: "unload" }),
  refusal: (refusal) => say(REFUSALS_EN, "code", refusal),
  conflict: (conflict) => say(CONFLICTS_EN, "code", conflict),
  tally: ({ delivered = 0, spent = 0 }) =>
    `${delivered} delivered, ${formatNumber(spent, "en")} energy spent`,
  ending: (state, score) =>
    state.status === "won"
      ? `You win! Every crate delivered for ${energyText(state, state.unitsSpent, "en")} energy. Score: ${score}.`
      : `You lose: out of energy on cell ${state.position}, with ${state.delivered} of ${totalCrates(state)} crates delivered. Score: 0.`,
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
  lot: (position, crates) => `${crates} at ${position}`,
  costs: (cell, crane) => `A cell now costs ${cell}, the crane ${crane}.`,
  forecast: (cost, cell, left) => `Costs ${cost}; ends on cell ${cell} with ${left} energy.`,
};

const EVENTS_FR: Phrases<TrainEvent, "type"> = {
  move: ({ from, to, energy }) =>
    `Le train roule de ${from} à ${to} (énergie -${formatNumber(energy, "fr")}).`,
  load: ({ crates, energy }) => `La grue charge ${countFr(crates, "caisse")} (énergie -${energy}).`,
  unload: ({ crates, energy }) =>
    `La grue dépose ${countFr(crates, "caisse")} (énergie -${energy}).`,
  deliver: ({ crates, energy }) =>
    `${countFr(crates, "caisse livrée", "caisses livrées")} ! (énergie -${energy})`,
  cutShort: () => "Il n'y a pas assez d'énergie pour finir cet ordre.",
  recharge: () => "Le plein est fait.",
  breakdown: () => "Le train tombe en panne.",
  home: () => "Le train est rentré au garage.",
};

const REFUSALS_FR: Phrases<TrainRefusal, "code"> = {
  offTrack: ({ lastCell }) => `C'est hors de la voie, qui va de 0 à ${lastCell}.`,
  alreadyThere: () => "Le train y est déjà.",
  nothingToLoad: () => "Il n'y a rien à charger sur cette case.",
  nothingToUnload: () => "Il n'y a rien à décharger.",
  notEnoughCrates: ({ most }) => `Il n'y a que ${countFr(most, "caisse")} sur cette case.`,
  noRoom: ({ most }) =>
    most ? `Il n'y a de place que pour ${countFr(most, "caisse")}.` : "Le train est plein.",
  notEnoughAboard: ({ most }) => `Le train ne porte que ${countFr(most, "caisse")}.`,
};

const CONFLICTS_FR: Phrases<TrainConflict, "code"> = {
  trackTooShort: ({ needed, cells }) =>
    `Les lots (--lots) et les points de recharge (--chargers) demandent ${needed} cases, mais la voie en a ${cells} entre le garage et l'entrepôt (--length) : mets-en moins.`,
  noWinnableLayout: ({ draws }) =>
    `Aucune des ${draws} voies tirées n'est gagnable : augmente --energy ou --chargers, baisse --move-cost ou --crane-cost, ou utilise --any-layout.`,
};

const fr: TrainWords = {
  title: "Petit train robot",
  tagline: "Livre toutes les caisses sans tomber en panne.",
  about: [
    "Apporte toutes les caisses à l'entrepôt, au bout de la voie, puis arrête-toi au garage. Si l'énergie vient à manquer, tu as perdu.",
    "Chaque case coûte de l'énergie, jusqu'au double à pleine charge, et la grue aussi. S'arrêter sur un point de recharge (+) fait le plein ; y passer ne suffit pas.",
    "L'objectif est l'énergie que demande le meilleur plan. N'en dépense pas plus pour marquer 1000.",
  ],
  commands: [
    ["a N, r N", "avance ou recule de N cases (1 sans N)"],
    ["v N", "va à la case N"],
    ["c N, d N", "charge ou décharge N caisses (le plus possible sans N)"],
    ["v12 c v30", "plusieurs ordres par ligne ; le train s'arrête après chacun"],
  ],
  reminders: [
    ["a N", "avance"],
    ["r N", "recule"],
    ["v N", "va à"],
    ["c", "charge"],
    ["d", "décharge"],
    ["↑", "historique"],
  ],
  settings: {
    moveCost: { label: "Énergie pour une case, à vide" },
    craneCost: { label: "Énergie pour un coup de grue" },
    lots: { label: "Lots de caisses" },
    chargers: { label: "Points de recharge" },
    energy: { label: "Énergie maximale" },
    capacity: { label: "Charge maximale, en caisses" },
    length: { label: "Cases de la voie", unset: "au hasard" },
    anyLayout: { label: "Jouer la première voie tirée, même ingagnable" },
  },
  narrate: (events) =>
    [events.map((event) => say(EVENTS_FR, "type", event)).join(" ")].filter(Boolean),
  move: spell({ forward: "avance", back: "recule", go: "va", load: "charge", unload: "décharge" }),
  refusal: (refusal) => say(REFUSALS_FR, "code", refusal),
  conflict: (conflict) => say(CONFLICTS_FR, "code", conflict),
  tally: ({ delivered = 0, spent = 0 }) =>
    `${countFr(delivered, "livrée")}, ${formatNumber(spent, "fr")} d'énergie dépensée`,
  ending: (state, score) =>
    state.status === "won"
      ? `Gagné ! Toutes les caisses sont livrées, pour ${energyText(state, state.unitsSpent, "fr")} d'énergie. Score : ${score}.`
      : `Perdu : panne d'énergie case ${state.position}, ${countFr(state.delivered, "caisse livrée", "caisses livrées")} sur ${totalCrates(state)}. Score : 0.`,
  labels: {
    garage: "Garage",
    warehouse: "Entrepôt",
    energy: "Énergie",
    load: "Charge",
    delivered: "Livré",
    spent: "Dépensé",
    par: "Objectif",
    bestFound: "meilleur trouvé",
    noPar: "aucun plan trouvé",
    cell: "Case",
    lots: "Caisses :",
    chargers: "Points de recharge (+) :",
    none: "-",
    wins: "Ce serait gagné !",
    breaksDown: "Ce serait la panne !",
  },
  lot: (position, crates) => `${crates} en ${position}`,
  costs: (cell, crane) => `Une case coûte ${cell}, la grue ${crane}.`,
  forecast: (cost, cell, left) => `Coût : ${cost} ; arrivée case ${cell} avec ${left} d'énergie.`,
};

/** The words of the train. */
export const TRAIN_WORDS: Translated<TrainWords> = { en, fr };
