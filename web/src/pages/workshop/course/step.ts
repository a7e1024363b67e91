import type { Task, TaskGames } from "../../../../../bots/tasks/task";
import type { Translated } from "../../../../../common/language";
import { headerLine } from "../../../../../games/core/levels/text";
import type { SavedBlock } from "../../../coding/blocks/saved";

/** A step of the course: a task, and the one new thing that it teaches. */
export interface Step extends Task {
  /** In addresses, and in what is kept. It never changes. */
  readonly name: string;
  /** The new thing, in a word or two. */
  readonly topic: Translated<string>;
  readonly lesson: Translated<string>;
  /** The new thing in Python. It is not the answer. */
  readonly example: string;
  /** What is new in how Python writes it. */
  readonly inPython?: Translated<string>;
  readonly hint: Translated<string>;
  /** The functions and the blocks on offer. With none, all of them. */
  readonly tools?: readonly string[];
  /** The blocks that a program starts with. */
  readonly starter?: readonly SavedBlock[];
}

/** Levels that share these lines of numbers. A map's rows are parted by spaces. */
export function layouts(numbers: readonly string[], ...maps: string[]): TaskGames {
  return {
    levels: maps.map((map) => [headerLine("en"), ...numbers, ...map.split(" "), ""].join("\n")),
  };
}
