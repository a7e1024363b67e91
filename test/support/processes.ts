import { existsSync, readFileSync } from "node:fs";

/** Whether a process is still at work. */
export function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    // In a container, a dead orphan may stay listed because nothing collects it.
    return !existsSync("/proc") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
