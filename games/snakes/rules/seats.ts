// What people call the players, and the pawns that they take. The rules know only the numbers.

import { lookUp } from "../../../common/vocabulary";

/** The most characters in one player's name. */
export const MAX_NAME = 16;

const ANIMAL_WORDS = {
  fox: ["fox", "renard"],
  rabbit: ["rabbit", "lapin"],
  bear: ["bear", "ours"],
  chick: ["chick", "poussin"],
  frog: ["frog", "grenouille"],
  mouse: ["mouse", "souris"],
};

/** A kind of pawn. */
export type Animal = keyof typeof ANIMAL_WORDS;

/** Every animal, in the order in which the players get them. */
export const ANIMALS = Object.keys(ANIMAL_WORDS) as Animal[];

/** The settings that dress the players: two lists, in the order of play, with commas. */
export interface Seats {
  readonly players: number;
  readonly names?: string;
  readonly animals?: string;
}

/** Why those lists cannot be used. */
export interface SeatsFault {
  readonly code: "tooManySeats" | "longName" | "badAnimal";
  readonly settings: readonly string[];
  readonly value: string;
}

/** The first thing that is wrong with the lists, if anything is. */
export function findSeatsFault(seats: Seats): SeatsFault | undefined {
  for (const setting of ["names", "animals"] as const) {
    const value = entriesOf(seats[setting]).slice(seats.players).find(Boolean);
    if (value) return { code: "tooManySeats", settings: [setting], value };
  }
  const long = entriesOf(seats.names).find((name) => [...name].length > MAX_NAME);
  if (long) return { code: "longName", settings: ["names"], value: long };
  const chosen = chosenAnimals(seats);
  const value = entriesOf(seats.animals).find(
    (word, i) => word && (!chosen[i] || chosen.indexOf(chosen[i]) < i),
  );
  return value ? { code: "badAnimal", settings: ["animals"], value } : undefined;
}

/** The name that a player has given, if any. */
export function givenName({ names }: Pick<Seats, "names">, player: number): string | undefined {
  return entriesOf(names)[player] || undefined;
}

/** Each player's animal. Those who have chosen none take the first that are left. */
export function animalsOf(seats: Seats): Animal[] {
  const chosen = chosenAnimals(seats);
  const left = ANIMALS.filter((animal) => !chosen.includes(animal));
  return Array.from({ length: seats.players }, (_, i) => chosen[i] ?? left.shift() ?? "fox");
}

function chosenAnimals({ animals }: Seats): (Animal | undefined)[] {
  return entriesOf(animals).map((word) => lookUp(ANIMAL_WORDS, word));
}

function entriesOf(list = ""): string[] {
  return list.split(/[,;]/).map((entry) => entry.trim());
}
