import { spawn } from "node:child_process";

/** The program and arguments that show a page in the default browser. None needs a shell. */
export function browserCommand(platform: NodeJS.Platform, url: string): [string, string[]] {
  if (platform === "win32") return ["rundll32", ["url.dll,FileProtocolHandler", url]];
  return [platform === "darwin" ? "open" : "xdg-open", [url]];
}

/** Runs a command that opens a browser. `onFailure` is called if there is none to open. */
export function openBrowser([program, args]: [string, string[]], onFailure: () => void): void {
  // Detached, so that the Ctrl+C that stops the server does not close the browser with it.
  const child = spawn(program, args, { stdio: "ignore", detached: true });
  child.once("error", onFailure);
  child.once("exit", (status) => {
    if (status !== 0) onFailure();
  });
  child.unref();
}
