// A pupil's file for a game. It is kept after each change, and turning to another loses none.

import { useState } from "preact/hooks";
import type { InputFile } from "../../../../common/input-files";
import { textOf } from "../workshop/text-file";
import { Shelf, type Shelved } from "../../storage/shelf";
import { store } from "../../storage/store";
import { useShelved } from "../../storage/use-shelved";
import { notify } from "../../ui/notices";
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
  /** The same for the first of these files. It says so if that cannot be read. */
  openFile(files: readonly InputFile[]): Promise<void>;
}

/** Starts on the latest file for this game. With none it shows the starter, until that is changed. */
export function useKeptSource(game: string, starter: string): KeptSource {
  const all = useShelved(FILES).filter(({ thing }) => thing.place === game);
  const [{ shelved, openings }, setOpen] = useState({ shelved: all.at(0), openings: 0 });
  const keep = (source: string, earlier?: Shelved<PupilProgram>): Shelved<PupilProgram> =>
    FILES.keep({ name: game, place: game, source }, earlier);
  function open(source: string): void {
    const twin = all.find(({ thing }) => thing.source === source);
    setOpen((now) => ({ shelved: keep(source, twin), openings: now.openings + 1 }));
  }
  return {
    source: shelved?.thing.source ?? starter,
    openings,
    others: all.filter(({ id }) => id !== shelved?.id),
    type: (source) => setOpen((now) => ({ ...now, shelved: keep(source, now.shelved) })),
    open,
    async openFile([file]) {
      const text = file && (await textOf(file));
      if (text?.ok) open(text.value);
      else if (text) notify((lang) => text.error.message[lang]);
    },
  };
}
