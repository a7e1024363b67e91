import { MICROBIT_FORMS } from "../../classroom/assignment";
import { findHandIns } from "../../classroom/hand-ins/find-hand-ins";
import { readHandIn } from "../../classroom/hand-ins/read-hand-in";
import { settle } from "../../classroom/hand-ins/settle";
import { unpackZips } from "../../common/input-files";
import { filesOf } from "./files";

/** Files that each hold their own path. A folder holds nothing. */
export const named = (...paths) =>
  Object.fromEntries(paths.map((path) => [path, path.endsWith("/") ? "" : path]));

/** Who handed in what among these files, with a way to read each hand-in. */
export async function classOf(contents, options?) {
  const files = await unpackZips(filesOf(contents));
  const sorting = await findHandIns(files, MICROBIT_FORMS, options);
  return { ...settle(sorting), sorting, read: (handIn) => readHandIn(handIn, sorting, files) };
}

/** For each student, the names under which the files are marked, or why they are not. */
export async function contentsOf(contents) {
  const { handIns, read } = await classOf(contents);
  const entries = handIns.map(async (handIn) => {
    const got = await read(handIn);
    return [handIn.student, "value" in got ? Object.keys(got.value).sort() : got.error.code];
  });
  return Object.fromEntries(await Promise.all(entries));
}
