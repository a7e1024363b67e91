// A line above the jumps may be a title, or may name their columns in words that we do not know.

import { parseBoardFile } from "../../../../games/snakes/board-file";
import { problemOf, valueOf } from "../../../support/rules";

const read = (text) => parseBoardFile(Buffer.from(text));

test.each([
  ["nach von", "14 4"],
  ["nach von", "14,4"],
  ["Nach  Von", "14  4"],
  ["HASTA DESDE", "14 4"],
  ["Ziel Start", "14 4"],
  ["after before", "14 4"],
  ["dest orig", "14 4"],
  ["nach,von", "14 4"],
  ["nach;von", "14,4"],
  ["Nach -> Von", "14 4"],
  ["nach,von,notiz", "14,4,gut"],
])("the header %j is not guessed at above %j", (value, jump) => {
  expect(problemOf(read(`${value}\n${jump}`))).toEqual({ code: "unclearHeader", line: 1, value });
});

test.each([
  ...["My board", "my board", "MY BOARD", "mon plateau", "la jungle", "super jeu"],
  ...["Jungle Adventure", "Joyeux Noël", "Van Gogh", "Grand Final", "fin d'année"],
  ...["snakes and ladders", "crazy snakes", "x y", "start finnish", "Léa,Tom,Zoé"],
])("%j leaves the jumps in their usual order", (title) => {
  for (const jump of ["4 14", "4,14"]) {
    expect(valueOf(read(`${title}\n${jump}`)).jumps).toEqual([{ from: 4, to: 14 }]);
  }
});

test.each(["4 -> 14", "14 <- 4", "ladder 4 14", "to from\n14 4"])(
  "%j says its own direction, whatever stands above it",
  (jump) => {
    expect(valueOf(read(`nach von\n${jump}`)).jumps).toEqual([{ from: 4, to: 14 }]);
  },
);

test("a title of two words is named in the summary, in case it was a header", () => {
  expect(valueOf(read("Till Från\n14 4")).titleLines).toEqual([1]);
  expect(valueOf(read("My own board\n14 4")).titleLines).toEqual([]);
});
