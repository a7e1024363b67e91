// npm runs this before it packs, and twice when it installs from a git URL.

import { buildIfStale } from "./stale.mjs";

buildIfStale("everything");
