import { countFr, uncertainPercent } from "../../common/format";
import { LEVEL_WORDS } from "../core/levels/words";
import { NAME_WORDS } from "../core/player-name";
import type { DaleksReason } from "./bot";
import { describe } from "./describe";
import type { Direction } from "./rules/field";
import { VARIANTS } from "./rules/settings";
import type { DaleksRefusal, DaleksState } from "./rules/types";
import { narrator, type DaleksWords } from "./words";

const { classic, risky, bsd } = VARIANTS;

const ZAP = `zapper les Daleks voisins (${countFr(classic.zappersPerWave, "zappeur")} de plus par vague)`;

const HEADINGS: Record<Direction, string> = {
  ...{ 7: "au nord-ouest", 8: "au nord", 9: "au nord-est", 4: "à l'ouest", 5: "attendre" },
  ...{ 6: "à l'est", 1: "au sud-ouest", 2: "au sud", 3: "au sud-est" },
};

const BUTTONS = {
  ...{ 7: "En haut à gauche", 8: "En haut", 9: "En haut à droite" },
  ...{ 4: "À gauche", 5: "Attendre", 6: "À droite" },
  ...{ 1: "En bas à gauche", 2: "En bas", 3: "En bas à droite" },
  ...{ teleport: "Téléporter", zap: "Zapper", hold: "Tenir" },
};

const REFUSALS: Record<DaleksRefusal["code"], string> = {
  edge: "C'est le bord de l'aire de jeu.",
  heap: "Un tas de ferraille barre le passage.",
  stuckHeap: "Ce tas ne bouge pas : le bord ou un autre tas le bloque.",
  dalek: "Un Dalek barre le passage.",
  deadly: "Un Dalek t'y attraperait. Essaie autre chose.",
  noLanding: "Il n'y a aucune case où te téléporter.",
  noZapper: "Tu n'as pas de zappeur.",
  nothingToZap: "Aucun Dalek à portée : tu gardes ton zappeur.",
  tooCloseToHold: "Un Dalek va t'atteindre : impossible de tenir.",
};

/** Daleks in French. */
export const fr: DaleksWords = {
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
    ["z", ZAP],
    ["tenir", "attendre qu'un Dalek soit tout près ou que la vague finisse"],
    ["w", "dans un ordre, un pas à l'ouest ; comme touche, il fait tenir"],
  ],
  keys: [
    ["1-9", "un pas, avec ou sans Verr Num ; 5 ou Espace attend"],
    ["←↑→↓", "un pas ; pour les diagonales, e r (haut) et d f (bas)"],
    ["t", "te téléporter sur une case au hasard"],
    ["z", ZAP],
    ["w", "tenir jusqu'à l'approche d'un Dalek (dans une ligne, w va à l'ouest)"],
  ],
  settings: {
    rules: {
      label: "Règles",
      choices: {
        classic: "Classiques (la téléportation est toujours sûre)",
        risky: `Risquées (${risky.safeTeleportsPerWave} téléportations sûres par vague)`,
        scrap: "Ferraille (risquées, et tu peux pousser les tas)",
        fast: "Rapides (ferraille, et des Daleks font deux pas)",
        bsd: "BSD robots (ni zappeur ni téléportation sûre)",
      },
    },
    width: {
      label: "Colonnes de l'aire de jeu",
      unset: `${classic.width} (BSD : ${bsd.width})`,
    },
    height: {
      label: "Lignes de l'aire de jeu",
      unset: `${classic.height} (BSD : ${bsd.height})`,
    },
    wave: { label: "Première vague" },
    safeMoves: { label: "Refuser un pas à portée d'un Dalek" },
    zappers: { label: "Zappeurs" },
    name: NAME_WORDS.fr,
    level: { label: LEVEL_WORDS.fr.option },
  },
  narrate: narrator({
    wave: ({ wave, daleks }) => `Vague ${wave} : ${countFr(daleks, "Dalek")} !`,
    step: ({ direction }) => `Tu fais un pas ${HEADINGS[direction]}.`,
    push: ({ direction, credits }) =>
      `Tu pousses un tas ${HEADINGS[direction].replace(/^au /, "vers le ").replace(/^à /, "vers ")}.${credits > 0 ? ` Crac ! Un Dalek écrasé : +${credits}.` : ""}`,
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
      ? `${move.direction} (${HEADINGS[move.direction]})`
      : { teleport: "t (téléporter)", zap: "z (zapper)", hold: "tenir" }[move.type],
  moveLabel: (move) => BUTTONS[move.type === "step" ? move.direction : move.type],
  describe: (state) => describe(state, fr),
  explain,
  refusal: ({ code, inLevel }) =>
    inLevel
      ? "Pas de téléportation dans un niveau : rien n'y est laissé au hasard."
      : REFUSALS[code],
  tally: ({ wave, teleports = 0, turns, par }) =>
    turns === undefined
      ? `vague ${wave}, ${countFr(teleports, "téléportation")}`
      : `${countFr(turns, "tour")}, objectif ${par}`,
  ending,
  labels: {
    turns: "Tours",
    par: "Objectif",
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
    fast: "rapide",
    heap: "ferraille",
    deadly: "case mortelle",
  },
  compass: { north: "au nord", east: "à l'est", south: "au sud", west: "à l'ouest" },
  surroundings: (x, y, daleks, heaps) =>
    `Tu es en x ${x}, y ${y}. Daleks les plus proches : ${daleks}.${heaps && ` Tas les plus proches : ${heaps}.`}`,
  safeMoves: (keys) => (keys ? `Coups sûrs : ${keys}.` : "Aucun pas n'est sûr !"),
};

function ending({ field, wave, teleports, turns, par }: DaleksState, score: number): string {
  if (par === undefined) {
    return `Partie finie : ${countFr(score, "crédit cosmique", "crédits cosmiques")} (vague ${wave}, ${countFr(teleports, "téléportation")}).`;
  }
  return field.daleks.length === 0
    ? `Gagné ! Plus un seul Dalek, en ${countFr(turns, "tour")}. Score : ${score}.`
    : `Perdu au tour ${turns} : il restait ${countFr(field.daleks.length, "Dalek")}.`;
}

function explain(reason: DaleksReason): string {
  switch (reason.code) {
    case "allCrash":
      return "Ne bouge plus : ils finiront tous à la ferraille.";
    case "clears": {
      const help = reason.zaps > 0 ? `, avec ${countFr(reason.zaps, "zappeur")}` : "";
      return `Vague gagnable en ${countFr(reason.turns, "tour")}${help}.`;
    }
    case "crushes":
      return "Pousse le tas : il écrase un Dalek.";
    case "lures":
      return "Regroupe-les avant de te téléporter.";
    case "evades":
      return "Tu restes ainsi hors de leur portée.";
    case "zaps":
      return `Ici, le zappeur détruit ${countFr(reason.daleks, "Dalek")}.`;
    case "cornered":
      return reason.risk === 0
        ? "Aucun pas n'est sûr, mais la téléportation l'est."
        : `Aucun pas n'est sûr. Téléportation : ${uncertainPercent(reason.risk)} % de risque.`;
    case "shortest": {
      const pace =
        reason.overPar > 0 ? `${reason.overPar} de plus que l'objectif` : "objectif tenu";
      return `Gagnable d'ici en ${countFr(reason.turns, "tour")} : ${pace}.`;
    }
    case "cannotWin":
      return LEVEL_WORDS.fr.cannotWin;
    case "noPlan":
      return "Aucun plan gagnant trouvé à partir d'ici.";
    case "doomed":
      return "Plus rien ne peut te sauver.";
  }
}
