import { readdirSync } from "node:fs";
import path from "node:path";
import { recre } from "../../support/command";
import { FIXTURES } from "../../support/paths";

const ANSWERS = path.join(FIXTURES, "functions/answers");

test.each(readdirSync(ANSWERS))(
  "%s: a right answer loses nothing, and a fault costs its own function alone",
  (name) => {
    const folder = path.join(ANSWERS, name);
    const { submissions, similar } = JSON.parse(
      recre(["check", folder, "--exercise", name, "--json"]).out,
    );
    const lost = submissions.map(({ criteria }) =>
      criteria.flatMap(({ id, verdict }) => (verdict === "pass" ? [] : `${verdict} ${id}`)),
    );
    expect(submissions).toHaveLength(readdirSync(folder).length);
    expect(lost).toEqual(
      submissions.map(
        (one) =>
          /^wrong-(\w+)/
            .exec(one.name)
            ?.slice(1)
            .map((id) => `fail ${id}`) ?? [],
      ),
    );
    // The three right answers share the starter, and nothing else.
    expect(similar.filter(({ a, b }) => /^right-\d/.test(a) && /^right-\d/.test(b))).toEqual([]);
  },
  600_000,
);
