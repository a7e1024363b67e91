// A bot that knows its game's seed can deal the game itself and read the coming draws. It need not be
// told: it can try seeds until one deals the first position that it sees. So the seeds of a contest
// are too many to try, and none gives away another.

import { hmac } from "@noble/hashes/hmac.js";
import { scrypt } from "@noble/hashes/scrypt.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** The length from which a seed is taken to be beyond guessing. Ours hold 80 bits in it. */
export const FULL_SEED_LENGTH = 20;

/** Where a contest's games come from. */
export interface ContestSeed {
  /** It deals the same games to any bots, on any computer. */
  readonly full: string;
  /** Whether a bot that guessed the teacher's seed could work out the games. */
  readonly isGuessable: boolean;
}

/**
 * The seed of a contest. A short one, such as "1", is soon guessed, so it is mixed with the texts of
 * the pupils' bots, which none of them knows in full. The hash is a slow one, made for passwords.
 */
export function contestSeed(given: string | undefined, sources: readonly string[]): ContestSeed {
  const seed = given?.normalize("NFC") ?? shortHex(randomBytes(FULL_SEED_LENGTH));
  if (seed.length >= FULL_SEED_LENGTH) return { full: seed, isGuessable: false };
  // Line ends change from one computer to another, and the order of files with their names.
  const texts = [...new Set(sources.map((text) => text.replace(/\s/g, "")))].sort();
  const salt = sha256(utf8ToBytes(JSON.stringify(texts)));
  const full = shortHex(scrypt(seed, salt, { N: 2 ** 14, r: 8, p: 1, dkLen: FULL_SEED_LENGTH }));
  return { full, isGuessable: texts.length < 2 };
}

/** The nth seed that a contest draws. */
export function gameSeed(fullSeed: string, n: number): string {
  return shortHex(hmac(sha256, utf8ToBytes(fullSeed), utf8ToBytes(String(n))));
}

function shortHex(bytes: Uint8Array): string {
  return bytesToHex(bytes).slice(0, FULL_SEED_LENGTH);
}
