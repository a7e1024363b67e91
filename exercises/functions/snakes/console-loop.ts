import { BOARDS } from "../../../games/snakes/rules/boards";
import type { Say } from "../rule-function";

const { jumps, lastTile } = BOARDS.recre;
const PAIRS = jumps.map(({ from, to }) => `${from}: ${to},`);
const ROWS = [PAIRS.slice(0, 10), PAIRS.slice(10)].map((pairs) => pairs.join(" "));

/** The part of the starter that plays the game. */
export const consoleLoop = (say: Say): string => `
def print_the_board(positions, jumps):
    for row in range(9, -1, -1):
        texts = []
        for column in range(10):
            number, has_jump, destination = make_tile(10 * row + column, jumps)
            text = f"{number}>{destination}" if has_jump else str(number)
            here = [str(player) for player, tile in enumerate(positions) if tile == number]
            texts.append(("[" + "".join(here) + "]" if here else text).center(7))
        print("".join(reversed(texts) if row % 2 == 1 else texts))


def play_in_console():
    import random

    last = ${lastTile}
    jumps = {
        ${ROWS.join("\n        ")}
    }
    answer = ""
    while answer not in ["1", "2", "3", "4", "5", "6"]:
        answer = input("${say("How many players, from 1 to 6? ", "Combien de joueurs, de 1 à 6 ? ")}").strip()
    positions = [0] * int(answer)
    player = 0
    while winner(positions, last) is None:
        if answer != "a":
            print_the_board(positions, jumps)
            answer = input(f"${say("Player {player}: Enter rolls, a plays to the end. ", "Joueur {player} : Entrée lance le dé, a joue jusqu'au bout. ")}")
        roll = random.randint(1, 6)
        print(f"${say("Player {player} rolls a {roll}.", "Le joueur {player} fait {roll}.")}")
        positions, player = play_turn(list(positions), player, roll, jumps, last)
        print("${say("Tiles:", "Cases :")}", *positions)
    print_the_board(positions, jumps)
    print(f"${say("Player {winner(positions, last)} wins!", "Le joueur {winner(positions, last)} a gagné !")}")
`;
