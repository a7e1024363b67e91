// The worker's side: it does the jobs that client.ts sends, one after the other.

import type { Answer, Question } from "./client";
import { JOBS } from "./jobs";

addEventListener("message", ({ data: { id, job, inputs } }: MessageEvent<Question>) => {
  let answer: Answer;
  try {
    answer = { id, value: (JOBS[job] as (...inputs: unknown[]) => unknown)(...inputs) };
  } catch (error) {
    answer = { id, fault: String(error) };
  }
  postMessage(answer);
});
