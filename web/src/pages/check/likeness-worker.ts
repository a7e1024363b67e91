// The entry of the worker that compares a class's programs.

import { compareClass, type Comparison } from "../../../../classroom/likeness/compare-class";

addEventListener("message", ({ data }: MessageEvent<Comparison>) => {
  postMessage(compareClass(data));
});
