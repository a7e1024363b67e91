import type { Say } from "../rule-function";

/** The part of the starter that plays the game. A wave starts with a teleport, which keeps it safe. */
export const consoleLoop = (say: Say): string => `
def print_the_field(doctor, daleks, heaps, width, height):
    signs = {doctor: "@"}
    signs.update({cell: "#" for cell in heaps})
    signs.update({cell: "D" for cell in daleks})
    for y in range(height):
        print(" ".join(signs.get((x, y), ".") for x in range(width)))


def play_in_console():
    import random

    width, height = 30, 20
    cells = [(x, y) for x in range(width) for y in range(height)]
    doctor, daleks, heaps = (0, 0), [], []
    wave, zappers, credits, caught = 0, 0, 0, False

    def places_to_land():
        return [cell for cell in cells if can_land(cell, doctor, list(daleks), list(heaps))]

    while not caught:
        if not daleks:
            wave, zappers, heaps = wave + 1, zappers + 1, []
            daleks = random.sample(cells, 5 * wave)
            doctor = random.choice(places_to_land())
        print_the_field(doctor, daleks, heaps, width, height)
        print(f"${say("Wave {wave}, credits {credits}, zappers {zappers}", "Vague {wave}, crédits {credits}, zappeurs {zappers}")}")
        key = input("${say("1 to 9 step (8 up, 5 wait), t teleport, z zap: ", "1 à 9 bouger (8 haut, 5 attendre), t téléporter, z zapper : ")}").strip().lower()
        cell = None
        if key in list("123456789"):
            aim = tuple(neighbour(doctor, int(key)))
            if can_step(aim, daleks, heaps, width, height):
                cell = aim
        elif key == "t":
            cell = random.choice(places_to_land() or [None])
        elif key == "z" and zappers > 0:
            left, earned = zap(doctor, list(daleks))
            if earned > 0:
                cell, daleks = doctor, [tuple(dalek) for dalek in left]
                zappers, credits = zappers - 1, credits + earned
        if cell is None:
            print("${say("You cannot do that.", "C'est impossible.")}")
            continue
        doctor = cell
        daleks, heaps, earned, caught = daleks_turn(doctor, daleks, heaps)
        daleks, heaps = [tuple(dalek) for dalek in daleks], [tuple(heap) for heap in heaps]
        credits += earned
    print_the_field(doctor, daleks, heaps, width, height)
    print(f"${say("Exterminated, with {credits} cosmic credits.", "Exterminé, avec {credits} crédits cosmiques.")}")
`;
