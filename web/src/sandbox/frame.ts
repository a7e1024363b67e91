// The script of the sandbox's frame. It starts the worker, and passes messages both ways.

import type { Reply } from "../../../bots/sandbox/protocol";

addEventListener("message", ({ source, data, ports: [port] }: MessageEvent<string>) => {
  if (source !== parent || !port) return;
  const worker = new Worker(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  port.onmessage = (event) => worker.postMessage(event.data);
  worker.onmessage = (event) => port.postMessage(event.data);
  worker.onerror = ({ message }) => port.postMessage({ type: "failed", message } satisfies Reply);
});
