import type { DaleksReason } from "../../../../games/daleks/bot";
import { countEn, countFr, uncertainPercent } from "../../../../games/core/format";
import type { Translated } from "../../../../games/core/language";

/** The reason for a hint in Daleks, in 55 characters at most. */
export const DALEKS_HINTS: Translated<(reason: DaleksReason) => string> = {
  en(reason) {
    switch (reason.code) {
      case "allCrash":
        return "Stand still: they will all crash.";
      case "clears": {
        const help = reason.zaps > 0 ? `, with ${countEn(reason.zaps, "zap")}` : "";
        return `The wave can be won in ${countEn(reason.turns, "turn")}${help}.`;
      }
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
      case "doomed":
        return "Nothing can save you now.";
    }
  },
  fr(reason) {
    switch (reason.code) {
      case "allCrash":
        return "Ne bouge plus : ils finiront tous à la ferraille.";
      case "clears": {
        const help = reason.zaps > 0 ? `, avec ${countFr(reason.zaps, "zappeur")}` : "";
        return `Vague gagnable en ${countFr(reason.turns, "tour")}${help}.`;
      }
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
      case "doomed":
        return "Plus rien ne peut te sauver.";
    }
  },
};
