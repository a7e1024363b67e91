// Addresses are in the URL's fragment, so they need nothing of a server: `#/daleks?seed=7`.

import { optionOf } from "../../../common/format";

/** An address, taken apart. */
export interface Address {
  /** The game or the page. It is empty for the home page. */
  readonly name: string;
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

/** Files by name, as an address can carry them. */
export type CarriedFiles = Readonly<Record<string, Uint8Array>>;

/** How the key of a carried file starts. Its value is the file in base 64. */
export const FILE_KEY = "file:";

/** The key that says how many characters of files and levels follow, so that a cut link is known. */
export const SIZE_KEY = "chars";

/** Takes a fragment apart. Any text gives an address, though perhaps of nothing. */
export function parseAddress(fragment: string): Address {
  const [, route = "", query = ""] = /^#?([^?]*)\??(.*)$/s.exec(fragment) ?? [];
  const [name = "", ...path] = route.split("/").filter(Boolean).map(unescaped);
  return { name, path, query: new URLSearchParams(query) };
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

/** The address of a game or a page, with a query that is ready. */
export function addressWith(route: string, query: URLSearchParams): string {
  const pairs = [...query].filter(([key]) => key !== SIZE_KEY);
  const carried = pairs.filter(isCarried);
  const size = carried.length > 0 ? [[SIZE_KEY, String(sizeOf(carried))]] : [];
  const others = pairs.filter((pair) => !isCarried(pair));
  const text = new URLSearchParams([...others, ...size, ...carried]).toString();
  return text === "" ? `#/${route}` : `#/${route}?${text}`;
}

/** Whether a link has lost its end. What is left of a level or a file might pass for another. */
export function isCut(query: URLSearchParams): boolean {
  const size = query.get(SIZE_KEY);
  return size !== null && size !== String(sizeOf([...query].filter(isCarried)));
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

function sizeOf(pairs: readonly [string, string][]): number {
  return pairs.reduce((sum, [, value]) => sum + value.trimEnd().length, 0);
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
