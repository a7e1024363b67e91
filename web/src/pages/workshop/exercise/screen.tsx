// A teacher's game exercise, as a pupil does it: one program, on the games of one check at a time.

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Language, Translated } from "../../../../../common/language";
import { explainExerciseProblem } from "../../../../../exercises/format/problem-words";
import {
  pupilsCopy,
  taskOf,
  type GameCheck,
  type GameExercise,
} from "../../../../../exercises/games/exercise";
import { parseGameExercise } from "../../../../../exercises/games/read";
import { sayKeptBack } from "../../../../../exercises/kept-back-words";
import { GameVerdicts } from "../../../exercises/game-verdicts";
import { CARRIED_KEY, carriedText } from "../../../exercises/link";
import { parseAddress } from "../../../shell/address";
import type { PageProps } from "../../../shell/page";
import { SITE_WORDS } from "../../../shell/words";
import { Dialog } from "../../../ui/dialog";
import { Trouble, Waiting } from "../../../ui/guard";
import { Icon } from "../../../ui/icon";
import { useLoaded } from "../../../ui/loaded";
import { Bench } from "../bench";
import { EXERCISE_PLACE } from "../places";
import { playerOf } from "../python";

import "./screen.css";

const en = {
  which: "What to work on",
  check: "Check my program",
  watch: "Open this game",
  note: "Your teacher may also mark your program on games that you have not seen.",
};

const WORDS: Translated<typeof en> = {
  en,
  fr: {
    which: "Sur quoi travailler",
    check: "Vérifier mon programme",
    watch: "Ouvrir cette partie",
    note: "Ton professeur peut aussi corriger ton programme sur des parties que tu n'as pas vues.",
  },
};

/** The exercise that the address carries. */
export function ExerciseScreen({ query, lang }: Omit<PageProps, "path">): VNode {
  const { value: read, hasFailed } = useLoaded(async () => {
    const text = await carriedText(query);
    return text.ok ? parseGameExercise(text.value) : text;
  }, [query]);
  if (!read) return <Waiting hasFailed={hasFailed} />;
  if (!read.ok) {
    const { error } = read;
    return (
      <Trouble
        message={
          error.code === "cut" ? SITE_WORDS[lang].cutShort : explainExerciseProblem(error, lang)
        }
      />
    );
  }
  const id = `${EXERCISE_PLACE}?${new URLSearchParams({ [CARRIED_KEY]: query.get(CARRIED_KEY) ?? "" })}`;
  return <Solving id={id} exercise={pupilsCopy(read.value)} lang={lang} />;
}

/** The check that is on the bench, and one of its games to play at once. */
interface Focus {
  readonly check: GameCheck | undefined;
  readonly game?: number;
  /** Goes up at each turn, which opens the bench again. */
  readonly turn: number;
}

function Solving({
  id,
  exercise,
  lang,
}: {
  id: string;
  exercise: GameExercise;
  lang: Language;
}): VNode | null {
  const words = WORDS[lang];
  const { checks, keptBack } = exercise;
  const [{ check, game, turn }, setFocus] = useState<Focus>({ check: checks[0], turn: 0 });
  const [checked, setChecked] = useState<string>();
  const place = useMemo(
    () => check && { id, check: check.id, task: taskOf(exercise, check) },
    [turn],
  );
  // The address names the program that is being written, so the bench opens on that one again.
  const query = useMemo(() => parseAddress(location.hash).query, [turn]);
  if (!place) return null;

  function turnTo(check: GameCheck | undefined, game?: number): void {
    setChecked(undefined);
    setFocus({ check, game, turn: turn + 1 });
  }
  const tools = (source: string): VNode => (
    <div class="workshop-checks">
      {checks.length > 1 && (
        <select
          aria-label={words.which}
          value={place.check}
          onChange={({ currentTarget }) => turnTo(checks[currentTarget.selectedIndex])}
        >
          {checks.map(({ id, says }, i) => (
            <option value={id}>{`${i + 1}/${checks.length} · ${says[lang]}`}</option>
          ))}
        </select>
      )}
      <button class="button" onClick={() => setChecked(source)}>
        <Icon name="check" /> {words.check}
      </button>
    </div>
  );
  return (
    <>
      <Bench key={turn} {...{ place, query, lang, tools }} firstGame={game} />
      {checked !== undefined && (
        <Dialog title={words.check} onClose={() => setChecked(undefined)}>
          <GameVerdicts
            {...{ exercise, lang }}
            candidate={{ source: checked, play: playerOf(checked) }}
            watch={({ reason }, failed) =>
              reason.code === "played" &&
              reason.shown && (
                <div>
                  <button class="button" onClick={() => turnTo(failed, reason.shown?.index)}>
                    <Icon name="play" /> {words.watch}
                  </button>
                </div>
              )
            }
          />
          {keptBack && <p class="note">{sayKeptBack(keptBack, lang)}</p>}
          <p class="soft">{words.note}</p>
        </Dialog>
      )}
    </>
  );
}
