// The sandbox in a browser. Its workers run in frames that belong to no site, so that a program
// that got out of its interpreter would still find no page, no storage and no network.

import type { ProgramLanguage } from "../../../bots/program";
import type { Connection, Reply } from "../../../bots/sandbox/protocol";
import { RUNTIME_FILES, type PackedFiles, type RuntimeFile } from "../../../bots/sandbox/runtimes";
import { Sandbox } from "../../../bots/sandbox/sandbox";
import { loadAsset } from "../shell/assets";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src blob:";

/** The asset "sandbox": two scripts, and the interpreters' files in base 64. */
interface Parts {
  readonly frame: string;
  readonly worker: string;
  readonly files: Readonly<Record<RuntimeFile, string>>;
}

/** A sandbox with at most this many workers. It fetches nothing until it is used. Close it after. */
export function openSandbox(workers = 1): Sandbox {
  let parts: Parts | undefined;
  const load = async (): Promise<Parts> => {
    const text = await loadAsset("sandbox");
    return (parts ??= JSON.parse(text) as Parts);
  };
  return new Sandbox(
    {
      connect: async (onReply) => connect(await load(), onReply),
      filesOf: async (language) => filesOf(await load(), language),
    },
    workers,
  );
}

async function connect(parts: Parts, onReply: (reply: Reply) => void): Promise<Connection> {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.hidden = true;
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${parts.frame}</script>`;
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  const { port1: port, port2: theirs } = new MessageChannel();
  port.onmessage = ({ data }) => onReply(data);
  frame.contentWindow?.postMessage(parts.worker, "*", [theirs]);
  return {
    send: (request) => port.postMessage(request),
    close() {
      port.close();
      frame.remove();
    },
  };
}

async function filesOf({ files }: Parts, language: ProgramLanguage): Promise<PackedFiles> {
  const entries = RUNTIME_FILES[language].map(async (name) => {
    const response = await fetch(`data:application/gzip;base64,${files[name]}`);
    return [name, new Uint8Array(await response.arrayBuffer())];
  });
  return Object.fromEntries(await Promise.all(entries));
}
