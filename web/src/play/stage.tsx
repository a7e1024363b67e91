// The layout that playing and watching share: the board, what was last said, controls and the log.

import type { ComponentChildren, VNode } from "preact";
import { useCallback, useRef } from "preact/hooks";
import type { GameDefinition } from "../../../games/core/definition";
import { levelText } from "../../../games/core/levels/text";
import type { Language } from "../../../common/language";
import { ask } from "../engine/client";
import { useRoom } from "../games/room";
import type { GameView, ViewProps } from "../games/view";
import { isCramped, reducedMotion } from "../shell/preferences";
import { useWatched } from "../storage/watched";
import { Icon } from "../ui/icon";
import { releaseFocus } from "../ui/keys";
import { NO_STRAY_TAPS } from "../ui/taps";
import { unbroken } from "../ui/typography";
import { memo } from "../ui/memo";
import { LevelCaption } from "./level-caption";
import type { LogEntry, Scene } from "./scene";
import { GAME_WORDS } from "./words";

import "./stage.css";

interface StageProps {
  readonly game: GameDefinition;
  readonly view: GameView;
  readonly scene: Scene;
  readonly lang: Language;
  /** With none, the board takes no move. */
  readonly play?: ViewProps["play"];
  readonly hint?: unknown;
  readonly draft?: string;
  /** Whether moves follow each other too fast to be read out. */
  readonly isQuiet?: boolean;
  /** A button beside the message. */
  readonly action?: ComponentChildren;
  /** The controls. */
  readonly children: ComponentChildren;
}

const NO_MOVE: ViewProps["play"] = () => ({ played: [] });

/** A game on show. It fills its parent, which must have a height. */
export function Stage(props: StageProps): VNode {
  const { game, view, scene, lang, play, hint, draft } = props;
  const { state, played, beat, message, log } = scene;
  const { settings } = useRef(state).current;
  const analyse = useCallback(() => ask("analyse", game.rules.name, settings), [game, settings]);
  // With no row to spare, a level's caption stands where the messages will, until the first one.
  const isTight = useWatched(isCramped);
  const caption = levelText(settings) && <LevelCaption {...{ game, settings, lang }} />;
  const isUntold = log.length === 0 && message.kind === "story";
  return (
    <div class={isTight ? "stage tight" : "stage"} {...NO_STRAY_TAPS} onClick={releaseFocus}>
      {!isTight && caption}
      <div class="stage-grid">
        <div class="board-box">
          <view.Board
            {...{ state, played, beat, lang, hint, draft, analyse }}
            canPlay={play !== undefined}
            play={play ?? NO_MOVE}
            reducedMotion={useWatched(reducedMotion)}
          />
        </div>
        <div class={`message ${message.kind}`}>
          {message.kind !== "story" && <Icon name={message.kind === "hint" ? "hint" : "warning"} />}
          <div
            class="message-text"
            role="status"
            aria-live={props.isQuiet ? "off" : "polite"}
            tabIndex={0}
          >
            {isTight && isUntold && caption}
            {/* A new element each time, so that the same words are read out again. */}
            <p key={message.id}>
              {unbroken(message.lines[lang].join(" "))}
              {message.kind === "story" && (
                <span class="sr-only"> {game.words[lang].describe(state).join(" ")}</span>
              )}
            </p>
          </div>
          {props.action}
        </div>
        <div class="stage-controls">{props.children}</div>
        <LogPanel log={log} lang={lang} />
      </div>
    </div>
  );
}

interface LogProps {
  readonly log: readonly LogEntry[];
  readonly lang: Language;
}

/** A small screen has no room for the log, and is spared the work of keeping it up. */
function LogPanel({ log, lang }: LogProps): VNode {
  const panel = useRef<HTMLDivElement>(null);
  const hasRoom = Boolean(useRoom(panel)?.width);
  return (
    <div class="stage-log panel" ref={panel}>
      <h2>{GAME_WORDS[lang].log}</h2>
      {hasRoom && <Log log={log} lang={lang} />}
    </div>
  );
}

/** What has happened, the latest first. */
export function Log({ log, lang }: LogProps): VNode {
  const words = GAME_WORDS[lang];
  if (log.length === 0) return <p class="soft">{words.emptyLog}</p>;
  return (
    <ol class="log" tabIndex={0} aria-label={words.log}>
      {log.toReversed().map(({ id, lines }) => (
        <Entry key={id} lines={lines[lang]} />
      ))}
    </ol>
  );
}

const Entry = memo(function Entry({ lines }: { lines: readonly string[] }): VNode {
  return <li>{unbroken(lines.join("\n"))}</li>;
});
