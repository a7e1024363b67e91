// Programs for the train, for the tests of game exercises.

import path from "node:path";
import { FIXTURES } from "./paths";

/** An exercise with a check of each sort. */
export const DELIVERIES = path.join(FIXTURES, "exercises", "game-1.yaml");

/** It makes a trip for each lot, and so wins wherever energy is plentiful. */
export const CARRIER = `from recre import *
while lots():
    go_to(lots()[0])
    load()
    go_to(warehouse())
    unload()
go_to(0)
`;

/** It fails on its third line. */
export const BROKEN = "from recre import *\nforward(1)\nlaod()\n";
