// The one file that a pupil hands in.

import { zipSync } from "fflate";
import { extensionOf } from "../../../classroom/hand-ins/file-kinds";
import type { Contents } from "../../../classroom/hand-ins/read-hand-in";
import { plainName } from "./file-names";

/** A program alone stays as it is, under the pupil's name. Several files go in a zip of that name. */
export function signedFile(pupil: string, contents: Contents): File {
  const [only, ...others] = Object.entries(contents);
  const isAlone = only && others.length === 0;
  const name = `${plainName(pupil)}.${isAlone ? extensionOf(only[0]) : "zip"}`;
  // Some browsers add ".txt" to the name of what they take for a text.
  const type = isAlone ? "application/octet-stream" : "application/zip";
  return new File([Uint8Array.from(isAlone ? only[1] : zipSync(contents))], name, { type });
}
