import { daleks, dungeon, snakes, train } from "../../games/library";
import { dealt, loadedDice, play, problemOf } from "../support/rules";
import { pictured } from "./daleks/rules/pictures";
import { track } from "./train/rules/track";

/** The field that is blamed once a save has these changes, given as { "a.path": value }. */
function blamed(game, state, changes): string | undefined {
  const data = JSON.parse(JSON.stringify(state));
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split(".");
    keys.slice(0, -1).reduce((holder, key) => holder[key], data)[keys.at(-1)] = value;
  }
  return problemOf(game.restore(data))?.field;
}

describe("an impossible state is refused by its field", () => {
  test.each([
    [{}, undefined],
    [{ "settings.width": 2 }, "settings"],
    [{ "field.width": 5 }, "field.width"],
    [{ "field.height": 5 }, "field.height"],
    [{ "field.doctor.x": -1 }, "field.doctor.x"],
    [{ "field.doctor.x": 4 }, "field.doctor"],
    [{ "field.daleks": [] }, "field.daleks"],
    [{ "field.daleks.0.y": 3 }, "field.daleks"],
    [{ "field.heaps.0.y": 3 }, "field.heaps"],
    [{ "field.heaps.0.y": 0 }, "field"],
    [{ "field.daleks.0.x": 0, "field.daleks.0.y": 2 }, "field"],
    [{ "field.daleks.0.x": 0 }, undefined],
    [{ "field.daleks.0.x": 1, "field.heaps": [{ x: 1, y: 0 }] }, "field"],
    [{ "settings.wave": 2 }, "wave"],
    [{ credits: 7 }, "credits"],
    [{ zappers: 2 }, "zappers"],
    [{ safeTeleports: 3 }, "safeTeleports"],
    [{ safeTeleports: null }, "safeTeleports"],
    [{ "settings.rules": "classic" }, "safeTeleports"],
    [{ safeTeleports: 1 }, undefined],
    [{ turns: 0.5 }, "turns"],
  ])("in Daleks: %j", (changes, field) => {
    expect(blamed(daleks, pictured("@..D .... #...", { rules: "risky" }), changes)).toBe(field);
  });

  const won = { lots: [], delivered: 7, unitsSpent: 1, status: "won" };

  test.each([
    [{}, undefined],
    [{ ...won, unitsLeft: 0 }, undefined],
    [{ "settings.moveCost": undefined }, "settings"],
    [{ "settings.craneCost": null }, "settings"],
    [{ length: 101 }, "length"],
    [{ "settings.length": 60 }, "length"],
    [{ "lots.0.crates": 0 }, "lots.0.crates"],
    [{ "lots.0.position": 3 }, "lots"],
    [{ "lots.1.position": 49 }, "lots"],
    [{ "chargers.0": 0 }, "chargers.0"],
    [{ "chargers.0": 49 }, "chargers"],
    [{ chargers: [2, 4] }, "chargers"],
    [{ position: 50 }, "position"],
    [{ load: 21 }, "load"],
    [{ load: 11 }, undefined],
    [{ load: 5, "settings.capacity": 5, unitsLeft: 1 }, undefined],
    [{ lots: [], load: 2, position: 49 }, undefined],
    [{ load: 12 }, "delivered"],
    [{ lots: [], load: 1 }, "delivered"],
    [{ unitsLeft: 2001 }, "unitsLeft"],
    [{ unitsLeft: 0 }, "unitsLeft"],
    [{ ...won, unitsSpent: 0 }, "unitsSpent"],
    [{ par: { units: 0, proven: true } }, "par.units"],
    [{ par: { units: 1, proven: false } }, undefined],
    [{ status: "won" }, "status"],
    [{ ...won, status: "playing" }, "status"],
    [{ ...won, position: 1 }, "status"],
  ])("in the train: %j", (changes, field) => {
    expect(blamed(train, track("G4+3"), changes)).toBe(field);
  });

  // The tiles from 50 down to 45 are a pit: no roll leads in, and none leads out.
  const wall = [51, 52, 53, 54, 55, 56].map((from) => ({ from, to: 50 }));
  const bridge = [39, 40, 41, 42, 43, 44].map((from) => ({ from, to: 60 }));
  const start = dealt(snakes, { board: { lastTile: 99, jumps: [...bridge, ...wall] } }).state;

  test.each([
    [{}, undefined],
    [{ "board.tiles.1.hasJump": true }, "board"],
    [{ "settings.players": 3 }, "players.nodes"],
    [{ "players.nodes.0.next": 0 }, "players.nodes"],
    [{ "players.nodes.1.item.name": 0 }, "players.nodes"],
    [{ "players.cursor": 2 }, "players.cursor"],
    [{ "players.nodes.1.item.position": 100 }, "players"],
    [{ "players.nodes.0.item.position": 99 }, "players"],
    [{ "players.nodes.0.item.position": 50 }, "players"],
    [{ rolls: 0, "players.cursor": 0, "players.nodes.0.item.position": 0 }, undefined],
    [{ rolls: 2 }, "rolls"],
    [{ rolls: 0, "players.cursor": 0 }, "rolls"],
  ])("in snakes: %j", (changes, field) => {
    expect(blamed(snakes, play(snakes, start, "roll", loadedDice(3)).state, changes)).toBe(field);
  });

  test.each([
    [{ tier: 12, enemyHp: 0 }, undefined],
    [{ tier: 12, enemyHp: 0, heroHp: 1 }, undefined],
    [
      { enemyHp: 1, inventory: { full: 0, defence: 0, attack: 0, reset: 0, surprise: 0 } },
      undefined,
    ],
    [{ tier: 13 }, "tier"],
    [{ turn: 0 }, "turn"],
    [{ heroHp: 201 }, "heroHp"],
    [{ healIn: 4 }, "healIn"],
    [{ enemyHp: 121 }, "enemyHp"],
    [{ enemyHp: 0 }, "enemyHp"],
    [{ tier: 12, enemyHp: 0, heroHp: 0 }, "enemyHp"],
    [{ "inventory.full": 3 }, "inventory.full"],
    [{ "inventory.surprise": 2 }, "inventory.surprise"],
    [{ "effects.supports": [2] }, "effects.supports"],
    [{ "effects.supports": [1, 1] }, "effects.supports"],
  ])("in the dungeon: %j", (changes, field) => {
    expect(blamed(dungeon, dealt(dungeon).state, changes)).toBe(field);
  });
});
