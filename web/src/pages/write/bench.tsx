import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Finding } from "../../../../classroom/verdict";
import type { Language } from "../../../../common/language";
import type { Work } from "../../../../exercises/functions/calling";
import type { FunctionsExercise } from "../../../../exercises/functions/exercise";
import { judgeFunctions } from "../../../../exercises/functions/judge";
import { isUnwritten, type FunctionReason } from "../../../../exercises/functions/reason";
import { SETS } from "../../../../exercises/functions/sets";
import { starterOf } from "../../../../exercises/functions/starter";
import type { Lit } from "../../coding/lit-line";
import { PythonEditor } from "../../coding/python-editor";
import { openSandbox } from "../../sandbox";
import { useDrops } from "../../ui/drop-zone";
import { Icon } from "../../ui/icon";
import { unbroken } from "../../ui/typography";
import { Files } from "./files";
import { Handout } from "./handout";
import { useKeptSource } from "./kept-source";
import { OwnGame } from "./own-game";
import { Playing } from "./playing";
import { WORDS } from "./words";

interface Checked {
  readonly source: string;
  readonly findings: readonly Finding<FunctionReason>[];
}

/** The handout beside the editor or, in their place, the game on the pupil's rules. */
export function Bench({ exercise, lang }: { exercise: FunctionsExercise; lang: Language }): VNode {
  const words = WORDS[lang];
  const starter = useMemo(() => starterOf(exercise, lang), [exercise, lang]);
  const kept = useKeptSource(exercise.game, starter);
  const { source } = kept;
  const [sandbox] = useState(() => openSandbox());
  const [game] = useState(() => new OwnGame(exercise.game));
  const [checked, setChecked] = useState<Checked>();
  const [activity, setActivity] = useState<"checking" | "failed" | "playing" | "files">();
  const [lit, setLit] = useState<Lit>();
  const latest = useRef<Work>(null);
  useDrops((files) => void kept.openFile(files));

  async function check(thenPlay = false): Promise<void> {
    setActivity("checking");
    const work = (latest.current = { sandbox, source });
    const { functions } = SETS[exercise.game];
    const findings = await judgeFunctions(work, functions, "practice").catch(() => undefined);
    // Another file has been opened meanwhile.
    if (latest.current !== work) return;
    const broken = findings?.map(({ reason }) => reason).find((one) => one.code === "unloadable");
    if (findings) setChecked({ source, findings });
    if (broken && "line" in broken.failure)
      setLit({ line: broken.failure.line ?? 1, isFault: true });
    const plays = thenPlay && findings && !broken;
    if (plays)
      game.use(
        work,
        findings.filter(({ reason }) => isUnwritten(reason)).map(({ id }) => id),
      );
    const next = plays ? "playing" : findings ? undefined : "failed";
    setActivity((now) => (now === "files" ? now : next));
  }

  useLayoutEffect(() => () => sandbox.close(), []);
  useLayoutEffect(() => void check(), [kept.openings]);

  function showCode(name: string): void {
    const line = 1 + source.split("\n").findLastIndex((text) => text.startsWith(`def ${name}(`));
    setLit(line > 0 ? { line } : undefined);
  }

  function leaveGame(name?: string): void {
    setActivity(undefined);
    if (name) showCode(name);
  }

  const isChecking = activity === "checking";
  const marked = checked?.findings.filter((one) => exercise.checks.some(({ id }) => id === one.id));
  const right = marked?.filter(({ verdict }) => verdict === "pass").length ?? 0;
  const score =
    checked?.source === source ? words.score(right, exercise.checks.length) : words.changed;
  const status = isChecking ? words.checking : activity === "failed" ? words.noPython : score;
  return (
    <>
      {activity === "playing" && <Playing game={game} lang={lang} onLeave={leaveGame} />}
      <div class="write-bench" hidden={activity === "playing"}>
        <Handout
          {...{ exercise, lang, source }}
          findings={checked?.findings ?? []}
          isHidden={activity === "playing"}
          onOpen={showCode}
        />
        <section
          class="write-code panel"
          onKeyDown={({ key, ctrlKey, metaKey }) =>
            key === "Enter" && (ctrlKey || metaKey) && !isChecking && void check()
          }
        >
          <div class="write-tools row">
            <button class="button primary" disabled={isChecking} onClick={() => void check()}>
              <Icon name="check" /> {words.check}
            </button>
            <button class="button" disabled={isChecking} onClick={() => void check(true)}>
              <Icon name="play" /> {words.play}
            </button>
            <button class="button" onClick={() => setActivity("files")}>
              <Icon name="download" /> {words.files.title}
            </button>
            <b role="status">{unbroken(status)}</b>
          </div>
          <PythonEditor
            key={kept.openings}
            {...{ source, lang, lit }}
            onChange={(text) => {
              setLit(undefined);
              kept.type(text);
            }}
          />
        </section>
      </div>
      {activity === "files" && (
        <Files {...{ kept, starter, lang }} onClose={() => setActivity(undefined)} />
      )}
    </>
  );
}
