import { SETS } from "../../../exercises/functions/sets";
import { gameNamed } from "../../../games/catalogue";
import { turnsOf } from "./turns";

/** The right answers to the questions of a move that are put to one function. */
function answers(game, turn, name) {
  const { functions, questionsOf } = SETS[game];
  const { reference } = functions.find((one) => one.name === name);
  return questionsOf(turn)
    .filter((one) => one.name === name)
    .map(({ args }) => reference(...args));
}

const played = (game) => turnsOf(game).filter(({ step }) => step);
const eventsOf = ({ step }, type) => step.events.filter((event) => event.type === type);

test.each(Object.keys(SETS))(
  "in %s each function is asked, and our answers can be drawn",
  (game) => {
    const { functions, questionsOf } = SETS[game];
    const questions = turnsOf(game).flatMap(questionsOf);
    for (const { name, reference } of functions) {
      const asked = questions.filter((one) => one.name === name);
      expect([name, asked.some(({ args, leadsTo }) => leadsTo(reference(...args)))]).toEqual([
        name,
        true,
      ]);
    }
  },
);

test("the questions of snakes are about the roll that was made", () => {
  for (const turn of played("snakes")) {
    const { positions, current } = gameNamed("snakes").rules.publish(turn.step.state);
    expect(answers("snakes", turn, "play_turn")).toEqual([[positions, current]]);
  }
});

test("the questions of the train are about the order that was given", () => {
  for (const turn of played("train")) {
    const { position, status } = turn.step.state;
    for (const [cell] of answers("train", turn, "travel")) expect(cell).toBe(position);
    const recharges = eventsOf(turn, "recharge").length > 0;
    expect(answers("train", turn, "after_order")).toEqual([recharges ? "recharge" : status]);
  }
});

test("the questions of Daleks are about the turns that were played", () => {
  for (const turn of played("daleks")) {
    const earned = answers("daleks", turn, "daleks_turn").reduce((sum, one) => sum + one[2], 0);
    expect(earned).toBe(eventsOf(turn, "crash").reduce((sum, { credits }) => sum + credits, 0));
    const asked = SETS.daleks.questionsOf(turn).findLast(({ name }) => name === "can_land");
    const [teleport] = eventsOf(turn, "teleport");
    expect(asked?.args[0]).toEqual(teleport && [teleport.to.x, teleport.to.y]);
  }
});

test("the questions of the dungeon carry the draws that were made", () => {
  for (const turn of played("dungeon")) {
    const blows = eventsOf(turn, "enemyAttack").map(({ heroHp, stun }) => [heroHp, stun]);
    expect(answers("dungeon", turn, "enemy_attack")).toEqual(blows);
    if (turn.move.type !== "attack") continue;
    expect(answers("dungeon", turn, "attack_damage")).toEqual([turn.step.events[0].damage ?? 0]);
  }
});
