import type { VNode } from "preact";
import type { Language } from "../../../../games/core/language";
import { DALEKS_WORDS } from "../../../../games/daleks";
import { formatMove } from "../../../../games/daleks/rules/commands";
import { hasSafeTeleport, isLevel } from "../../../../games/daleks/rules/placement";
import { VARIANTS } from "../../../../games/daleks/rules/settings";
import type { DaleksMove, DaleksState } from "../../../../games/daleks/rules/types";
import { keepFocus } from "../../shell/keys";
import { memo } from "../../ui/memo";
import { heading } from "./camera";
import { ICONS } from "./icons";
import { angleOf, isThreatened, type Step } from "./steps";
import { FIELD_WORDS } from "./words";

interface ControlsProps {
  readonly state: DaleksState;
  readonly steps: readonly Step[];
  readonly lang: Language;
  readonly canPlay: boolean;
  readonly showsSafe: boolean;
  readonly hint: DaleksMove | undefined;
  readonly onMove: (move: DaleksMove) => void;
}

/** The nine steps, laid out as on a keypad. */
export function Pad(props: ControlsProps): VNode {
  const words = FIELD_WORDS[props.lang];
  return (
    <div class="daleks-pad" role="group" aria-label={words.pad}>
      {props.steps.map(({ direction, to, verdict }) => {
        const isTold = verdict === "blocked" || props.showsSafe;
        const name = words.directions[direction];
        return (
          <button
            {...moveButton(props, { type: "step", direction }, verdict !== "blocked")}
            data-verdict={isTold && props.canPlay ? verdict : undefined}
            aria-label={isTold ? `${name} (${words.verdicts[verdict]})` : name}
          >
            <Outline
              icon={direction === 5 ? "wait" : "arrow"}
              angle={angleOf(heading(props.state.field.doctor, to))}
            />
            {isTold && props.canPlay && verdict === "deadly" && <Outline icon="cross" />}
          </button>
        );
      })}
    </div>
  );
}

/** Teleport, zap and hold, with what is left of each. */
export function Tools(props: ControlsProps): VNode {
  const { state, lang } = props;
  const { labels } = DALEKS_WORDS[lang];
  const isClose = isThreatened(props.steps);
  const tool = (type: "teleport" | "zap" | "hold", isReady: boolean, stock?: VNode): VNode => (
    <button {...moveButton(props, { type }, isReady)} title={labels[type]}>
      <Outline icon={type} />
      <span class="daleks-name">{labels[type]}</span>
      {stock}
    </button>
  );
  const teleports = hasSafeTeleport(state)
    ? badge(state.safeTeleports ?? "∞", state.safeTeleports === null ? "" : labels.safeTeleports)
    : badge("!", FIELD_WORDS[lang].risky, "daleks-stock daleks-risky");
  const hasZappers = state.zappers > 0 || VARIANTS[state.settings.rules].zappersPerWave > 0;
  return (
    <div class="daleks-tools">
      {!isLevel(state) && tool("teleport", true, teleports)}
      {hasZappers &&
        tool("zap", isClose && state.zappers > 0, badge(state.zappers, labels.zappers))}
      {tool("hold", !isClose)}
    </div>
  );
}

interface SwitchProps {
  readonly icon: keyof typeof ICONS;
  readonly label: string;
  readonly isOn: boolean;
  readonly onFlip: () => void;
}

/** A way of looking at the field, which is on or off. */
export function Switch({ icon, label, isOn, onFlip }: SwitchProps): VNode {
  return (
    <button type="button" class="button" aria-pressed={isOn} title={label} onClick={onFlip}>
      <Outline icon={icon} />
      <span class="daleks-name">{label}</span>
    </button>
  );
}

/** A move that is not ready can still be asked for: the page then says why it is refused. */
function moveButton(props: ControlsProps, move: DaleksMove, isReady: boolean): object {
  const command = formatMove(move);
  const isHinted = props.hint !== undefined && formatMove(props.hint) === command;
  return {
    type: "button",
    class: isHinted ? "button hinted" : "button",
    "data-move": command,
    "aria-disabled": !props.canPlay || !isReady,
    onMouseDown: keepFocus,
    onClick: () => props.onMove(move),
  };
}

function badge(figure: number | string, meaning: string, look = "daleks-stock"): VNode {
  return (
    <b class={look} title={meaning}>
      <span class="sr-only"> {meaning} </span>
      {figure}
    </b>
  );
}

const Outline = memo(function Outline({
  icon,
  angle = 0,
}: {
  icon: keyof typeof ICONS;
  angle?: number;
}): VNode {
  return (
    <svg class={`daleks-icon daleks-icon-${icon}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[icon]} transform={`rotate(${angle} 12 12)`} />
    </svg>
  );
});
