// A seeded sample of what the benchmark runs in full.
import { hashSeed, SeededDice, shuffled } from "../../../common/dice";
import { documentedExamples, fateOf } from "../../../scripts/bench/makecode-docs";

const SAMPLE = 40;

test("the programs in MakeCode's own documentation run", async () => {
  const examples = documentedExamples();
  const order = [...shuffled(new SeededDice(hashSeed("sample")), examples.length)];
  const fates = [];
  for (const example of order.slice(0, SAMPLE).map((index) => examples[index])) {
    fates.push({ page: example.page, ...(await fateOf(example)) });
  }
  expect(fates.filter(({ type }) => type === "crashed")).toEqual([]);
  // The others are fragments, or need an extension from elsewhere.
  expect(fates.filter(({ type }) => type === "ran").length).toBeGreaterThan(SAMPLE * 0.9);
}, 180_000);
