import { readFileSync } from "node:fs";
import path from "node:path";
import { FIXTURES } from "../../support/paths";

/** Our own functions for a game, with any texts replaced. */
export function solutionOf(game, ...changes) {
  let source = readFileSync(path.join(FIXTURES, "functions", `${game}.py`), "utf8");
  for (const [old, text] of changes) {
    if (!source.includes(old)) throw new Error(`${game}.py has no ${old}`);
    source = source.replace(old, text);
  }
  return source;
}

/** One of the answers that were written from a handout alone. */
export function answerTo(game, name) {
  return readFileSync(path.join(FIXTURES, `functions/answers/write-${game}/${name}.py`), "utf8");
}

/** A starter whose empty functions have given way to these. */
export function finished(starter, functions) {
  return starter.replace(/^def [^]*pass {2}#.*\n/m, () => functions);
}

/** For each function, a slip that a pupil could make: the text of our solution, and what replaces it. */
export const FAULTS = {
  snakes: {
    next_player: ["(player + 1) % players", "(player + 1) % max(2, players)"],
    make_tile: ["number in jumps", "jumps.get(number, 0) > 0"],
    jump: ["destination if has_jump else tile", "destination or tile"],
    bounce: ["2 * last + 1", "199"],
    winner: ["tile == last", "tile == last and player < 5"],
    landing: ["jump(bounce(tile + roll, last), jumps)", "bounce(jump(tile + roll, jumps), last)"],
    play_turn: ["winner(positions, last) is not None", "winner(positions, last)"],
  },
  train: {
    cell_cost: [
      "return move_cost * (1 + load / capacity)",
      "return round(move_cost * (1 + load / capacity), 1)",
    ],
    journey_cost: ["abs(end - start)", "(end - start)"],
    destination: ["0 <= cell < length", "0 <= cell <= length"],
    crates_to_load: ["wanted <= most else 0", "wanted <= most else most"],
    unload: ["lots.get(position, 0) + crates", "min(9, lots.get(position, 0) + crates)"],
    after_order: ["energy == 0 or", "energy < 1 or"],
    travel: ["<= energy", "< energy"],
    read_orders: ["digits.isdigit()", "digits.isdigit() and len(digits) < 3"],
  },
  daleks: {
    distance: ["abs(a[1] - b[1])", "a[1] - b[1]"],
    neighbour: ["cell[1] + 1 - (key - 1) // 3", "cell[1] - 1 + (key - 1) // 3"],
    dalek_step: ["sign(doctor[1] - dalek[1])", "(1 if doctor[1] > dalek[1] else -1)"],
    can_step: ["cell[1] < height", "cell[1] < width"],
    can_land: [">= 2", "> 2"],
    zap: ["distance(dalek, doctor) > 1", "distance(dalek, doctor) not in (1, 3)"],
    crash: ["daleks.count(cell) > 1", "daleks.count(cell) == 2"],
    daleks_turn: [
      "heaps, 5 * (len(daleks) - len(left))",
      "heaps, 5 * min(3, len(daleks) - len(left))",
    ],
  },
  dungeon: {
    full_hp: ["tier == 12 else 110", "tier >= 11 else 110"],
    boss_blow: ["draw <= 36", "draw <= 33"],
    attack_damage: [
      "(1 + 0.1 * supports + 0.5 * attack_potion)",
      "(1 + 0.1 * supports) * (1 + 0.5 * attack_potion)",
    ],
    heal: ["hp < 200", "hp < 199"],
    regenerate: ["turn % 10 == 0", "turn in (10, 20, 30)"],
    enemy_damage: [
      "round(power * percent / (200 if defence_potion else 100))",
      "round(round(power * percent / 100) / (1 + defence_potion))",
    ],
    enemy_attack: ["stun_draw <= 7", "stun_draw <= 8"],
    drink: ['max(1, fight["hp"] - 30)', 'fight["hp"] - 30 if fight["hp"] >= 30 else 1'],
  },
};
