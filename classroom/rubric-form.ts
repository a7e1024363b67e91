// A rubric as the fields of a form, and the file that a form writes. To check what was typed,
// parse that file: a `badValue` names the path of its field.

import { Document } from "yaml";
import { inEachLanguage, type Translated } from "../common/language";
import type { Assignment } from "./assignment";
import { MAX_POINTS, RUBRIC_FORMAT, type Rubric, type RubricField } from "./rubric";

/** What each field holds, by its path. A number may still be the text that was typed. */
export type RubricValues = Readonly<
  Record<string, number | string | readonly string[] | undefined>
>;

const WEIGHTS = "weights.";

const HEADING = {
  en: "A rubric for Récré. Whatever is left out stays as in the usual assignment.",
  fr: "Un barème pour Récré. Ce qui est omis reste comme dans le devoir habituel.",
};
const DROP = { en: "Criteria that are not marked", fr: "Critères qui ne sont pas notés" };

/** Every field of an assignment's rubric. The criteria are titled by the values of `rubric`. */
export function rubricFields(assignment: Assignment, rubric = assignment.rubric): RubricField[] {
  const weights = Object.keys(assignment.rubric.weights).map((id): RubricField => {
    const label = inEachLanguage((lang) => assignment.title(id, rubric, lang));
    return { path: WEIGHTS + id, label, type: "weight", min: 0, max: MAX_POINTS };
  });
  const label = { en: "Marks are out of", fr: "Note sur" };
  const outOf: RubricField = { path: "outOf", label, type: "number", min: 1, max: MAX_POINTS };
  return [outOf, ...weights, ...(assignment.briefFields ?? [])];
}

/** The values that a rubric gives to these fields. */
export function rubricValues(fields: readonly RubricField[], rubric: Rubric): RubricValues {
  const inside = (section: unknown, name: string): unknown => (section as RubricValues)[name];
  const valueAt = (path: string): RubricValues[string] =>
    path.split(".").reduce(inside, rubric) as RubricValues[string];
  return Object.fromEntries(fields.map(({ path }) => [path, valueAt(path)]));
}

/** The rubric file that holds these values, with the label of each as a comment. */
export function writeRubric(fields: readonly RubricField[], values: RubricValues): string {
  const document = new Document(RUBRIC_FORMAT);
  document.commentBefore = ` ${HEADING.en}\n ${HEADING.fr}`;
  const put = (path: string, value: unknown, label?: Translated<string>): void => {
    const node = document.createNode(value, { flow: true });
    if (label) node.comment = ` ${label.en} / ${label.fr}`;
    document.setIn(path.split("."), node);
  };
  const dropped: string[] = [];
  for (const { path, type, label } of fields) {
    const value = values[path];
    // A title quotes the brief, so as a comment it would go stale at the first edit by hand.
    if (value !== undefined)
      put(path, type === "whole" ? Number(value) : value, type === "weight" ? undefined : label);
    else if (type === "weight") dropped.push(path.slice(WEIGHTS.length));
  }
  put("drop", dropped, DROP);
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
