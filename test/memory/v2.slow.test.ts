import { describeNeeding } from "../support/needs";
import { shippedHex } from "./boards/firmware";
import { renode, startRenode } from "./boards/renode/renode";
import { testTour } from "./scenarios";

const REMEDY =
  "Install Renode: micromamba create -p DIR -c conda-forge renode-cli=1.16.1, " +
  "then set RECRE_RENODE to DIR/bin/renode.";

describeNeeding(renode, REMEDY, "the V2 half of built/binary.hex in Renode", () => {
  let emulator: Awaited<ReturnType<typeof startRenode>>;
  beforeAll(async () => {
    emulator = await startRenode(shippedHex());
  }, 300_000);
  afterAll(() => emulator?.close());

  testTour(() => emulator.powerOn());
});
