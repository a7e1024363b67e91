import { zlibSync } from "fflate";
import { ASSIGNMENTS } from "../../../exercises/assignments";
import { isExercise } from "../../../exercises/exercise-assignment";
import { writeExercise } from "../../../exercises/format/write";
import { addressOfExercise, exerciseIn, pupilsFile } from "../../../web/src/exercises/link";
import { makeAddress, parseAddress } from "../../../web/src/shell/address";
import { valueOf } from "../../support/rules";

const OURS = ASSIGNMENTS.filter(isExercise).map(({ exercise }) => exercise);
const [SOME] = OURS.filter(({ checks }) => checks.length > 2);
const opened = (address) => exerciseIn(parseAddress(address).query);
const keptBack = (isSecret) => {
  return {
    ...SOME,
    checks: SOME.checks.map((check, place) => ({ ...check, isSecret: isSecret(place) })),
  };
};

test("a copy of each of ours travels whole, in a link that fits a QR code", async () => {
  for (const exercise of OURS) {
    const address = addressOfExercise(exercise);
    expect(valueOf(await opened(address))).toEqual(exercise);
    expect(address.length).toBeLessThan(1400);
  }
});

test("fifty checks take a fraction of their text", async () => {
  const checks = OURS.flatMap((one) => one.checks).concat(
    SOME.checks,
    ...Array(9).fill(SOME.checks),
  );
  const long = {
    ...SOME,
    checks: checks.slice(0, 50).map((check, n) => ({ ...check, id: `c${n}` })),
  };
  const address = addressOfExercise(long);
  expect(valueOf(await opened(address))).toEqual(long);
  expect(address.length).toBeLessThan(writeExercise(long).length / 3);
});

test("a check that is kept back is in neither the link nor the file", async () => {
  const exercise = keptBack((place) => place === 1);
  const { checks } = valueOf(await opened(addressOfExercise(exercise)));
  expect(checks).toEqual(SOME.checks.toSpliced(1, 1));
  expect(pupilsFile(exercise)).not.toContain(SOME.checks[1].says.en);
});

test("where all are kept back, pupils can check that their program compiles", async () => {
  const { checks } = valueOf(await opened(addressOfExercise(keptBack(() => true))));
  expect(checks).toMatchObject([{ asks: "compiles" }]);
});

test("a link that is cut or changed anywhere is refused", async () => {
  const address = addressOfExercise(SOME);
  for (let end = address.indexOf("?"); end < address.length - 1; end += 11) {
    expect(await opened(address.slice(0, end))).toEqual({ ok: false, error: { code: "cut" } });
  }
  const changed = address.slice(0, 200) + (address[200] === "A" ? "B" : "A") + address.slice(201);
  expect(await opened(changed)).toEqual({ ok: false, error: { code: "cut" } });
});

test("one that unpacks to far too much is refused", async () => {
  const address = makeAddress("exercise/link", {}, { z: zlibSync(new Uint8Array(5_000_000)) });
  expect(await opened(address)).toEqual({ ok: false, error: { code: "tooLong" } });
});
