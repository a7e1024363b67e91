// A pupil's file for a game. It is kept after each change, and turning to another loses none.

import { useState } from "preact/hooks";
import { Shelf, type Shelved } from "../../storage/shelf";
import { store } from "../../storage/store";
import { useShelved } from "../../storage/use-shelved";
import { PROGRAM_FORMAT, type PupilProgram } from "../workshop/program-format";

const FILES = new Shelf(store, "functions", PROGRAM_FORMAT);

/** The file in the editor. */
export interface KeptSource {
  readonly source: string;
  /** Goes up each time that another file is opened. */
  readonly openings: number;
  /** The other files for this game, the latest first. */
  readonly others: readonly Shelved<PupilProgram>[];
  type(source: string): void;
  /** Turns to a text, and leaves the present file as it is. */
  open(source: string): void;
}

/** Starts on the latest file for this game. With none it shows the starter, until that is changed. */
export function useKeptSource(game: string, starter: string): KeptSource {
  const all = useShelved(FILES).filter(({ thing }) => thing.place === game);
  const [{ shelved, openings }, setOpen] = useState({ shelved: all.at(0), openings: 0 });
  const keep = (source: string, earlier?: Shelved<PupilProgram>): Shelved<PupilProgram> =>
    FILES.keep({ name: game, place: game, source }, earlier);
  return {
    source: shelved?.thing.source ?? starter,
    openings,
    others: all.filter(({ id }) => id !== shelved?.id),
    type: (source) => setOpen((now) => ({ ...now, shelved: keep(source, now.shelved) })),
    open(source) {
      const twin = all.find(({ thing }) => thing.source === source);
      setOpen({ shelved: keep(source, twin), openings: openings + 1 });
    },
  };
}
