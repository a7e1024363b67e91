import type { Say } from "../rule-function";

/**
 * The part of the starter that plays the game. It puts a charging point in each equal stretch of
 * the track, so that the usual settings can always be won.
 */
export const consoleLoop = (say: Say): string => `
def ask_for_a_number(question, usual, least, most):
    while True:
        answer = input(f"{question} ({least}-{most}) [{usual}] ").strip() or str(usual)
        if answer.isdecimal() and int(answer) in range(least, most + 1):
            return int(answer)


def print_the_track(position, lots, chargers, length):
    signs = ["|"] * length
    signs[0], signs[-1] = "G", "${say("W", "E")}"
    for cell in chargers:
        signs[cell] = "+"
    print("\\n" * 40)
    for first in range(0, length, 50):
        cells = range(length)[first : first + 50]
        print("".join("T" if cell == position else str(lots.get(cell, " "))[0] for cell in cells))
        print("=" * len(cells), "".join(signs[cell] for cell in cells), "=" * len(cells), sep="\\n")
        print("".join(str(cell).ljust(10) for cell in cells[::10]))
    print("${say("Crates by cell:", "Caisses par case :")}", lots, "${say("Charging points:", "Points de recharge :")}", chargers)


def play_in_console():
    import random

    move_cost = ask_for_a_number("${say("Energy for one cell", "Énergie pour une case")}", 1, 1, 100)
    crane_cost = ask_for_a_number("${say("Energy for the crane", "Énergie pour la grue")}", 5, 0, 100)
    lot_count = ask_for_a_number("Lots", 5, 1, 20)
    charger_count = ask_for_a_number("${say("Charging points", "Points de recharge")}", 3, 0, 20)
    full = ask_for_a_number("${say("Most energy", "Énergie maximale")}", 100, 1, 10000)
    capacity = ask_for_a_number("${say("Most crates aboard", "Caisses à bord, au plus")}", 20, 1, 100)
    length = random.randint(50, 100)
    track = range(length)[1:-1]
    chargers = []
    for part in range(charger_count):
        first, last = [len(track) * n // charger_count for n in (part, part + 1)]
        chargers.append(random.choice(track[first:last]))
    free = [cell for cell in track if cell not in chargers]
    lots = {cell: random.randint(1, 9) for cell in sorted(random.sample(free, lot_count))}
    position, energy, load, delivered = 0, full, 0, 0
    status, news = "playing", "${say("Take all the crates to the warehouse, then come home.", "Porte toutes les caisses à l'entrepôt, puis rentre au garage.")}"

    while status in ["playing", "recharge"]:
        print_the_track(position, lots, chargers, length)
        print(news)
        print(f"${say("Cell {position}, energy {energy}, aboard {load}, delivered {delivered}", "Case {position}, énergie {energy}, à bord {load}, livrées {delivered}")}")
        orders = read_orders(input("${say("f3 forward, b3 back, g12 go to, l load, u unload: ", "f3 avancer, b3 reculer, g12 aller à, l charger, u décharger : ")}"))
        news = "${say("That is not a line of orders.", "Ce n'est pas une ligne d'ordres.")}" if orders is None else ""
        for order, number in orders or []:
            end, crates = None, 0
            if order == "l":
                crates = crates_to_load(number, lots.get(position, 0), load, capacity)
            elif order == "u":
                crates = number or load
            else:
                end = destination(position, order, number, length)
            if (end is None and crates == 0) or (order == "u" and crates > load):
                news = "${say("That order is impossible.", "Cet ordre est impossible.")}"
                break
            if end is not None:
                position, energy = travel(position, end, energy, load, capacity, move_cost)
                cut_short = position != end
            else:
                cut_short = energy < crane_cost
            if crates > 0 and not cut_short:
                energy -= crane_cost
                if order == "u":
                    lots, arrived = unload(crates, position, lots, length)
                    load, delivered = load - crates, delivered + arrived
                else:
                    load += crates
                    lots[position] -= crates
                    lots = {cell: count for cell, count in lots.items() if count > 0}
            energy = round(energy, 6)
            status = after_order(position, energy, load, lots, chargers, cut_short)
            if status == "recharge":
                energy = full
            if cut_short or status in ["won", "lost"]:
                break
    print_the_track(position, lots, chargers, length)
    print("${say("You win!", "Gagné !")}" if status == "won" else "${say("Out of energy: you lose.", "Panne d'énergie : perdu.")}")
`;
