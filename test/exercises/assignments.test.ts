import { assignmentOf, ASSIGNMENTS } from "../../exercises/assignments";
import { runJob } from "../../exercises/run-job";

test("each assignment is found again from its plain data", () => {
  for (const assignment of ASSIGNMENTS) {
    const stored = JSON.parse(JSON.stringify(assignment.ref));
    expect(assignmentOf(stored)).toEqual({ ok: true, value: assignment });
  }
});

test("a job is never marked by another assignment than the one that it names", async () => {
  const refused = {
    unknownAssignment: { name: "chess" },
    notAnExercise: { name: "memory", text: "title: Mine" },
  };
  for (const [code, assignment] of Object.entries(refused)) {
    expect(await runJob({ assignment, files: {} })).toMatchObject({
      error: { code: "fault", detail: expect.stringContaining(code) },
    });
  }
});

test.each(["memory", "dice"])("a hex that cannot be opened is not marked, in %s", async (name) => {
  const { ref, rubric } = ASSIGNMENTS.find((assignment) => assignment.ref.name === name);
  const { value } = await runJob({
    assignment: ref,
    rubric,
    files: { "Ada.hex": ":00000001FF\n" },
  });
  expect(value.trouble).toEqual({ en: expect.stringMatching(/source/), fr: expect.any(String) });
  expect(new Set(value.judgements.map(({ verdict }) => verdict))).toEqual(new Set(["review"]));
});
