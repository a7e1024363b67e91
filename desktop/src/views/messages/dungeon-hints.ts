import type { DungeonReason } from "../../../../games/dungeon/bot";
import { uncertainPercent } from "../../../../games/core/format";
import type { Translated } from "../../../../games/core/language";

/** The reason for a hint in the dungeon. */
export const DUNGEON_HINTS: Translated<(reason: DungeonReason) => string> = {
  en(reason) {
    switch (reason.code) {
      case "strike":
        return reason.attacks === 1
          ? "One attack ends this fight."
          : `About ${reason.attacks} more attacks will end this fight.`;
      case "strikeBoss":
        return `Your chance to win is about ${uncertainPercent(reason.chance)}%.`;
      case "heal":
        return "This is a good moment to win back some HP.";
      case "full":
        return "Your HP is too low to risk the next blows.";
      case "defence":
        return "It halves every blow for the rest of this fight.";
      case "attack":
        return "Stronger attacks mean fewer blows to take.";
      case "reset":
        return "It lets you heal again without waiting.";
      case "surprise":
        return "A gamble, but here the odds favour it.";
    }
  },
  fr(reason) {
    switch (reason.code) {
      case "strike":
        return reason.attacks === 1
          ? "Une attaque suffit pour finir ce combat."
          : `Encore ${reason.attacks} attaques environ pour finir ce combat.`;
      case "strikeBoss":
        return `Tu as environ ${uncertainPercent(reason.chance)} % de chances de gagner.`;
      case "heal":
        return "C'est le bon moment pour reprendre des PV.";
      case "full":
        return "Tes PV sont trop bas pour risquer les prochains coups.";
      case "defence":
        return "Elle divise les dégâts par deux pour tout ce combat.";
      case "attack":
        return "En frappant plus fort, tu prendras moins de coups.";
      case "reset":
        return "Elle te permet de te soigner sans attendre.";
      case "surprise":
        return "C'est un pari, mais ici il vaut la peine.";
    }
  },
};
