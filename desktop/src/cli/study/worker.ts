// The entry of the threads of `recre simulate`.

import { parentPort, workerData } from "node:worker_threads";
import { playShare, type Assignment } from "../../study/threads";
import { gameNamed } from "../../../../games/catalogue";

const assignment = workerData as Assignment;
const game = gameNamed(assignment.experiment.game);
if (!game) throw new RangeError(`No game is named ${assignment.experiment.game}`);
playShare(game, assignment, (totals) => parentPort?.postMessage(totals));
