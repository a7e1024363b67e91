// Whose each result is, so that every pupil takes one place.

import { baseName, stemOf } from "../../../common/input-files";
import { fold } from "../../../common/vocabulary";
import type { Finding } from "./examine";
import { fileWord } from "./names";

/** Whose a file is by where it lies, and what says so. A `draft` was never handed in. */
export interface Owner {
  readonly name: string;
  readonly by: "file" | "folder" | "platform" | "draft";
}

/** A result, with where it came from. */
export interface Handed extends Finding {
  readonly file: string;
  readonly owner?: Owner;
}

/** A result's pupil. Results with the same `pupil` are one pupil's tries. */
export interface Named {
  readonly name: string;
  readonly pupil: string;
}

/** Names each result: by its platform or folder, else by the name typed in the game, else by its file. */
export function withPupils(results: readonly Handed[]): (Handed & Named)[] {
  const playersIn = new Map<string, Set<string>>();
  const saves = new Map<string, number>();
  const copyKey = ({ player, movesHash }: Handed): string => `${movesHash} ${player}`;
  for (const result of results) {
    const { owner, player } = result;
    saves.set(copyKey(result), (saves.get(copyKey(result)) ?? 0) + 1);
    if (owner?.by !== "folder" || !player) continue;
    playersIn.set(owner.name, (playersIn.get(owner.name) ?? new Set<string>()).add(fold(player)));
  }

  function named(result: Handed): Named {
    const { owner, player, file } = result;
    const fileName = stemOf(baseName(file));
    if (owner && owner.by !== "file") {
      // A folder in which several pupils typed their names is a group.
      const isGroup = (playersIn.get(owner.name)?.size ?? 0) > 1;
      const name = isGroup ? `${player ?? fileName} (${owner.name})` : owner.name;
      return { name, pupil: name };
    }
    const own = owner?.name ?? fileName;
    if (!player) return { name: own, pupil: own };
    // Another pupil's save, handed in under one's own file name, is not a second try of theirs.
    const isSigned = fold(fileWord(fileName)).includes(fold(fileWord(player)));
    const isCopy = !isSigned && (saves.get(copyKey(result)) ?? 0) > 1;
    return { name: player, pupil: isCopy ? file : player };
  }

  return results.map((result) => ({ ...result, ...named(result) }));
}
