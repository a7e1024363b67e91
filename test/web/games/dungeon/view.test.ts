import { TIERS } from "../../../../games/dungeon/rules/figures";
import { framesOf } from "../../../../web/src/games/dungeon/animation";
import { captionOf } from "../../../../web/src/games/dungeon/captions";
import { ENEMIES } from "../../../../web/src/games/dungeon/monsters";
import { newSession } from "../../../support/matches";

jest.mock("../../../../web/src/shell/preferences", () => ({}));

const play = (session, line) => framesOf(session.run(line).played);

test("each tier has a drawing of its own", () => {
  expect(new Set(ENEMIES.map((shapes) => JSON.stringify(shapes))).size).toBe(TIERS);
});

test("a blow is followed by its answer, each with its damage over whoever took it", () => {
  const frames = play(newSession("dungeon"), "0");
  expect(frames).toMatchObject([
    { hero: "strike", enemy: "struck", event: { enemyHp: 20, heroHp: 200 } },
    { hero: "struck", enemy: "strike", event: { enemyHp: 20, heroHp: 166 } },
  ]);
  expect(frames.map(({ event }) => captionOf(event, "en"))).toMatchObject([
    { over: "enemy", text: "-100" },
    { over: "hero", text: "-34" },
  ]);
});

test("a potion's effect stays on show until the next enemy comes in", () => {
  const session = newSession("dungeon");
  play(session, "drink attack");
  expect(play(session, "0").map(({ enemy, fight }) => [enemy, fight.effects.attack])).toEqual([
    ["struck", true],
    ["fall", true],
    ["enter", false],
  ]);
});

test("looking at the potions, or a refused move, shows nothing", () => {
  const session = newSession("dungeon");
  expect([play(session, "l"), play(session, "heal")]).toEqual([[], []]);
});

test.each([
  [{ type: "dodge" }, "enemy", "Dodged!", "Esquive !"],
  [{ type: "enemyAttack", outcome: "fumble", damage: 0 }, "enemy", "Missed!", "Raté !"],
  [
    { type: "enemyAttack", outcome: "critical", damage: 140 },
    "hero",
    "Critical! -140",
    "Critique ! -140",
  ],
  [{ type: "stunned" }, "hero", "Stunned!", "Tour perdu !"],
  [{ type: "regenerate", gain: 80 }, "enemy", "+80", "+80"],
  [{ type: "surprise", outcome: "blast" }, "enemy", "Boom! -100", "Boum ! -100"],
  [{ type: "surprise", outcome: "poison" }, "hero", "Yuck!", "Beurk !"],
])("the roll %j is told in the picture", (event, over, en, fr) => {
  expect(captionOf(event as never, "en")).toMatchObject({ over, text: en });
  expect(captionOf(event as never, "fr")).toMatchObject({ over, text: fr });
});
