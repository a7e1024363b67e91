import fc from "fast-check";
import { Canvas } from "../../../desktop/src/terminal/canvas";
import { paint, widthOf } from "../../../desktop/src/terminal/text";
import { gameNamed } from "../../../games/catalogue";
import { LANGUAGES } from "../../../common/language";
import { viewOf } from "../../../desktop/src/views/game-view";
import { fuzzOptions } from "../../support/fuzz";
import { newSession } from "../../support/matches";
import { plainText } from "../../support/text";

const COMMANDS = {
  daleks: [..."123456789tz", "hold", "hint", "undo"],
  train: ["f9 l", "f3", "b2", "g13 l", "g1 l f30 u9", "l", "u", "f90", "g26 l20", "hint", "undo"],
  snakes: ["roll"],
  dungeon: [..."00012", "drink 1", "drink 2", "drink 3", "drink 4", "drink 5", "hint", "undo"],
};

/** The texts that run past the right edge of where they are put, while `draw` runs. */
function cutTexts(draw) {
  const put = jest.spyOn(Canvas.prototype, "put");
  draw(Canvas.blank(80, 24));
  const cut = put.mock.calls.flatMap(([x, , line], call) => {
    const text = plainText(line);
    return x + widthOf(text.trimEnd()) > (put.mock.contexts[call] as Canvas).width ? [text] : [];
  });
  put.mockRestore();
  return cut.filter((text) => /\p{L}{2}/u.test(text));
}

describe.each(Object.keys(COMMANDS))("%s", (game) => {
  test.each(LANGUAGES)("cuts no words off at 80 by 24, in %s", async (lang) => {
    const view = await viewOf(gameNamed(game));
    const games = fc.array(fc.constantFrom(...COMMANDS[game]), { minLength: 25, maxLength: 40 });
    fc.assert(
      fc.property(games, (commands) => {
        const session = newSession(game, {}, "7", lang);
        const screen = view.openScreen(lang);
        let scene = { seed: "7", log: [], keys: [], listening: true, notice: undefined };
        for (const command of commands) {
          const { state, status } = session.match;
          if (status !== "playing") return;
          // The train shows a forecast of what is being typed.
          if (game === "train") for (const key of command) screen.press(key, state);
          expect(cutTexts((canvas) => screen.draw(canvas, { ...scene, state }))).toEqual([]);
          screen.press("enter", state);

          const { played, notice, error } = session.run(command);
          const said = notice ?? error?.message;
          const log = played.map(({ events }) => events);
          scene = { ...scene, log, notice: said && paint("strong", said) };
        }
      }),
      fuzzOptions(4),
    );
  });
});
