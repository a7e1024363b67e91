import type { Opened } from "./compiles";
import { readReadme } from "./readme-text";
import type { Outcome } from "./reason";

/** `readme`: a Readme, in the project or beside it, says more than a tool's template. */
export async function judgeReadme({ files, project }: Opened): Promise<Outcome> {
  const readme = await readReadme([
    ...Object.entries(files),
    ...Object.entries(project?.files ?? {}),
  ]);
  if (!readme) return { verdict: "fail", reason: { code: "noReadme" } };
  const { file, content } = readme;
  if (content === "written") return { verdict: "pass", reason: { code: "readme", file } };
  if (content === "empty") return { verdict: "fail", reason: { code: "emptyReadme", file } };
  return {
    verdict: "review",
    reason: { code: content === "short" ? "shortReadme" : "unreadReadme", file },
  };
}
