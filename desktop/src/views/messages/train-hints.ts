import type { TrainReason } from "../../../../games/train/bot";
import { countEn, countFr } from "../../../../games/core/format";
import type { Translated } from "../../../../games/core/language";

const crates = (count: number): string => countEn(count, "crate");
const caisses = (count: number): string => countFr(count, "caisse");

/** The reason for a hint in the train. */
export const TRAIN_HINTS: Translated<(reason: TrainReason) => string> = {
  en(reason) {
    switch (reason.code) {
      case "fetch":
        return `Fetch ${crates(reason.crates)} from there.`;
      case "loadAll":
        return `Take the whole lot: ${crates(reason.crates)}.`;
      case "loadPart":
        return `Take ${crates(reason.crates)} and come back for the rest.`;
      case "carry":
        return `Bring ${crates(reason.crates)} to the warehouse.`;
      case "deliver":
        return `Deliver your load: ${crates(reason.crates)}.`;
      case "recharge":
        return "Stop at this charging point first.";
      case "goHome":
        return "Everything is delivered: back to the garage.";
      case "setDown":
        return "Too heavy: set the crates down and come back for them.";
      case "noPlan":
        return "No winning plan found from here.";
    }
  },
  fr(reason) {
    switch (reason.code) {
      case "fetch":
        return `Va y chercher ${caisses(reason.crates)}.`;
      case "loadAll":
        return `Prends tout le lot : ${caisses(reason.crates)}.`;
      case "loadPart":
        return `Prends ${caisses(reason.crates)}, tu reviendras pour le reste.`;
      case "carry":
        return `Apporte ${caisses(reason.crates)} à l'entrepôt.`;
      case "deliver":
        return `Livre ton chargement : ${caisses(reason.crates)}.`;
      case "recharge":
        return "Arrête-toi d'abord à ce point de recharge.";
      case "goHome":
        return "Tout est livré : rentre au garage.";
      case "setDown":
        return "Trop lourd : dépose les caisses, tu reviendras les chercher.";
      case "noPlan":
        return "Aucun plan gagnant trouvé à partir d'ici.";
    }
  },
};
