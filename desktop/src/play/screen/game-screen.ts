import type { GameTypes } from "../../../../games/core/game";
import type { Screen } from "../../terminal/screen";
import { paint, type Span } from "../../terminal/text";
import type { Canvas } from "../../terminal/canvas";
import { drawTooSmall } from "../../views/dialogs";
import { helpPage } from "../../views/help";
import type { Usage } from "../../../../games/core/words";
import type { Played } from "../../../../games/core/match";
import type { GameView, Scene, ScreenView } from "../../views/view";
import type { Session } from "../../../../games/core/session";
import { tell } from "./dialogs";

const LOGGED_MOVES = 8;

/** A game laid out on the full screen, with its recent story. Players and scripts both use it. */
export class GameScreen {
  readonly view: ScreenView;
  /** Shown until it is replaced. */
  notice: Span | undefined;
  /** The keys that the controller handles, as shown. */
  keys: readonly Usage[] = [];
  /** Whether the window was too small for the game when it was last drawn. */
  isHidden = false;
  private log: (readonly GameTypes["event"][])[];

  /** `listening` tells whether the game's own keys work. */
  constructor(
    private readonly screen: Screen,
    private readonly session: Session,
    view: GameView,
    public listening: boolean,
  ) {
    const { events = [], notice } = session.opening;
    this.view = view.openScreen(session.lang);
    this.log = [events];
    this.notice = notice === undefined ? undefined : paint("strong", notice);
  }

  /** Shows the game as it stands, with anything else drawn over it. */
  show(over?: (canvas: Canvas) => void): void {
    this.paint(this.log, (canvas, scene) => {
      this.view.draw(canvas, scene);
      over?.(canvas);
    });
  }

  /** Shows moves happening, and adds them to the story. A key ends the animation. */
  async animate(moves: readonly Played[], speed = 1): Promise<void> {
    for (const played of moves) {
      for (const frame of this.screen.hasKeys ? [] : this.view.animate(played)) {
        this.paint([...this.log, played.events.slice(0, frame.told)], frame.draw);
        await this.screen.pause(frame.ms / speed);
        if (this.screen.hasKeys) break;
      }
      this.record(played);
    }
  }

  /** Adds a move to the story without showing it. */
  record({ events }: Played): void {
    this.log = [...this.log, events].slice(-LOGGED_MOVES);
  }

  /** Takes the last move out of the story. What is left of it is no longer news. */
  forget(): void {
    this.log = [...this.log.filter((events) => events.length > 0).slice(0, -1), []];
  }

  /** Shows the rules, with these keys or commands. */
  help(usages: readonly Usage[]): Promise<void> {
    const { about, words, lang } = this.session;
    return tell(this.screen, words.title, (width) => helpPage(about, usages, width), lang);
  }

  /** Draws the game as it stands, without keys, if there is room. */
  readonly drawLast = (canvas: Canvas): void => {
    const { state, seed } = this.session.match;
    if (canvas.width < this.view.smallest.columns) return;
    this.view.draw(canvas, { state, seed, log: this.log, keys: [], listening: false });
  };

  private paint(log: Scene["log"], draw: (canvas: Canvas, scene: Scene) => void): void {
    const { match, lang } = this.session;
    const { notice, keys, listening } = this;
    const scene = { state: match.state, seed: match.seed, log, notice, keys, listening };
    this.screen.show((canvas) => {
      this.isHidden = drawTooSmall(canvas, this.view.smallest, lang);
      if (!this.isHidden) draw(canvas, scene);
    });
  }
}
