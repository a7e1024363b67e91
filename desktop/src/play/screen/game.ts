import { shortcutOf, type Key } from "../../terminal/keys";
import { LineEditor } from "../../terminal/line-editor";
import { STOP, type Screen } from "../../terminal/screen";
import { paint } from "../../terminal/text";
import { PLAY_WORDS } from "../../../../games/core/messages/play";
import type { Usage } from "../../../../games/core/words";
import { TERMINAL_WORDS } from "../../views/messages/terminal";
import type { Session } from "../../../../games/core/session";
import type { GameScreen } from "./game-screen";

/** Screen play: turns keys into the commands of line play, until the game ends or the player leaves. */
export async function playOnScreen(
  screen: Screen,
  session: Session,
  gameScreen: GameScreen,
): Promise<void> {
  const { keys, help } = usagesOf(session);
  gameScreen.keys = keys;
  while (session.match.status === "playing") {
    if (!screen.hasKeys) gameScreen.show();
    const key = await screen.nextKey();
    if (key === STOP) return;
    const command = await commandFor(key, screen, session, gameScreen);
    if (command === undefined) continue;

    const reply = session.run(command);
    if (reply.command === "quit") return;
    if (reply.command === "help") await gameScreen.help(help);
    if (reply.command === "undo") gameScreen.forget();
    gameScreen.notice = undefined;
    await gameScreen.animate(reply.played);
    if (reply.notice) gameScreen.notice = paint("strong", reply.notice);
    if (reply.error) gameScreen.notice = paint("danger", reply.error.message);
    if (reply.error?.at !== undefined) gameScreen.view.retype?.(command, reply.error.at);
  }
}

/** The command that a key stands for. The game's view has the first say. */
async function commandFor(
  key: Key,
  screen: Screen,
  session: Session,
  gameScreen: GameScreen,
): Promise<string | undefined> {
  const { commands } = PLAY_WORDS[session.lang];
  const common = session.commands.find((command) => commands[command][0] === shortcutOf(key));
  // No move is played blind in a window that is too small.
  if (gameScreen.isHidden) return common === "quit" ? common : undefined;
  const effect = gameScreen.view.press(key, session.match.state);
  if (effect) return effect === "used" ? undefined : effect.command;
  return key === ":" ? typeCommand(screen, gameScreen) : common;
}

/** Reads a whole command on the bottom row. */
async function typeCommand(screen: Screen, gameScreen: GameScreen): Promise<string | undefined> {
  const editor = new LineEditor();
  for (;;) {
    if (!screen.hasKeys)
      gameScreen.show((canvas) => {
        canvas.put(0, canvas.height - 1, ":".padEnd(canvas.width));
        canvas.put(2, canvas.height - 1, editor.view(canvas.width - 2));
      });
    const key = await screen.nextKey();
    if (key === STOP || key === "escape") return undefined;
    const line = editor.press(key);
    if (line !== undefined) return line;
  }
}

/** The common keys to keep on screen, and the longer list for the help page. */
function usagesOf(session: Session): { keys: Usage[]; help: Usage[] } {
  const { commands } = PLAY_WORDS[session.lang];
  const { commandLineKey } = TERMINAL_WORDS[session.lang];
  const common = session.commands.map((command) => commands[command]);
  const own = session.words.keys;
  if (!own) {
    const keys = common.map(([key, word]): Usage => (key === "?" ? [key, word] : [word, ""]));
    return { keys, help: session.usages };
  }
  return {
    keys: common.map(([key, word]) => [key, word]),
    help: [
      ...session.asPlayed(own),
      ...common.map(([key, , meaning]): Usage => [key, meaning]),
      commandLineKey,
    ],
  };
}
