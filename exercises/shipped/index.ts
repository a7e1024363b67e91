import countdown from "./countdown.yaml" with { type: "text" };
import counter from "./counter.yaml" with { type: "text" };
import dice from "./dice.yaml" with { type: "text" };
import doorbell from "./doorbell.yaml" with { type: "text" };
import heartbeat from "./heartbeat.yaml" with { type: "text" };
import moods from "./moods.yaml" with { type: "text" };
import nightLight from "./night-light.yaml" with { type: "text" };
import reactionTimer from "./reaction-timer.yaml" with { type: "text" };
import rockPaperScissors from "./rock-paper-scissors.yaml" with { type: "text" };
import spiritLevel from "./spirit-level.yaml" with { type: "text" };
import stepCounter from "./step-counter.yaml" with { type: "text" };
import thermometer from "./thermometer.yaml" with { type: "text" };
import writeDaleks from "./write-daleks.yaml" with { type: "text" };
import writeDungeon from "./write-dungeon.yaml" with { type: "text" };
import writeSnakes from "./write-snakes.yaml" with { type: "text" };
import writeTrain from "./write-train.yaml" with { type: "text" };

/** The files of the micro:bit exercises that Récré ships, by name, in the order of a course. */
export const SHIPPED: Readonly<Record<string, string>> = {
  heartbeat,
  moods,
  counter,
  dice,
  "rock-paper-scissors": rockPaperScissors,
  thermometer,
  "night-light": nightLight,
  "step-counter": stepCounter,
  "spirit-level": spiritLevel,
  countdown,
  "reaction-timer": reactionTimer,
  doorbell,
};

/** Those of the exercises on the four other games, which come after the memory game. */
export const SHIPPED_PYTHON: Readonly<Record<string, string>> = {
  "write-snakes": writeSnakes,
  "write-train": writeTrain,
  "write-daleks": writeDaleks,
  "write-dungeon": writeDungeon,
};
