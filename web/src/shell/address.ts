// Addresses are in the URL's fragment, so they need nothing of a server: `#/daleks?seed=7`.

import { hashSeed } from "../../../common/dice";
import { optionOf } from "../../../common/format";

/** An address, taken apart. */
export interface Address {
  /** The game or the page. It is empty for the home page. */
  readonly name: string;
  readonly path: readonly string[];
  readonly query: URLSearchParams;
  /** Whether it has lost its end, or been damaged. What is left might pass for another game. */
  readonly isCut: boolean;
}

/** Files by name, as an address can carry them. */
export type CarriedFiles = Readonly<Record<string, Uint8Array>>;

/** How the key of a carried file starts. Its value is the file in base 64. */
export const FILE_KEY = "file:";

// The key of a checksum of the other options. It comes first, so that a cut cannot take it away.
const CHECK_KEY = "sum";

/** Takes a fragment apart. Any text gives an address, though perhaps of nothing. */
export function parseAddress(fragment: string): Address {
  const [, route = "", options = ""] = /^#?([^?]*)\??(.*)$/s.exec(fragment) ?? [];
  const [name = "", ...path] = route.split("/").filter(Boolean).map(unescaped);
  const query = new URLSearchParams(options);
  const check = query.get(CHECK_KEY);
  query.delete(CHECK_KEY);
  return { name, path, query, isCut: check !== null && check !== checksumOf(query) };
}

/** The address of a game or a page. Options take the command's names: `moveCost` is `move-cost`. */
export function makeAddress(
  route: string,
  options: Readonly<Record<string, unknown>> = {},
  files: CarriedFiles = {},
): string {
  const query = new URLSearchParams();
  for (const [option, values] of Object.entries(options)) {
    for (const value of [values].flat()) {
      if (value !== undefined) query.append(keyOf(option), String(value));
    }
  }
  for (const [name, bytes] of Object.entries(files)) query.set(FILE_KEY + name, toBase64(bytes));
  return addressWith(route, query);
}

/**
 * The address of a game or a page, with a query that is ready. People change a short one by hand,
 * so it has a checksum only if it carries a file or a level.
 */
export function addressWith(route: string, query: URLSearchParams): string {
  const text = query.toString();
  const address = text === "" ? `#/${route}` : `#/${route}?${text}`;
  return [...query].some(isCarried) ? withChecksum(address) : address;
}

/** The same address, which shows if it is cut on its way to someone else. */
export function withChecksum(address: string): string {
  const { query } = parseAddress(address);
  if (query.toString() === "") return address;
  return `${address.replace(/\?.*/s, "")}?${CHECK_KEY}=${checksumOf(query)}&${query}`;
}

/** An option's key in an address: the command's option, without its dashes. */
export function keyOf(option: string): string {
  return optionOf(option).slice(2);
}

/** The bytes of a carried file, or undefined if the address has damaged them. */
export function carriedBytes(value: string): Uint8Array | undefined {
  try {
    const binary = atob(value.replaceAll("-", "+").replaceAll("_", "/"));
    return Uint8Array.from(binary, (char) => char.charCodeAt(0));
  } catch {
    return undefined;
  }
}

function isCarried([key, value]: [string, string]): boolean {
  return key.startsWith(FILE_KEY) || value.includes("\n");
}

/** Six letters and digits. A teacher may add `lang`, and a level's last line break may be lost. */
function checksumOf(query: URLSearchParams): string {
  const pairs = [...query].filter(([key]) => key !== "lang");
  const [hash = 0] = hashSeed(JSON.stringify(pairs.flat().map((text) => text.replace(/\n$/, ""))));
  return (hash >>> 1).toString(36).padStart(6, "0");
}

function toBase64(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
