import { limb, line, oval, solid, type Shape } from "./shapes";

/** What the hero's face shows. */
export type Mood = "brave" | "happy" | "hurt" | "dizzy";

const FACES = {
  brave: [line("M4-96v3m15-3v3", 5.5), line("M7-83q5 4 10-1", 2.5)],
  happy: [line("M0-93q4-6 8 0m7 0q4-6 8 0", 3), solid("#fff", "M5-86q7 11 14 0z")],
  hurt: [line("m1-98 6 4-6 3m21-7-6 4 6 3M6-81q6-6 12 0", 3)],
  dizzy: [line("m1-98 7 7m0-7-7 7m14-7 7 7m0-7-7 7M5-82q3-3 6 0t6 0", 2.5)],
};

const BODY = [
  solid("#f0457e", "M-12-78C-40-72-50-40-62-20q22 6 44-4z", "cape"),
  ...limb("#4b4668", 9, "M-9-32-13-9M10-32l4 23"),
  solid("#a9683a", "M-23 0v-10q9-5 18 0V0zM6 0v-11Q28-13 29 0z"),
  solid("#3f8cf0", "M-19-76h38l6 48q-25 8-50 0z"),
  solid("#ffc531", "M-23-46h46l1 8h-48z"),
  solid("#f0457e", "M2-132q-2-26-38-16 9 3 7 13 12-5 17 6z"),
  solid("#e3a377", oval(2, -97, 27, 24)),
  solid("#d9d6ee", "M-29-92q-4-41 30-41 30 0 31 28H-8v28q-17 0-21-15z"),
  line("M-17-114q4-10 14-12", 4, "#fff"),
  solid("#ffc531", "M-42-70q19 2 19-5 0 7 19 5 2 34-19 43-21-9-19-43z"),
  line("m-33-52 10-8 10 8m-17 11 7-6 7 6", 4.5, "#f0457e"),
];

const ARM = limb("#3f8cf0", 9, "M17-66 36-55");
const HILT = [...limb("#ffc531", 4, "m30-71 23 9"), solid("#e3a377", oval(38, -56, 7))];
const BLADE = "m36-69 18-48 12-9 1 15-19 47z";
const FLAMES = solid(
  "#ff6a2b",
  "M34-70q-8-22 6-34l2 8q2-28 30-46-3 14 5 24 2 14-8 24l8-2q-6 22-27 32z",
);
const SWORD = [...ARM, solid("#fff", BLADE), ...HILT];
const BLAZING_SWORD = [...ARM, FLAMES, solid("#ffe98a", BLADE), ...HILT];

/** The hero, facing right. An attack potion sets the sword ablaze. */
export function heroShapes(mood: Mood = "brave", isAblaze = false): Shape[] {
  const sword = (isAblaze ? BLAZING_SWORD : SWORD).map((shape) => ({ ...shape, part: "sword" }));
  return [...BODY, ...FACES[mood], ...sword];
}
