import type { Printer } from "../../terminal/printer";
import { Screen, STOP } from "../../terminal/screen";
import type { Display } from "../../terminal/style";
import { paint, type Line } from "../../terminal/text";
import type { Language } from "../../../../games/core/language";
import { PLAY_WORDS } from "../../views/messages/play";
import type { Script } from "../script";
import type { Session } from "../session";
import type { Menu, Question, Stage } from "../stage";
import { ask, choose, tell } from "./dialogs";
import { playOnScreen } from "./game";
import { Table } from "./table";
import { watchOnScreen } from "./watch";

const LAST_LOOK_MS = 700;
const BETWEEN_HASTY_KEYS_MS = 300;

/** The full-screen stage. */
export class ScreenStage implements Stage {
  /** The game that was last on screen. */
  private table: Table | undefined;

  private constructor(
    private readonly screen: Screen,
    private readonly out: Printer,
    public lang: Language,
  ) {}

  /** Takes over the terminal, or gives undefined if it cannot be driven key by key. */
  static open(
    out: Printer,
    lang: Language,
    display: Display,
    stopper: AbortController,
  ): Stage | undefined {
    const screen = Screen.open(display, stopper);
    return screen && new ScreenStage(screen, out, lang);
  }

  choose<Value>(menu: Menu<Value>): Promise<Value | undefined> {
    return choose(this.screen, menu, this.lang);
  }

  ask(question: Question): Promise<string | undefined> {
    return ask(this.screen, question, this.lang);
  }

  tell(title: string, lines: readonly Line[]): Promise<void> {
    return tell(this.screen, title, () => lines, this.lang);
  }

  async play(session: Session): Promise<void> {
    const { screen } = this;
    this.table = new Table(screen, session, true);
    await playOnScreen(screen, session, this.table);
    if (session.match.status === "playing") return;
    // Keys pressed in the heat of the last move must not sweep the result away, or reach the shell.
    this.table.show();
    await screen.pause(LAST_LOOK_MS);
    await screen.dropKeys(BETWEEN_HASTY_KEYS_MS);
  }

  watch(session: Session, script: Script): Promise<boolean> {
    this.table = new Table(this.screen, session, false);
    return watchOnScreen(this.screen, session, this.table, script);
  }

  async linger(result: string): Promise<void> {
    const { table, screen } = this;
    if (!table) return;
    table.listening = false;
    table.notice = paint("strong", result);
    table.keys = [PLAY_WORDS[this.lang].keys.menu];
    table.show();
    while (![STOP, "enter", "escape", "q"].includes(await screen.nextKey()));
  }

  async playMemory(program: string, seed: string): Promise<void> {
    const { playMemoryOnScreen } = await import("./memory");
    await playMemoryOnScreen(this.screen, program, seed, this.lang);
  }

  close(lines: readonly Line[] = [], showLast = false): void {
    this.screen.close();
    // The full screen vanishes as it closes, so the last picture is printed where it will stay.
    if (showLast && this.table) this.out.print(this.table.lastPicture(this.out.columns));
    this.out.print(lines);
  }
}
