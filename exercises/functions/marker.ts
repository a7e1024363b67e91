// Marks a hand-in's functions.

import type { Sandbox } from "../../bots/sandbox/sandbox";
import type { HandInFiles, Marker } from "../../classroom/assignment";
import { extensionOf } from "../../classroom/hand-ins/file-kinds";
import { MAX_CODE_LENGTH } from "../../classroom/likeness/tree";
import { decodeText } from "../../common/text";
import { judgeFunctions } from "./judge";
import type { FunctionReason } from "./reason";
import type { Explained } from "./rule-function";

/** A finding for each function that the rubric keeps. All are tried, as one may call any other. */
export function functionsMarker(
  rules: readonly Explained[],
  sandbox: Sandbox,
): Marker<unknown, FunctionReason> {
  return async (files) => {
    const source = sourceIn(files, rules);
    return {
      code: { text: source.slice(0, MAX_CODE_LENGTH), isConverted: false, isPython: true },
      async judge({ weights }) {
        const findings = await judgeFunctions({ sandbox, source }, rules, "marking");
        return Object.keys(weights).flatMap((id) => findings.filter((one) => one.id === id));
      },
    };
  };
}

/** A main.py may come with its modules. The file to mark is then the one that has the functions. */
function sourceIn(files: HandInFiles, rules: readonly Explained[]): string {
  const count = (text: string): number =>
    rules.filter(({ name }) => text.includes(`def ${name}`)).length;
  const texts = Object.entries(files)
    .filter(([path]) => extensionOf(path) === "py")
    .map(([, content]) => (typeof content === "string" ? content : decodeText(content)));
  return texts.sort((one, other) => count(other) - count(one))[0] ?? "";
}
