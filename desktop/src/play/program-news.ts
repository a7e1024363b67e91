import type { Board } from "../../../microbit/board/board";
import type {
  Frame,
  PinWrite,
  Recording,
  SerialLine,
  Sound,
} from "../../../microbit/board/recording";

/** The most lines, sounds or things shown that one answer gives. */
export const MAX_REPORTED = 20;
const UNFINISHED_LINE_LENGTH = 200;

/** What a board gave out while time was left to pass. */
export interface News {
  frames: Frame[];
  serial: string[];
  sounds: Sound[];
  pins: PinWrite[];
}

/** How far a recording had got. */
interface Bookmark {
  recording: Recording;
  serial: string;
  frame?: Frame;
  line?: SerialLine;
  sound?: Sound;
  pin?: PinWrite;
}

/** Reads a board's recording a stretch at a time. */
export class NewsReader {
  private read: Bookmark | undefined;

  constructor(readonly board: Board) {}

  /** What is new since the last call, or since the board was reset. */
  take(): News {
    const { recording } = this.board;
    const read = this.read?.recording === recording ? this.read : undefined;
    this.read = bookmarkOf(recording);
    const lines = after(recording.lines, read?.line).map(({ text }) => text);
    const unfinished = recording.serial === read?.serial ? "" : unfinishedLine(recording);
    // A frame that was drawn over at the same moment is gone from the recording.
    const last = read?.frame;
    return {
      frames: recording.frames.filter((frame) => frame !== last && frame.time >= (last?.time ?? 0)),
      serial: (unfinished ? [...lines, unfinished] : lines).slice(-MAX_REPORTED),
      sounds: after(recording.sounds, read?.sound).slice(-MAX_REPORTED),
      pins: after(recording.pins, read?.pin).slice(-MAX_REPORTED),
    };
  }
}

/** Gives a test of whether any of these boards has given anything out since this call. */
export function watchForNews(boards: readonly Board[]): () => boolean {
  const marks = (): unknown[] =>
    boards.flatMap(({ recording }) => Object.values(bookmarkOf(recording)));
  const before = marks();
  return () => marks().some((mark, index) => mark !== before[index]);
}

/** The line that a board is writing, or else the last that it wrote. */
export function latestLine({ recording }: Board): string | undefined {
  return unfinishedLine(recording) || recording.lines.at(-1)?.text;
}

// `serial.writeString` and `serial.writeNumber` end no line, and many programs use nothing else.
function unfinishedLine(recording: Recording): string {
  return recording.unfinishedLine.slice(-UNFINISHED_LINE_LENGTH).trimEnd();
}

function bookmarkOf(recording: Recording): Bookmark {
  const { serial, frames, lines, sounds, pins } = recording;
  const [frame, line, sound, pin] = [frames.at(-1), lines.at(-1), sounds.at(-1), pins.at(-1)];
  return { recording, serial, frame, line, sound, pin };
}

function after<Item>(items: readonly Item[], last: Item | undefined): Item[] {
  return items.slice(last === undefined ? 0 : items.lastIndexOf(last) + 1);
}
