import type { Printer } from "../../terminal/printer";
import { Screen, STOP, type Painter } from "../../terminal/screen";
import type { Display } from "../../terminal/style";
import { paint, type Line } from "../../terminal/text";
import type { Language } from "../../../../common/language";
import { TERMINAL_WORDS } from "../../views/messages/terminal";
import { viewOf } from "../../views/game-view";
import { shortcutOf } from "../../terminal/keys";
import type { Script } from "../../../../games/core/script";
import type { Session } from "../../../../games/core/session";
import type { Menu, Question, FrontEnd, Sequel } from "../front-end";
import type { Microbit } from "../microbit";
import { ask, choose, tell } from "./dialogs";
import { playOnScreen } from "./game";
import { GameScreen } from "./game-screen";
import { linesOf } from "./last-picture";
import { watchOnScreen } from "./watch";

const LAST_LOOK_MS = 700;
const BETWEEN_HASTY_KEYS_MS = 300;

/** The full-screen front end. */
export class ScreenFrontEnd implements FrontEnd {
  /** The game that was last on screen. */
  private gameScreen: GameScreen | undefined;
  /** Draws the last picture of a game or a micro:bit, without its keys. */
  private drawLast: Painter | undefined;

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
  ): FrontEnd | undefined {
    const screen = Screen.open(display, stopper);
    return screen && new ScreenFrontEnd(screen, out, lang);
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
    this.gameScreen = new GameScreen(screen, session, await viewOf(session.game), true);
    this.drawLast = this.gameScreen.drawLast;
    await playOnScreen(screen, session, this.gameScreen);
  }

  async watch(session: Session, script: Script): Promise<boolean> {
    this.gameScreen = new GameScreen(this.screen, session, await viewOf(session.game), false);
    this.drawLast = this.gameScreen.drawLast;
    return watchOnScreen(this.screen, session, this.gameScreen, script);
  }

  async showResult(result: string, hasNextLevel = false): Promise<Sequel | undefined> {
    const { gameScreen, screen } = this;
    if (!gameScreen) return undefined;
    const { again, nextLevel, leave } = TERMINAL_WORDS[this.lang].keys;
    gameScreen.listening = false;
    gameScreen.notice = paint("strong", result);
    gameScreen.keys = [];
    gameScreen.show();
    await this.dropHastyKeys();
    gameScreen.keys = [...(hasNextLevel ? [nextLevel] : []), again, leave];
    gameScreen.show();
    for (;;) {
      const key = shortcutOf(await screen.nextKey());
      if (key === again[0]) return "again";
      if (key === nextLevel[0] && hasNextLevel) return "next";
      if ([STOP, "enter", "escape", "q"].includes(key)) return undefined;
    }
  }

  /** Keys pressed in the heat of the last move must neither sweep the result away nor reach the shell. */
  async dropHastyKeys(): Promise<void> {
    await this.screen.pause(LAST_LOOK_MS);
    await this.screen.dropKeys(BETWEEN_HASTY_KEYS_MS);
  }

  async playMicrobit(microbit: Microbit): Promise<void> {
    const { playMicrobitOnScreen } = await import("./microbit");
    this.drawLast = await playMicrobitOnScreen(this.screen, microbit, this.lang);
  }

  close(lines: readonly Line[] = [], showLast = false): void {
    this.screen.close();
    // The full screen vanishes as it closes, so the last picture is printed where it will stay.
    if (showLast && this.drawLast) this.out.print(linesOf(this.drawLast, this.out.columns));
    this.out.print(lines);
  }
}
