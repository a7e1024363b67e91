import type { VNode } from "preact";
import type { Language } from "../../../../common/language";
import { DALEKS_WORDS } from "../../../../games/daleks";
import { formatMove } from "../../../../games/daleks/rules/commands";
import { neighbour, type Direction } from "../../../../games/daleks/rules/field";
import { hasSafeTeleport, isLevel } from "../../../../games/daleks/rules/placement";
import { VARIANTS } from "../../../../games/daleks/rules/settings";
import { zapVerdict } from "../../../../games/daleks/rules/steps";
import type { DaleksMove, DaleksState } from "../../../../games/daleks/rules/types";
import { memo } from "../../ui/memo";
import { ICONS } from "./icons";
import { angleOf, isThreatened, type Step } from "./steps";
import { FIELD_WORDS } from "./words";

const RISKY = "!";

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
export function Pad({ steps, lang, canPlay, showsSafe, hint, onMove }: ControlsProps): VNode {
  const hinted = hint && formatMove(hint);
  return (
    <div class="daleks-pad" role="group" aria-label={FIELD_WORDS[lang].pad}>
      {steps.map(({ direction, verdict }) => (
        <StepButton
          {...{ direction, lang, canPlay, hinted, onMove }}
          verdict={verdict === "blocked" || showsSafe ? verdict : undefined}
        />
      ))}
    </div>
  );
}

interface ButtonProps extends Pick<ControlsProps, "lang" | "canPlay" | "onMove"> {
  /** The command that a hint suggests. */
  readonly hinted: string | undefined;
}

const StepButton = memo(function StepButton(
  props: ButtonProps & { direction: Direction; verdict: Step["verdict"] | undefined },
): VNode {
  const { direction, verdict, canPlay } = props;
  const words = FIELD_WORDS[props.lang];
  const name = DALEKS_WORDS[props.lang].moveLabel({ type: "step", direction });
  return (
    <button
      {...moveButton(props, { type: "step", direction }, verdict !== "blocked")}
      data-verdict={canPlay ? verdict : undefined}
      aria-label={verdict ? `${name} (${words.verdicts[verdict]})` : name}
    >
      <Outline
        icon={direction === 5 ? "wait" : "arrow"}
        angle={angleOf(neighbour({ x: 0, y: 0 }, direction))}
      />
      {direction === 5 && <span class="daleks-name">{name}</span>}
      {canPlay && verdict === "deadly" && <Outline icon="cross" />}
    </button>
  );
});

/** Teleport, zap and hold, with what is left of each. */
export function Tools(props: ControlsProps): VNode {
  const { state, steps, lang, canPlay, showsSafe, hint, onMove } = props;
  const { labels } = DALEKS_WORDS[lang];
  const { zappers, safeTeleports } = state;
  const shared = { lang, canPlay, hinted: hint && formatMove(hint), onMove };
  const isClose = isThreatened(steps);
  const zap = zapVerdict(state);
  const teleports = hasSafeTeleport(state)
    ? { stock: safeTeleports ?? "∞", meaning: safeTeleports === null ? "" : labels.safeTeleports }
    : { stock: RISKY, meaning: FIELD_WORDS[lang].risky };
  const hasZappers = zappers > 0 || VARIANTS[state.settings.rules].zappersPerWave > 0;
  return (
    <div class="daleks-tools">
      {!isLevel(state) && <ToolButton {...shared} type="teleport" isReady {...teleports} />}
      {hasZappers && (
        <ToolButton
          {...shared}
          type="zap"
          isReady={zap !== "blocked"}
          isDeadly={canPlay && showsSafe && zap === "deadly"}
          stock={zappers}
          meaning={labels.zappers}
        />
      )}
      <ToolButton {...shared} type="hold" isReady={!isClose} />
    </div>
  );
}

interface ToolProps extends ButtonProps {
  readonly type: "teleport" | "zap" | "hold";
  readonly isReady: boolean;
  readonly isDeadly?: boolean;
  /** What its badge shows, and what that means. */
  readonly stock?: number | string;
  readonly meaning?: string;
}

const ToolButton = memo(function ToolButton(props: ToolProps): VNode {
  const { type, stock, meaning, isDeadly } = props;
  const name = DALEKS_WORDS[props.lang].labels[type];
  return (
    <button
      {...moveButton(props, { type }, props.isReady)}
      data-verdict={isDeadly ? "deadly" : undefined}
    >
      <Outline icon={isDeadly ? "cross" : type} />
      <span class="daleks-name">{name}</span>
      {isDeadly && <span class="sr-only"> ({FIELD_WORDS[props.lang].verdicts.deadly})</span>}
      {stock !== undefined && (
        <b class={stock === RISKY ? "daleks-stock daleks-risky" : "daleks-stock"} title={meaning}>
          <span class="sr-only"> {meaning} </span>
          {stock}
        </b>
      )}
    </button>
  );
});

interface SwitchProps {
  readonly icon: keyof typeof ICONS;
  readonly label: string;
  readonly isOn: boolean;
  readonly onFlip: () => void;
}

/** A way of looking at the field, which is on or off. */
export const Switch = memo(function Switch({ icon, label, isOn, onFlip }: SwitchProps): VNode {
  return (
    <button type="button" class="button" aria-pressed={isOn} onClick={onFlip}>
      <Outline icon={icon} />
      <span class="daleks-name">{label}</span>
    </button>
  );
});

/** A move that is not ready can still be asked for: the page then says why it is refused. */
function moveButton(props: ButtonProps, move: DaleksMove, isReady: boolean): object {
  const command = formatMove(move);
  return {
    type: "button",
    class: command === props.hinted ? "button hinted" : "button",
    "data-move": command,
    "aria-disabled": !props.canPlay || !isReady,
    onClick: () => props.onMove(move),
  };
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
