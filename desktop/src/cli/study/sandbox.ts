// The entry of the sandbox's process. Programs run in a second thread, which leaves the first free
// to see that Récré has gone, however it ended.

import { parentPort, Worker } from "node:worker_threads";
import { serve } from "../../../../bots/sandbox/serve";

if (parentPort) {
  const port = parentPort;
  port.on(
    "message",
    serve((reply) => port.postMessage(reply)),
  );
} else {
  const worker = new Worker(process.argv[1] ?? "");
  worker.on("message", (reply) => process.send?.(reply));
  process.on("message", (request) => worker.postMessage(request));
  // The line to Récré is then all that keeps this process alive.
  worker.unref();
}
