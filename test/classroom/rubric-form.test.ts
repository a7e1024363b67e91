import { readFileSync } from "node:fs";
import { rubricFields, rubricValues, writeRubric } from "../../classroom/rubric-form";
import { MEMORY_ASSIGNMENT } from "../../memory/marking/assignment";

const { parseRubric, rubric: USUAL } = MEMORY_ASSIGNMENT;
const FIELDS = rubricFields(MEMORY_ASSIGNMENT);
const VALUES = rubricValues(FIELDS, USUAL);
const typed = (changes) => parseRubric(writeRubric(FIELDS, { ...VALUES, ...changes }));

test("the example rubric is what an untouched form writes, and is the usual assignment", () => {
  const example = readFileSync("examples/marking/rubric.yaml", "utf8");
  expect(example).toBe(writeRubric(FIELDS, VALUES));
  expect(parseRubric(example)).toEqual({ ok: true, value: USUAL });
});

test("a rubric that changes everything goes through the form whole", () => {
  const read = parseRubric(readFileSync("test/fixtures/rubric-1/rubric.yaml", "utf8"));
  if (!read.ok) throw new Error(read.error.code);
  expect(typed(rubricValues(FIELDS, read.value))).toEqual(read);
});

test.each(FIELDS)("$path takes its whole range, and is named beyond it", (field) => {
  const ofSize = (size: number) => {
    if (field.type === "list") return field.choices.slice(0, size).map(({ value }) => value);
    return field.type === "text" ? "z".repeat(size) : size;
  };
  for (const size of [field.min, field.max]) {
    const read = typed({ [field.path]: ofSize(size) });
    expect(read.ok && rubricValues(FIELDS, read.value)[field.path]).toEqual(ofSize(size));
  }
  for (const size of [field.min - 1, field.max + 1]) {
    expect(typed({ [field.path]: ofSize(size) })).toMatchObject({ error: { field: field.path } });
  }
});

test("what is typed stays what it is", () => {
  const changes = {
    "brief.seconds": "2,5",
    "brief.mistakes": "3",
    "brief.messages.win": "#1: [top]",
  };
  const brief = { seconds: 2.5, mistakes: 3, messages: { win: "#1: [top]" } };
  expect(typed(changes)).toMatchObject({ value: { brief } });
});
