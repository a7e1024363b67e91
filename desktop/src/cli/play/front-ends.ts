import { isatty } from "node:tty";
import { Console } from "../../play/lines/console";
import { LineFrontEnd } from "../../play/lines/front-end";
import type { FrontEnd } from "../../play/front-end";
import { readLines } from "../../terminal/line-reader";
import { paint, type Line } from "../../terminal/text";
import { catchSignals, type Context, type GlobalOptions } from "../call/context";
import type { Outcome } from "./run-game";

/** What is left on the terminal when a front end closes. */
export interface LastLines {
  readonly lines: readonly Line[];
  /** Whether the last game's picture is left too. */
  readonly showLast?: boolean;
}

/** What a game leaves on the terminal. */
export function lastLinesOf({ result, news, next }: Outcome, { out }: Context): LastLines {
  const headline = out.fit(result ? [result] : []).map((text) => paint("strong", text));
  return {
    // The next command is left whole, to be copied.
    lines: [...headline, ...out.fit(news), ...(next ? [next] : [])],
    showLast: result !== undefined,
  };
}

/** Runs something on the full screen if possible, or else in lines, and always closes the front end. */
export async function withFrontEnd(
  context: Context,
  { plain, art = true }: GlobalOptions,
  perform: (frontEnd: FrontEnd) => Promise<LastLines | undefined>,
): Promise<void> {
  const stop = catchSignals(context);
  const typed = isatty(0);
  const fullScreen = typed && !plain && art ? await openScreen(context) : undefined;
  const frontEnd =
    fullScreen ??
    new LineFrontEnd(new Console(context.out, readLines(stop), stop, { art, typed }), context.lang);
  let last: LastLines | undefined;
  try {
    last = await perform(frontEnd);
    if (last?.showLast) await frontEnd.dropHastyKeys();
  } finally {
    frontEnd.close(last?.lines, last?.showLast);
  }
}

async function openScreen({ out, lang, display, stopper }: Context): Promise<FrontEnd | undefined> {
  const { ScreenFrontEnd } = await import("../../play/screen/front-end");
  return ScreenFrontEnd.open(out, lang, display, stopper);
}
