// The workshop's front page: all that can be programmed, and how far the visitor has come.

import type { VNode } from "preact";
import { formatNumber } from "../../../../common/format";
import type { InputFile } from "../../../../common/input-files";
import type { Language } from "../../../../common/language";
import { hasLevels, type GameWithLevels } from "../../../../games/core/definition";
import { levelTitle } from "../../../../games/core/levels/words";
import { textOf } from "./text-file";
import { GameArt } from "../../play/views";
import { go } from "../../shell/router";
import { store } from "../../storage/store";
import { useDrops } from "../../ui/drop-zone";
import { chosenFiles } from "../../ui/dropped-files";
import { FileButton } from "../../ui/file-button";
import { Icon } from "../../ui/icon";
import { notify } from "../../ui/notices";
import { Stars } from "../../ui/stars";
import { unbroken } from "../../ui/typography";
import { COURSE } from "./course";
import { MyPrograms } from "./my-programs";
import { openFile } from "./opening";
import { addressOf, levelId, placeAt, PROGRAMMABLE, stepId } from "./places";
import { readResults } from "./results";
import { WORKSHOP_WORDS } from "./words";

import "./map.css";

/** The course, the levels, the bots and the visitor's programs. All are open, so a teacher can set any. */
export function WorkshopMap({ lang }: { lang: Language }): VNode {
  const words = WORKSHOP_WORDS[lang];
  const results = readResults(store);
  const next = COURSE.find((step) => !results[stepId(step)]?.isDone);
  useDrops(openPrograms);
  return (
    <div class="workshop-map">
      <section>
        <h2>{words.course}</h2>
        <p class="soft">{words.courseNote}</p>
        <ol class="workshop-steps">
          {COURSE.map((step, i) => {
            const isDone = results[stepId(step)]?.isDone;
            return (
              <li>
                <a
                  class={step === next ? "button primary" : "button"}
                  href={addressOf(stepId(step))}
                  data-done={isDone}
                >
                  <span class="workshop-number">{isDone ? <Icon name="check" /> : i + 1}</span>
                  <span>
                    {unbroken(step.title[lang] ?? "")} <small>{step.topic[lang]}</small>
                    {isDone && <span class="sr-only"> {words.passed}</span>}
                  </span>
                </a>
              </li>
            );
          })}
        </ol>
      </section>
      <section>
        <h2>{words.bots}</h2>
        <div class="workshop-bots">
          {PROGRAMMABLE.map((game) => {
            const mean = results[game.rules.name]?.mean;
            return (
              <a class="button" href={addressOf(game.rules.name)}>
                <span class="banner">
                  <GameArt game={game} />
                </span>
                <span>
                  {game.words[lang].title}{" "}
                  {mean !== undefined && (
                    <small>{unbroken(words.lastMean(formatNumber(mean, lang, 1)))}</small>
                  )}
                </span>
              </a>
            );
          })}
        </div>
      </section>
      {PROGRAMMABLE.filter(hasLevels).map((game) => (
        <section>
          <h2>{unbroken(words.levelsOf(game.words[lang].title))}</h2>
          <ol class="workshop-levels">
            {game.levels.shipped.map((level, i) => {
              const title = levelTitle(game.levels, level, lang);
              return (
                <li>
                  <a class="button" href={addressOf(levelId(game, level))} title={title}>
                    <span aria-hidden="true">{i + 1}</span>
                    <span class="sr-only">{title}</span>
                    <Stars count={results[levelId(game, level)]?.stars ?? 0} />
                  </a>
                </li>
              );
            })}
          </ol>
          <FileButton
            onFiles={(files) =>
              chosenFiles(files).forEach((file) => void openLevelFile(game, file))
            }
          >
            <Icon name="open" />
            {words.openLevel}
          </FileButton>
        </section>
      ))}
      <section>
        <h2>{words.programs}</h2>
        <MyPrograms lang={lang} />
        <FileButton onFiles={(files) => openPrograms(chosenFiles(files))}>
          <Icon name="open" />
          {words.openFile}
        </FileButton>
      </section>
    </div>
  );
}

function openPrograms(files: readonly InputFile[]): void {
  for (const file of files) void openFile(file);
}

async function openLevelFile({ rules }: GameWithLevels, file: InputFile): Promise<void> {
  const text = await textOf(file);
  const place = text.ok ? placeAt([rules.name], new URLSearchParams({ level: text.value })) : text;
  if (place.ok) go(addressOf(place.value.id));
  else notify((lang) => place.error.message[lang]);
}
