import type { Marker } from "../../classroom/assignment";
import { projectAndCode } from "../../classroom/judges/project-code";
import { markMemoryGame } from "./marker";
import type { MemoryReason } from "./reason";
import type { Brief } from "./rubric";

/** The marker of the memory assignment. */
export const openMemoryHandIn: Marker<Brief, MemoryReason> = async (files) => {
  const { project, code, trouble } = await projectAndCode(files);
  return { code, trouble, judge: (rubric) => markMemoryGame(files, rubric, project) };
};
