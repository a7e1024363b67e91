// The entry of the sandbox's worker.

import { serve } from "../../../bots/sandbox/serve";

const onRequest = serve((reply) => postMessage(reply));
addEventListener("message", ({ data }) => onRequest(data));
