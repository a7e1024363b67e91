import { situationOf } from "../../../../games/daleks/levels";
import type { LevelArt } from "../view";
import { DaleksBoard } from "./board";

/** A puzzle of Daleks, drawn. One cell is a puzzle of one cell. */
export const levelArt: LevelArt = {
  Picture: ({ puzzle }) => <DaleksBoard field={situationOf(puzzle).field} />,
  Cell: ({ symbol }) => <DaleksBoard field={situationOf({ rows: [symbol], numbers: {} }).field} />,
};
