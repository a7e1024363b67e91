import { FIRST_INVENTORY, HERO, TIERS } from "../../../games/dungeon/rules/figures";
import type { Say } from "../rule-function";
import { written } from "../values";

/** The part of the starter that plays the game. */
export const consoleLoop = (say: Say): string => `
def choose_an_action(fight, potions):
    import random

    while fight["enemy_hp"] > 0:
        print(f"${say("You: {fight['hp']} HP. Enemy: {fight['enemy_hp']} HP.", "Toi : {fight['hp']} PV. Ennemi : {fight['enemy_hp']} PV.")}")
        answer = input("${say("0 attack, 1 heal, 2 support, l potions: ", "0 attaque, 1 soin, 2 soutien, l potions : ")}").strip().lower()
        if answer in ["0", "2"] or (answer == "1" and heal(fight["hp"], fight["wait"])):
            return answer
        if answer == "l":
            print(potions, "${say("Type a name to drink it.", "Tape un nom pour boire.")}")
            continue
        drunk = potions.get(answer) and drink(answer, dict(fight), random.randint(1, 4))
        if drunk:
            potions[answer] -= 1
            fight.update(drunk)
        else:
            print("${say("You cannot do that now.", "C'est impossible pour l'instant.")}")


def fight_the_enemy(tier, fight, potions):
    import random

    turn, supports, stunned = 1, 0, False
    while fight["hp"] > 0:
        action = None if stunned else choose_an_action(fight, potions)
        if action == "0":
            damage = attack_damage(tier, supports, fight["attack"], random.randint(1, 100))
            fight["enemy_hp"] -= damage
            print(f"${say("You deal {damage} damage.", "Tu infliges {damage} dégâts.")}")
        if action == "2":
            supports += 1
        if action == "1":
            fight["hp"], fight["wait"] = heal(fight["hp"], fight["wait"])
        elif (action or stunned) and fight["wait"] > 0:
            fight["wait"] -= 1
        if fight["enemy_hp"] <= 0:
            return
        draws = random.randint(1, 100), random.randint(80, 120), random.randint(1, 100)
        hp, stunned = enemy_attack(tier, fight["hp"], fight["defence"], *draws)
        print(f"${say("You lose {fight['hp'] - hp} HP.", "Tu perds {fight['hp'] - hp} PV.")}", "${say("You are stunned!", "Le coup t'étourdit !")}" if stunned else "")
        fight["hp"] = hp
        fight["enemy_hp"] = regenerate(tier, turn, fight["enemy_hp"])
        turn += 1


def play_in_console():
    name = input("${say("Your name? ", "Ton nom ? ")}")
    potions = ${written(FIRST_INVENTORY)}
    fight = {"hp": ${HERO.maxHp}, "wait": 0}
    for tier in range(1, ${TIERS + 1}):
        print(f"--- ${say("Tier {tier}", "Palier {tier}")} ---")
        fight.update(attack=False, defence=False, enemy_hp=full_hp(tier))
        fight_the_enemy(tier, fight, potions)
        if fight["hp"] <= 0:
            print("Game Over")
            return
    print(f"${say("{name} has beaten the boss!", "{name} a vaincu le boss !")}")
`;
