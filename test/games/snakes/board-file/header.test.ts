// A line above the jumps that has as many cells as they do is a header: understood, or refused.

import { parseBoardFile } from "../../../../games/snakes/board-file";
import { problemOf, valueOf } from "../../../support/rules";

const read = (text) => parseBoardFile(Buffer.from(text));

test.each([
  ["nach von", "14 4"],
  ["Till Från", "14  4"],
  ["Jungle Adventure", "14 4"],
  ["Hova-Honnan", "14-4"],
  ["nach,von", "14 4"],
  ["nach;von", "14,4"],
  ["nach,von,notiz", "14,4,gut"],
  ["départ;longueur", "3;12"],
  ["from,distance to", "3,12"],
  ["top,bottom", "14,4"],
  ["b,a", "14,4"],
])("the header %j is not guessed at above %j", (value, jump) => {
  expect(problemOf(read(`${value}\n${jump}`))).toEqual({ code: "unclearHeader", line: 1, value });
});

test.each([
  ["Jungle Adventure", "4,14"],
  ["Plateau 2", "4;14"],
  ["Mon plateau", "4-14"],
  ["Mon plateau", "4 -> 14"],
  ["Our own board", "4 14"],
  ["Road to Rome from Paris", "4 14"],
  ["Jungle Adventure", "to from\n14 4"],
])("%j is a title above %j, and is named as one", (title, jump) => {
  const file = valueOf(read(`${title}\n${jump}`));
  expect(file).toMatchObject({ jumps: [{ from: 4, to: 14 }], titleLines: [1] });
});

test.each([
  "3-mars",
  "Mar-03",
  "03/03/2026",
  "12 déc.",
  "ladder 4",
  "from,3,8",
  "1O",
  "Cases 1 à 30",
])("%j could be a spoilt jump, so it is no title", (line) => {
  for (const rest of ["8-30", "8,30", "from,to\n8,30"]) {
    expect(problemOf(read(`${line}\n${rest}`))).toMatchObject({ line: 1 });
  }
});
