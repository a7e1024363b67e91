import { describeNeeding } from "../support/needs";
import { shippedHex } from "./boards/firmware";
import { qemu, qemuBoard, QEMU_REMEDY } from "./boards/qemu";
import { testTour } from "./scenarios";

describeNeeding(qemu, QEMU_REMEDY, "the V1 half of built/binary.hex in QEMU", () => {
  testTour(() => qemuBoard(shippedHex()));
});
