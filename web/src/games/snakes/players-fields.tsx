import type { VNode } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { readSetting } from "../../../../games/core/settings";
import { ANIMALS, animalsOf, MAX_NAME, type Animal } from "../../../../games/snakes/rules/seats";
import { SETTINGS } from "../../../../games/snakes/rules/settings";
import type { FieldsProps } from "../view";
import { Pawn } from "./pieces";
import { BOARD_WORDS } from "./words";

import "./players.css";

/** On the start screen, a name and an animal for each player. */
export function PlayersFields({ given, lang, change }: FieldsProps): VNode {
  const words = BOARD_WORDS[lang];
  const id = useId();
  const players = Number(readSetting(SETTINGS.players, given.players) ?? SETTINGS.players.default);
  const animals = animalsOf({ players, animals: String(given.animals ?? "") });
  const typed = String(given.names ?? "").split(/[,;]/);
  const names = animals.map((_, player) => typed[player] ?? "");

  const setNames = (all: string[]): void =>
    change({ names: all.join().replace(/,+$/, "") || undefined });
  // A player who takes another's animal leaves them their own.
  const take = (player: number, wanted: Animal): void => {
    const swap = (animal: Animal, i: number): Animal | undefined =>
      i === player ? wanted : animal === wanted ? animals[player] : animal;
    change({ animals: animals.map(swap).join() });
  };
  // Those who have left the table take their names and animals with them.
  useLayoutEffect(() => {
    setNames(names);
    if (given.animals) change({ animals: animals.join() });
  }, [players]);

  return (
    <fieldset class="snakes-players">
      <legend>{words.who}</legend>
      {animals.map((chosen, player) => (
        <div class="field">
          <input
            aria-label={words.player(player)}
            placeholder={words.player(player)}
            value={names[player]}
            maxLength={MAX_NAME}
            autocomplete="off"
            onInput={({ currentTarget }) =>
              setNames(names.with(player, currentTarget.value.replace(/[,;]/g, "")))
            }
          />
          <div role="radiogroup" aria-label={words.animalOf(words.player(player))}>
            {ANIMALS.map((animal) => (
              <label title={words.animals[animal]}>
                <input
                  type="radio"
                  name={`${id}-${player}`}
                  aria-label={words.animals[animal]}
                  checked={animal === chosen}
                  onChange={() => take(player, animal)}
                />
                <svg viewBox="2 -18 96 84" aria-hidden="true">
                  <Pawn animal={animal} />
                </svg>
              </label>
            ))}
          </div>
        </div>
      ))}
    </fieldset>
  );
}
