// The one list of games: a line for each, and nothing else. catalogue.ts hands them to the rest.

export { daleks } from "./daleks";
export { dungeon } from "./dungeon";
export { snakes } from "./snakes";
export { train } from "./train";
