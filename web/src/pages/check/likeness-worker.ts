// The entry of the worker that compares a class's programs.

import { expose } from "comlink";
import { compareClass, type Comparison } from "../../../../classroom/likeness/compare-class";
import { fetchAssets } from "../../../../microbit/makecode/assets";

expose(async (comparison: Comparison) => {
  if (comparison.programs.some(({ isPython }) => !isPython)) await fetchAssets();
  return compareClass(comparison);
});
