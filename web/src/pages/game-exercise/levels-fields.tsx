import type { VNode } from "preact";
import { inputProblem } from "../../../../common/input-file-words";
import { readAtMost } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import { decodeExactly } from "../../../../common/text";
import { GAME_LIMITS, type LevelsCheck } from "../../../../exercises/games/exercise";
import { titleOfLevel } from "../../../../exercises/games/words";
import type { Levels } from "../../../../games/core/levels/level";
import { levelArgument } from "../../../../games/core/levels/option";
import { levelProblem } from "../../../../games/core/levels/problem-words";
import { makeLevel } from "../../../../games/core/levels/text";
import { fileProblem } from "../../../../games/core/messages/files";
import { ask } from "../../engine/client";
import { OptionalNumber } from "../../exercises/fields";
import { levelShelf } from "../../storage/level-shelf";
import { chosenFiles } from "../../ui/dropped-files";
import { FileButton } from "../../ui/file-button";
import { Icon } from "../../ui/icon";
import { useSteady } from "../../ui/memo";
import { notify } from "../../ui/notices";
import { unbroken } from "../../ui/typography";
import { WORDS } from "./words";

interface Props {
  readonly check: LevelsCheck;
  readonly levels: Levels;
  readonly lang: Language;
  onChange(check: LevelsCheck): void;
}

/** The levels of a check: ours, those of the editor, or any from a file. */
export function LevelsFields({ check, levels, lang, onChange }: Props): VNode {
  const words = WORDS[lang];
  const groups = {
    [words.ourLevels]: levels.shipped.map(({ name }) => name),
    [words.myLevels]: levelShelf(levels)
      .list()
      .map(({ thing }) => makeLevel(levels, thing)),
  };
  const add = useSteady((level: string) =>
    onChange({ ...check, levels: [...new Set([...check.levels, level])] }),
  );

  /** A level of the teacher's own is searched first: one that cannot be won is turned away. */
  async function addOwn(text: string, file?: string): Promise<void> {
    const solved = await ask("solve", levels.game, text);
    if (solved.ok) add(levelArgument(levels, solved.value));
    else notify((lang) => levelProblem(levels, solved.error, lang, file));
  }
  async function addFile(chosen: File[]): Promise<void> {
    for (const file of chosenFiles(chosen)) {
      const bytes = await readAtMost(file, 1);
      if (!bytes.ok) return notify((lang) => inputProblem(bytes.error, file.path, lang));
      const text = decodeExactly(bytes.value, file.path);
      if (!text.ok) return notify((lang) => fileProblem(text.error, lang));
      await addOwn(text.value, file.path);
    }
  }
  function choose(select: HTMLSelectElement): void {
    const level = select.value;
    select.selectedIndex = 0;
    if (level.includes("\n")) void addOwn(level);
    else add(level);
  }

  return (
    <>
      <ul class="row game-exercise-levels" hidden={check.levels.length === 0}>
        {check.levels.map((level, i) => {
          const title = unbroken(titleOfLevel(levels, level, lang));
          return (
            <li class="chip">
              {title}
              <button
                class="button quiet"
                aria-label={words.remove(title)}
                onClick={() => onChange({ ...check, levels: check.levels.toSpliced(i, 1) })}
              >
                <Icon name="close" />
              </button>
            </li>
          );
        })}
      </ul>
      <div class="row" hidden={check.levels.length >= GAME_LIMITS.levels}>
        <select aria-label={words.addLevel} onChange={({ currentTarget }) => choose(currentTarget)}>
          <option value="">{words.addLevel}</option>
          {Object.entries(groups).map(([label, some]) => (
            <optgroup label={label} hidden={some.length === 0}>
              {some.map((level) => (
                <option value={level}>{titleOfLevel(levels, level, lang)}</option>
              ))}
            </optgroup>
          ))}
        </select>
        <FileButton onFiles={(files) => void addFile(files)}>
          <Icon name="open" /> {words.levelFile}
        </FileButton>
      </div>
      <div class="exercise-fields">
        <OptionalNumber
          label={words.overPar}
          value={check.overPar}
          placeholder={words.noLimit}
          {...{ min: 0, max: GAME_LIMITS.overPar }}
          onChange={(overPar) => onChange({ ...check, overPar })}
        />
        <OptionalNumber
          label={words.instructions}
          value={check.instructions}
          placeholder={words.noLimit}
          {...{ min: 1, max: GAME_LIMITS.instructions }}
          onChange={(instructions) => onChange({ ...check, instructions })}
        />
      </div>
    </>
  );
}
