import { hashSeed, SeededDice } from "../../../common/dice";
import { evenness, LOOKS } from "../../../exercises/judge/evenness";

/** The verdict on a die whose faces have these weights, looked at as the judge does. */
function verdictOn(weights, seed) {
  const dice = new SeededDice(hashSeed(`${seed}`));
  const faces = weights.flatMap((weight, face) => Array(weight).fill(face));
  const counts = weights.map(() => 0);
  let tries = 0;
  for (const look of LOOKS) {
    for (; tries < look; tries++) counts[faces[dice.between(0, faces.length - 1)]]++;
    if (evenness(counts) !== "unsure") return evenness(counts);
  }
  return "even";
}

const unevenOf = (weights, dice) =>
  Array.from({ length: dice }, (_, seed) => verdictOn(weights, seed)).filter((v) => v === "uneven")
    .length;

test.each([2, 6, 20])("no fair die of %i faces is called uneven", (faces) => {
  expect(unevenOf(Array(faces).fill(1), 300)).toBe(0);
});

test.each([[[1, 2, 2, 2, 2, 1]], [[1, 1, 1, 1, 1, 2]], [[1, 2]]])(
  "a die of %j nearly always is",
  (weights) => {
    expect(unevenOf(weights, 200)).toBeGreaterThanOrEqual(197);
  },
);

test.each(LOOKS)(
  "a fair coin is called uneven less than once in ten million, at %i tosses",
  (tosses) => {
    let [logChance, risk] = [-tosses * Math.LN2, 0];
    for (let heads = 0; heads <= tosses; heads++) {
      if (evenness([heads, tosses - heads]) === "uneven") risk += Math.exp(logChance);
      logChance += Math.log((tosses - heads) / (heads + 1));
    }
    expect(risk).toBeGreaterThan(0);
    expect(risk).toBeLessThan(1e-7);
  },
);
