import type { InputFile } from "../../common/input-files";
import type { Owner } from "../../games/core/results/pupils";
import { findHandIns } from "./find-hand-ins";

const SAVES = { extensions: [["json"]], pasted: { json: /"recre-save"/ } };

/** Whose each of a class's saved games is, by its path and by the rules for any hand-in. */
export async function ownersOfSaves(files: readonly InputFile[]): Promise<Map<string, Owner>> {
  const { piles } = await findHandIns(files, SAVES);
  return new Map(
    piles.flatMap(({ student: name, namedBy, paths, teams }) => {
      // A folder that was given by itself may be a class's, whose saves have one common name.
      const by = piles.length === 1 && namedBy === "folder" ? "file" : namedBy;
      return [
        ...paths.map((path): [string, Owner] => [path, { name, by }]),
        ...(teams?.drafts ?? []).map((path): [string, Owner] => [path, { name, by: "draft" }]),
      ];
    }),
  );
}
