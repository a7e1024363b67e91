import { countFr, formatNumber } from "../../common/format";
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

const REFUSALS: Phrases<TrainRefusal, "code"> = {
  offTrack: ({ lastCell }) => `C'est hors de la voie, qui va de 0 à ${lastCell}.`,
  alreadyThere: () => "Le train y est déjà.",
  nothingToLoad: () => "Il n'y a rien à charger sur cette case.",
  nothingToUnload: () => "Il n'y a rien à décharger.",
  notEnoughCrates: ({ most }) => `Il n'y a que ${countFr(most, "caisse")} sur cette case.`,
  noRoom: ({ most }) =>
    most ? `Il n'y a de place que pour ${countFr(most, "caisse")}.` : "Le train est plein.",
  notEnoughAboard: ({ most }) => `Le train ne porte que ${countFr(most, "caisse")}.`,
};

const CONFLICTS: Phrases<TrainConflict, "code"> = {
  trackTooShort: ({ needed, cells }) =>
    `Les lots (--lots) et les points de recharge (--chargers) demandent ${needed} cases, mais la voie en a ${cells} entre le garage et l'entrepôt (--length) : mets-en moins.`,
  noWinnableLayout: ({ draws }) =>
    `Aucune des ${draws} voies tirées n'est gagnable : augmente --energy ou --chargers, baisse --move-cost ou --crane-cost, ou utilise --any-layout.`,
};

/** The train in French. */
export const fr: TrainWords = {
  title: "Petit train robot",
  tagline: "Livre toutes les caisses sans tomber en panne.",
  about: [
    "Apporte toutes les caisses à l'entrepôt, au bout de la voie, puis arrête-toi au garage. Si l'énergie vient à manquer, tu as perdu.",
    "Chaque case coûte de l'énergie, jusqu'au double à pleine charge, et la grue aussi. S'arrêter sur un point de recharge fait le plein ; y passer ne suffit pas.",
    `L'objectif est l'énergie que demande le meilleur plan. N'en dépense pas plus pour marquer ${SCORE_AT_PAR}.`,
  ],
  commands: [
    ["a N, r N", "avance ou recule de N cases (1 sans N)"],
    ["v N", "va à la case N (ou : va au garage, va à l'entrepôt)"],
    ["c N, d N", "charge ou décharge N caisses (le plus possible sans N)"],
    ["v12 c v30", "plusieurs ordres par ligne ; le train s'arrête après chacun"],
    ["charge tout", "ou en toutes lettres : avance de 3 cases puis charge tout"],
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
    name: NAME_WORDS.fr,
    level: { label: LEVEL_WORDS.fr.option },
  },
  narrate: (events) =>
    [events.map((event) => say(EVENTS, "type", event)).join(" ")].filter(Boolean),
  move: spell({
    forward: "avance",
    back: "recule",
    go: "va",
    load: "charge",
    unload: "décharge",
    warehouse: "à l'entrepôt",
  }),
  describe: (state) => describe(state, fr),
  explain,
  typing({ code, word }) {
    if (code === "missingNumber") {
      return "Dis où aller : va à 12, va au garage, va à l'entrepôt, ou avance de 3.";
    }
    return leadsToPlace(word)
      ? "Un lieu se met après « va », comme dans : va à l'entrepôt puis décharge."
      : undefined;
  },
  refusal: (refusal) => say(REFUSALS, "code", refusal),
  conflict: (conflict) => say(CONFLICTS, "code", conflict),
  tally: ({ delivered = 0, spent = 0 }) =>
    `${countFr(delivered, "livrée")}, ${formatNumber(spent, "fr")} d'énergie dépensée`,
  ending: (state, score) =>
    state.status === "won"
      ? `Gagné ! Toutes les caisses sont livrées, pour ${energyText(state, state.unitsSpent, "fr")} d'énergie. Score : ${score}.`
      : `Perdu : panne d'énergie case ${state.position}, ${countFr(state.delivered, "caisse livrée", "caisses livrées")} sur ${totalCrates(state)}. Score : ${score}.`,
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
    none: "néant",
    wins: "Ce serait gagné !",
    breaksDown: "Ce serait la panne !",
  },
  energy: (state, units) => energyText(state, units, "fr"),
  lot: (position, crates) => `${crates} en ${position}`,
  costs: (cell, crane) => `Une case coûte ${cell}, la grue ${crane}.`,
  forecast: (cost, cell, left) => `Coût : ${cost} ; arrivée case ${cell} avec ${left} d'énergie.`,
};

function explain(reason: TrainReason): string {
  switch (reason.code) {
    case "fetch":
      return `Va y chercher ${countFr(reason.crates, "caisse")}.`;
    case "loadAll":
      return `Prends tout le lot : ${countFr(reason.crates, "caisse")}.`;
    case "loadPart":
      return `Prends ${countFr(reason.crates, "caisse")}, tu reviendras pour le reste.`;
    case "carry":
      return `Apporte ${countFr(reason.crates, "caisse")} à l'entrepôt.`;
    case "deliver":
      return `Livre ton chargement : ${countFr(reason.crates, "caisse")}.`;
    case "recharge":
      return "Arrête-toi d'abord à ce point de recharge.";
    case "goHome":
      return "Tout est livré : rentre au garage.";
    case "setDown":
      return "Trop lourd : dépose les caisses, tu reviendras les chercher.";
    case "relay":
      return `Va y déposer ${countFr(reason.crates, "caisse")} pour plus tard.`;
    case "stack":
      return `Dépose ici ${countFr(reason.crates, "caisse")} pour plus tard.`;
    case "cannotWin":
      return LEVEL_WORDS.fr.cannotWin;
    case "noPlan":
      return "Aucun plan gagnant trouvé à partir d'ici.";
  }
}
