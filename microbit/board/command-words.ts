// The words of the commands that play a board. The first English one and the first French one are
// those that Récré writes. Any of them can be typed, in any letter case, with or without accents.
import type { Language } from "../../common/language";
import type { Contact } from "./action";
import type { GestureName } from "./events";
import type { SensorName } from "./sensors";

/** Each meaning with its words. */
export type Words<Meaning extends string> = Record<
  Meaning,
  Record<Language, readonly [string, ...string[]]>
>;

/** What a finger can be put on. Alone, it is a press. */
export const CONTACT_WORDS: Words<Contact> = {
  A: { en: ["a"], fr: ["a"] },
  B: { en: ["b"], fr: ["b"] },
  AB: { en: ["ab", "a+b", "a + b", "a b", "ba"], fr: ["ab"] },
  logo: { en: ["logo", "l"], fr: ["logo"] },
  P0: { en: ["p0", "0"], fr: ["p0"] },
  P1: { en: ["p1", "1"], fr: ["p1"] },
  P2: { en: ["p2", "2"], fr: ["p2"] },
};

/** The gestures. A jolt may be followed by how long it lasts. */
export const GESTURE_WORDS: Words<GestureName> = {
  Shake: { en: ["shake", "s"], fr: ["secouer"] },
  TiltLeft: { en: ["left"], fr: ["gauche"] },
  TiltRight: { en: ["right"], fr: ["droite"] },
  LogoUp: { en: ["up"], fr: ["haut"] },
  LogoDown: { en: ["down"], fr: ["bas"] },
  ScreenUp: { en: ["flat", "face up"], fr: ["à plat", "plat"] },
  ScreenDown: { en: ["face down"], fr: ["retourner"] },
  FreeFall: { en: ["drop"], fr: ["lâcher"] },
  ThreeG: { en: ["3g"], fr: ["3g"] },
  SixG: { en: ["6g"], fr: ["6g"] },
  EightG: { en: ["8g"], fr: ["8g"] },
};

/** The sensors, each followed by its reading. */
export const SENSOR_WORDS: Words<SensorName> = {
  lightLevel: { en: ["light"], fr: ["lumière"] },
  temperature: { en: ["temperature"], fr: ["température"] },
  soundLevel: { en: ["noise"], fr: ["bruit"] },
  compassHeading: { en: ["compass"], fr: ["boussole"] },
};

/** The other words that start a command. */
export const VERBS = {
  hold: { en: ["hold"], fr: ["maintenir"] },
  down: { en: ["push"], fr: ["enfoncer"] },
  up: { en: ["release"], fr: ["relâcher"] },
  cancel: { en: ["cancel"], fr: ["annuler"] },
  tilt: { en: ["tilt"], fr: ["incliner"] },
  acceleration: { en: ["acceleration"], fr: ["accélération"] },
  loud: { en: ["loud"], fr: ["fort"] },
  quiet: { en: ["quiet"], fr: ["silence"] },
  clap: { en: ["clap"], fr: ["claquer"] },
  pin: { en: ["pin"], fr: ["broche"] },
  send: { en: ["send"], fr: ["envoyer"] },
  wait: { en: ["wait"], fr: ["attendre"] },
  reset: { en: ["reset", "r"], fr: ["redémarrer"] },
} satisfies Words<string>;
