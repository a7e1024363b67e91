// A replay as a strip of film, and as a board that plays it. CSS moves the board, so that a report
// needs no script.

import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { formatNumber } from "../../common/format";
import type { Language } from "../../common/language";
import { isButton, type TimedAction } from "../../microbit/board/action";
import { SIZE } from "../../microbit/board/bitmap";
import { commandOf } from "../../microbit/board/commands";
import { pressesOf, type Replay } from "../../microbit/watch/replay";
import { shotsOf, storyOf, type Column, type Shot } from "./film";
import { REPORT_WORDS } from "./words";

/** The most steps on a strip. It keeps the last ones, where the fault shows. */
const MAX_STEPS = 36;

/** A press stays lit at least this long, in ms, so that it can be seen. */
const LIT_FOR = 250;

const ROWS = [...Array(SIZE).keys()];

interface Props {
  readonly replay: Replay;
  readonly lang: Language;
}

/** What was done and what the LEDs showed. */
export function ReplayView({ replay, lang }: Props): VNode {
  const words = REPORT_WORDS[lang].replay;
  const story = storyOf(replay);
  return (
    <div class="marks-replay">
      <Player replay={replay} lang={lang} />
      <ol class="marks-film" aria-label={words.film}>
        {story.length > MAX_STEPS && <li class="marks-soft">…</li>}
        {story.slice(-MAX_STEPS).map((step) => (
          <li>
            {"type" in step ? (
              <Done action={step} lang={lang} />
            ) : (
              <Shown shot={step} lang={lang} />
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Done({ action, lang }: { action: TimedAction; lang: Language }): VNode {
  const isPress = action.type === "press" && isButton(action.contact) && !action.board;
  const name = isPress ? [...action.contact].join("+") : commandOf(action, lang);
  return <b class="marks-press">{name}</b>;
}

function Shown({ shot, lang }: { shot: Shot; lang: Language }): VNode {
  const { columns, duration } = shot;
  const words = REPORT_WORDS[lang].replay;
  return (
    <>
      <svg
        class="marks-leds"
        viewBox={`-1 -1 ${columns.length + 1} ${SIZE + 1}`}
        style={{ width: `${(columns.length + 1) * (columns.length > SIZE ? 4 : 6)}px` }}
        role="img"
        aria-label={columns.length > SIZE ? words.text : words.picture}
      >
        <DarkLeds width={columns.length} />
        <path class="marks-lit" d={pathOf(columns)} />
      </svg>
      {columns.length === SIZE && <small>{formatNumber(duration / 1000, lang, 1)} s</small>}
    </>
  );
}

function Player({ replay, lang }: Props): VNode {
  const words = REPORT_WORDS[lang].replay;
  const name = `marks-${useId()}`;
  const shots = shotsOf(replay);
  const moments = shots.flatMap((shot) => [...shot.moments, ...Array<undefined>(SIZE - 1)]);
  const moves = moments.flatMap((at, x): Keyframe[] => {
    return at === undefined ? [] : [[at, `translate:${-x}px`]];
  });
  const css = [
    keyframes(name, moves, replay),
    ...["A", "B"].map((button) => keyframes(name + button, lightsOf(replay, button), replay)),
  ];
  return (
    <div class="marks-player" style={{ "--duration": `${replay.duration + LIT_FOR}ms` }}>
      <style>{css.join("")}</style>
      <input type="checkbox" id={`${name}-play`} class="marks-play" />
      <label for={`${name}-play`}>{words.play(Math.ceil(replay.duration / 1000))}</label>
      <input type="checkbox" id={`${name}-fast`} class="marks-fast" />
      <label for={`${name}-fast`}>{words.fast}</label>
      <svg viewBox="-5 -1.5 14 7.5" aria-hidden="true">
        <rect class="marks-board" x="-5" y="-1.5" width="14" height="7.5" rx="1" />
        {["A", "B"].map((button, i) => (
          <g transform={`translate(${i * 9.6 - 2.8} 2)`}>
            <circle class="marks-moving marks-key" r="1.3" style={{ "--moves": name + button }} />
            <text y="0.55">{button}</text>
          </g>
        ))}
        <DarkLeds width={SIZE} />
        <svg x="-0.5" y="-0.5" width={SIZE} height={SIZE} viewBox={`-0.5 -0.5 ${SIZE} ${SIZE}`}>
          <path
            class="marks-moving marks-lit"
            style={{ "--moves": name }}
            d={pathOf(shots.flatMap(({ columns }) => columns))}
          />
        </svg>
        <path class="marks-time" d="M-4 5.3H8" pathLength={1} />
      </svg>
    </div>
  );
}

function DarkLeds({ width }: { width: number }): VNode {
  return <path class="marks-dark" d={ROWS.map((y) => `M0 ${y}h${width - 0.5}`).join("")} />;
}

/** A dot for each lit LED: a line of no length, with round ends. */
function pathOf(columns: readonly Column[]): string {
  const dots = columns.flatMap((column, x) => {
    return ROWS.filter((y) => (column >> y) & 1).map((y) => `M${x} ${y}h0`);
  });
  return dots.join("");
}

type Keyframe = readonly [at: number, style: string];

function lightsOf({ actions }: Replay, button: string): Keyframe[] {
  return pressesOf(actions)
    .filter((press) => press.button.includes(button))
    .flatMap(({ at, hold }): Keyframe[] => [
      [at, "fill:gold"],
      [at + Math.max(hold, LIT_FOR), "fill:white"],
    ]);
}

function keyframes(name: string, frames: readonly Keyframe[], { duration }: Replay): string {
  const held: Keyframe[] = frames.slice(-1).map(([, style]) => [Infinity, style]);
  const steps = [...frames, ...held].map(([at, style]) => {
    return `${formatNumber(Math.min(100, (100 * at) / (duration + LIT_FOR)), "en")}%{${style}}`;
  });
  return `@keyframes ${name}{${steps.join("")}}`;
}
