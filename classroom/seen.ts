import { excerpt } from "../common/format";
import type { Language, Translated } from "../common/language";
import { ARROWS } from "../microbit/board/icons";
import type { Leds } from "../microbit/watch/leds";
import { alike, isVisible, type Sight } from "../microbit/watch/recording";
import { iconOf, letterOf, textOf } from "../microbit/watch/shapes";

/** Something that was on the LEDs, as a reason tells it. `more` stands for things left out. */
export type Seen =
  | { readonly type: "text"; readonly text: string }
  | { readonly type: "icon"; readonly name: string }
  | { readonly type: "drawing" | "more" };

const MOST_SEEN = 8;

/** What a person would call a sight. */
function seenOf(sight: Sight): Seen {
  const name = iconOf(sight.leds);
  if (name) return { type: "icon", name };
  const text = textOf(sight) ?? letterOf(sight);
  return text === undefined ? { type: "drawing" } : { type: "text", text: excerpt(text.trim()) };
}

/** What a person would call each of these pictures. */
export function seenPictures(pictures: readonly Leds[]): Seen[] {
  return pictures.map((leds) => seenOf({ at: 0, leds }));
}

/** The gist of some sights: no blanks, no repeats, an animation as one drawing, and only a few. */
export function summarise(sights: readonly Sight[]): Seen[] {
  const seen = sights
    .filter(isVisible)
    .filter((sight, index, all) => !alike(sight, all[index - 1]))
    .map(seenOf)
    .filter(({ type }, index, all) => type !== "drawing" || all[index - 1]?.type !== type);
  return seen.length > MOST_SEEN ? [...seen.slice(0, MOST_SEEN), { type: "more" }] : seen;
}

const FRENCH_ICONS: Readonly<Record<string, string>> = {
  Heart: "cœur",
  SmallHeart: "petit cœur",
  Diamond: "diamant",
  SmallDiamond: "petit diamant",
  Happy: "visage souriant",
  Sad: "visage triste",
  Square: "carré",
  SmallSquare: "petit carré",
  Triangle: "triangle",
  LeftTriangle: "triangle gauche",
  Giraffe: "girafe",
  Yes: "coche",
  No: "croix",
  Duck: "canard",
  House: "maison",
  Ghost: "fantôme",
  Umbrella: "parapluie",
  Confused: "visage perplexe",
  Angry: "visage fâché",
  Asleep: "visage endormi",
  Surprised: "visage surpris",
  Silly: "grimace",
  Fabulous: "visage fabuleux",
  Meh: "visage blasé",
  TShirt: "t-shirt",
  Rollerskate: "patin à roulettes",
  Tortoise: "tortue",
  Butterfly: "papillon",
  StickFigure: "bonhomme",
  Sword: "épée",
  Skull: "tête de mort",
  Snake: "serpent",
  Rabbit: "lapin",
  Cow: "vache",
  QuarterNote: "noire",
  EigthNote: "croche",
  EighthNote: "croche",
  Pitchfork: "fourche",
  Target: "cible",
  Chessboard: "échiquier",
  Scissors: "ciseaux",
  North: "flèche nord",
  NorthEast: "flèche nord-est",
  East: "flèche est",
  SouthEast: "flèche sud-est",
  South: "flèche sud",
  SouthWest: "flèche sud-ouest",
  West: "flèche ouest",
  NorthWest: "flèche nord-ouest",
};

// The other icons go by the name that they have in the code.
const ENGLISH_ICONS: Readonly<Record<string, string>> = {
  Happy: "happy face",
  Sad: "sad face",
  Yes: "tick",
  No: "cross",
};

const WORDS: Translated<{
  nothing: string;
  drawing: string;
  text(text: string): string;
  icon(name: string): string;
}> = {
  en: {
    nothing: "nothing",
    drawing: "a drawing",
    text: (text) => `“${text}”`,
    icon: (name) =>
      ENGLISH_ICONS[name] ??
      name.replace(/\B[A-Z]/g, " $&").toLowerCase() + (name in ARROWS ? " arrow" : ""),
  },
  fr: {
    nothing: "rien",
    drawing: "un dessin",
    text: (text) => `« ${text} »`,
    icon: (name) => FRENCH_ICONS[name] ?? `icône ${name}`,
  },
};

/** Things seen, in words: “D”, heart, a drawing. */
export function describe(things: readonly Seen[], lang: Language): string {
  const words = WORDS[lang];
  const names = things.map((seen) => {
    if (seen.type === "text") return words.text(seen.text);
    if (seen.type === "icon") return words.icon(seen.name);
    return seen.type === "drawing" ? words.drawing : "etc";
  });
  return names.join(", ") || words.nothing;
}
