import { pastedText } from "../../terminal/keys";
import { STOP, type Screen } from "../../terminal/screen";
import { paint } from "../../terminal/text";
import { PLAY_WORDS } from "../../../../games/core/messages/play";
import type { Usage } from "../../../../games/core/words";
import { TERMINAL_WORDS } from "../../views/messages/terminal";
import type { Script } from "../../../../games/core/script";
import type { Session } from "../../../../games/core/session";
import type { GameScreen } from "./game-screen";

const BETWEEN_MOVES_MS = 350;
const SPEED = { slowest: 0.25, fastest: 32 };

// How many moves are skipped between two looks at the keyboard.
const SKIP_BATCH = 200;

/** Plays a script on the full screen, with pause and step. Tells whether it ran to its end. */
export async function watchOnScreen(
  screen: Screen,
  session: Session,
  gameScreen: GameScreen,
  script: Script,
): Promise<boolean> {
  let paused = false;
  let speed = 1;

  const step = async (): Promise<boolean> => {
    const next = await script.next();
    if (!next) return false;
    gameScreen.notice = next.caption ? paint("plain", next.caption) : undefined;
    await gameScreen.animate(session.play([next.move]).played, speed);
    return true;
  };

  for (;;) {
    gameScreen.keys = keysOf(session, script, paused);
    gameScreen.show();
    await screen.pause(paused ? undefined : BETWEEN_MOVES_MS / speed);
    if (!screen.hasKeys) {
      if (await step()) continue;
      // Ctrl-C also ends a program that was thinking, which is no fault of the program.
      return !screen.isStopped;
    }

    const key = (await screen.nextKey()).toLowerCase();
    if (pastedText(key) !== undefined) continue;
    if (key === STOP || key === "q" || key === "escape") return false;
    if (key === "?") await gameScreen.help(gameScreen.keys);
    // A game of luck has nothing to study, so any other key skips to its end.
    else if (script.kind === "luck" || (key === "enter" && script.kind === "replay")) {
      return skip(screen, session, gameScreen, script);
    } else if (key === " " || key === "p") paused = !paused;
    else if (key === "+" || key === "=") speed = Math.min(SPEED.fastest, speed * 2);
    else if (key === "-") speed = Math.max(SPEED.slowest, speed / 2);
    else if (key === "right" || key === "n") {
      paused = true;
      await step();
    } else if (key === "left") {
      paused = true;
      if (session.match.undo() !== undefined) gameScreen.forget();
      gameScreen.notice = undefined;
    }
  }
}

async function skip(
  screen: Screen,
  session: Session,
  gameScreen: GameScreen,
  script: Script,
): Promise<boolean> {
  for (let next = await script.next(); next; next = await script.next()) {
    session.play([next.move]).played.forEach((played) => gameScreen.record(played));
    if (session.match.moves.length % SKIP_BATCH > 0) continue;
    await screen.pause(0);
    if (screen.hasKeys && (await screen.nextKey()) === STOP) return false;
  }
  return true;
}

function keysOf({ lang }: Session, { kind }: Script, paused: boolean): Usage[] {
  const { commands } = PLAY_WORDS[lang];
  const { keys } = TERMINAL_WORDS[lang];
  const controls = [paused ? keys.resume : keys.pause, keys.step, keys.speed];
  return [
    ...(kind === "luck" ? [] : controls),
    ...(kind === "bot" ? [] : [keys.skip]),
    ...[commands.help, commands.quit].map(([key, word]): Usage => [key, word]),
  ];
}
