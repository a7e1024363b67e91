// Programs and saved files, as the tests need them. All the programs are model-written.
import { LZMA } from "lzma/src/lzma_worker.js";
import { openProgram, type BootOptions } from "../../../microbit/open";

export const boot = async (typescript: string, options?: BootOptions) =>
  (await openProgram({ "main.ts": typescript })).boot(options);

/** The lines that a board has written to its serial port. */
export const linesOf = ({ serial }) =>
  serial
    .split("\n")
    .slice(0, -1)
    .map((line) => line.trimEnd());

/** What a call is refused with, or "accepted". */
export const refusal = (opening: Promise<unknown>) =>
  opening.then(
    () => "accepted",
    ({ code, problem }) => ({ code, ...problem }),
  );

/** A project's files, with a pxt.json that lists them. */
export function project(files: Record<string, string>, config = {}) {
  const listed = Object.keys(files).filter((name) => !name.startsWith("pxt_modules/"));
  const usual = { name: "test", dependencies: { core: "*" }, files: listed };
  return { "pxt.json": JSON.stringify({ ...usual, ...config }), ...files };
}

export const inFolder = (folder: string, files: object) =>
  Object.fromEntries(
    Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]),
  );

const compress = (text: string) => Buffer.from(LZMA.compress(text, 1));

export const mkcdOf = (files: object, meta = {}) =>
  compress(JSON.stringify({ meta, source: JSON.stringify(files) }));

/** A hex of these bytes, in records of this type. */
export function hexOfBytes(bytes: Buffer, type = 0) {
  let hex = ":020000040000FA\n";
  for (let at = 0; at < bytes.length; at += 16) {
    const data = bytes.subarray(at, at + 16);
    const record = Buffer.from([data.length, (at >> 8) & 255, at & 255, type, ...data]);
    const checksum = Buffer.from([-record.reduce((sum, byte) => sum + byte, 0)]);
    hex += `:${Buffer.concat([record, checksum]).toString("hex").toUpperCase()}\n`;
  }
  return `${hex}:00000001FF\n`;
}

/** A hex that holds a project as MakeCode lays it out, and no machine code. */
export function hexOf(files: object, { meta = {}, header = {}, type = 0 } = {}) {
  const metaText = JSON.stringify(meta);
  const packed = compress(metaText + JSON.stringify(files));
  const first = JSON.stringify({ compression: "LZMA", headerSize: metaText.length, ...header });
  const mark = Buffer.from("41140E2FB82FA2BB0000000000000000", "hex");
  mark.writeUInt16LE(first.length, 8);
  mark.writeUInt32LE(packed.length, 10);
  return hexOfBytes(Buffer.concat([Buffer.alloc(32), mark, Buffer.from(first), packed]), type);
}
