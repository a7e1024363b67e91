// The entry of the worker that compares a class's programs.

import { alikePairs } from "../../../../classroom/likeness/alike-pairs";

addEventListener("message", ({ data }: MessageEvent<Parameters<typeof alikePairs>>) => {
  postMessage(alikePairs(...data));
});
