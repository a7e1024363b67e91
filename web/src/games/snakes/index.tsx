import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Language } from "../../../../common/language";
import { SNAKES_WORDS } from "../../../../games/snakes";
import { current, itemsOf } from "../../../../games/snakes/rules/circular-list";
import { animalsOf, type Animal } from "../../../../games/snakes/rules/seats";
import { winnerOf } from "../../../../games/snakes/rules/turn";
import type { Snakes } from "../../../../games/snakes/rules/types";
import { useKeys } from "../../ui/keys";
import { Icon, type IconName } from "../../ui/icon";
import { memo } from "../../ui/memo";
import { totalTime, useFrameIndex } from "../frames";
import { useRoom } from "../room";
import type { GameView, ViewProps } from "../view";
import { framesOf, type Frame } from "./animation";
import { Finale } from "./finale";
import { cameraOn, gridOf, isHuge } from "./layout";
import { Odds } from "./odds";
import { badgeOf, Die, Pawn } from "./pieces";
import { PlayersFields } from "./players-fields";
import { Scene } from "./scene";
import { BOARD_WORDS } from "./words";

import "./board.css";
import "./snakes.css";

/** Snakes and ladders, drawn. */
export const view: GameView<Snakes> = {
  Board,
  Finale,
  own: { settings: ["names", "animals"], Fields: PlayersFields },
  turnOf: (state) => current(state.players).name,
  howTo: { en: BOARD_WORDS.en.howTo, fr: BOARD_WORDS.fr.howTo },
  keys: { en: BOARD_WORDS.en.keys, fr: BOARD_WORDS.fr.keys },
  duration: (played) => totalTime(framesOf(played)),
};

function Board(props: ViewProps<Snakes>): VNode {
  const { state, played, beat, lang, canPlay, reducedMotion } = props;
  const words = BOARD_WORDS[lang];
  const { settings } = state;
  const plan = settings.board;
  const nameOf = (player: number): string => SNAKES_WORDS[lang].player(settings, player);
  const [showsOdds, setShowsOdds] = useState(false);
  const [isFar, setFar] = useState(false);

  const frames = useMemo(() => framesOf(played), [played]);
  const index = useFrameIndex(frames);
  const frame = reducedMotion ? undefined : frames[index];
  // With no motion to follow, the last snake or ladder stays lit.
  const taken = (reducedMotion ? frames : [frame]).find(isJump);
  const tiles = itemsOf(state.players).map(({ name, position }) =>
    name === frame?.player ? frame.to : position,
  );
  const toPlay = current(state.players).name;
  const active = frame?.player ?? toPlay;
  const rolled = played.at(-1)?.events.find((event) => event.type === "roll")?.value;

  const stage = useRef<HTMLDivElement>(null);
  const room = useRoom(stage);
  const grid = gridOf(plan.lastTile);
  const canZoom = room !== undefined && isHuge(grid, room);
  const camera = room && cameraOn(grid, room, canZoom && !isFar ? tiles[active] : undefined);

  const roll = (): void => {
    if (canPlay) props.play("roll");
  };
  useKeys((key, event) => {
    if (props.isBare) return false;
    const actions: Record<string, (() => void) | false> = {
      ...(canPlay && { " ": roll, Enter: roll, r: roll }),
      o: () => setShowsOdds(true),
      v: canZoom && (() => setFar(!isFar)),
    };
    const action = actions[key];
    // A key that is held down would play everyone's turn.
    if (action && !event.repeat) action();
    return Boolean(action);
  });

  const invitation = winnerOf(state) === null ? words.roll : words.wins;
  const shout = frame && frame.act !== "roll" && frame.act !== "hop" && words.shouts[frame.act];
  const label = `${words.board(plan.lastTile)} ${SNAKES_WORDS[lang].describe(state).join(" ")}`;
  return (
    <div class="snakes">
      <div class="snakes-stage" ref={stage} role="img" aria-label={label}>
        {camera && <Scene {...{ plan, camera, tiles, active, frame, taken }} seats={settings} />}
        {shout && (
          <p
            class={`snakes-shout ${frame.act} ${frame.from > plan.lastTile / 2 ? "low" : ""}`}
            key={`${beat} ${index}`}
          >
            {shout}
          </p>
        )}
      </div>
      <ol class="snakes-seats" data-seats={tiles.length}>
        {animalsOf(settings).map((animal, player) => (
          <Seat
            {...{ animal, lang }}
            name={nameOf(player)}
            badge={badgeOf(settings, player)}
            tile={tiles[player] ?? 0}
            isActive={player === active}
          />
        ))}
      </ol>
      <div class="snakes-controls" hidden={props.isBare}>
        <button
          class="button primary snakes-roll"
          data-move="roll"
          aria-disabled={!canPlay}
          onClick={roll}
        >
          <span class={rolled ? "snakes-die rolled" : "snakes-die"} key={beat}>
            <svg viewBox="0 0 100 100" aria-hidden="true">
              <Die value={rolled} />
            </svg>
          </span>
          <span>
            <small>{nameOf(active)}</small>{" "}
            {frame && rolled ? <span class="snakes-result">{rolled}</span> : invitation}
          </span>
        </button>
        <Tool icon="chart" label={words.odds} onClick={() => setShowsOdds(true)} />
        {canZoom && (
          <Tool icon="whole" label={words.wholeBoard} isOn={isFar} onClick={() => setFar(!isFar)} />
        )}
      </div>
      {showsOdds && (
        <Odds
          {...{ plan, lang }}
          seats={settings}
          analyse={props.analyse}
          onClose={() => setShowsOdds(false)}
        />
      )}
    </div>
  );
}

function isJump(frame: Frame | undefined): boolean {
  return frame?.act === "ladder" || frame?.act === "snake";
}

interface SeatProps {
  readonly name: string;
  readonly animal: Animal;
  readonly badge: string;
  readonly tile: number;
  readonly isActive: boolean;
  readonly lang: Language;
}

const Seat = memo(function Seat({ name, animal, badge, tile, isActive, lang }: SeatProps): VNode {
  return (
    <li aria-current={isActive}>
      <svg viewBox="0 -14 100 120" aria-hidden="true">
        <Pawn {...{ animal, badge }} />
      </svg>
      <span class="snakes-name">{name}</span>
      <span class="sr-only">, {SNAKES_WORDS[lang].labels.tile} </span>
      <b>{tile}</b>
    </li>
  );
});

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  readonly isOn?: boolean;
  onClick(): void;
}

function Tool({ icon, label, isOn, onClick }: ToolProps): VNode {
  return (
    <button class="button snakes-tool" data-control={icon} aria-pressed={isOn} onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
