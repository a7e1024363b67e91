import { threadsFor } from "../../../desktop/src/study/threads";

test("no more threads start than there are jobs, games or cores", () => {
  expect([threadsFor(64, 64, 2), threadsFor(1, 64, 2), threadsFor(8, 3, 8)]).toEqual([2, 1, 3]);
});
