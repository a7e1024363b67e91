import type { VNode } from "preact";
import type { Language } from "../../../../common/language";
import type { Action } from "../../../../microbit/board/action";
import { CLAP, HOLD_MS } from "../../../../microbit/board/commands";
import { PIN_RANGE } from "../../../../microbit/board/pins";
import { ACCELERATION_RANGE, JOLTS, leaning, SENSORS } from "../../../../microbit/board/sensors";
import { TILT_RANGE, type SensorName } from "../../../../microbit/board/sensors";
import { Choice, NumberField, TextField } from "../../exercises/fields";
import { BOARD_WORDS } from "../../microbit/words";
import { BoardField, PinField, Seconds } from "./board-fields";
import { FORM_WORDS } from "./form-words";

type Kind = keyof (typeof FORM_WORDS)["en"]["actions"];

const reading = (sensor: SensorName): Action[] => [
  { type: "sensor", sensor, value: SENSORS[sensor].start },
];

/** What each kind starts as. */
const FIRST: Record<Kind, readonly Action[]> = {
  press: [{ type: "press", contact: "A" }],
  hold: [{ type: "press", contact: "A", hold: HOLD_MS }],
  gesture: [{ type: "gesture", gesture: "Shake" }],
  wait: [{ type: "wait", ms: 1000 }],
  rest: [],
  lightLevel: reading("lightLevel"),
  temperature: reading("temperature"),
  soundLevel: reading("soundLevel"),
  clap: CLAP,
  compassHeading: reading("compassHeading"),
  acceleration: [{ type: "acceleration", ...leaning(0, 0) }],
  pin: [{ type: "pin", pin: "P0", level: PIN_RANGE.max }],
  serial: [{ type: "serial", line: "" }],
  down: [{ type: "down", contact: "A" }],
  up: [{ type: "up", contact: "A" }],
  cancel: [{ type: "cancel", contact: "A" }],
  reset: [{ type: "reset" }],
};

function kindOf([action, ...others]: readonly Action[]): Kind {
  if (!action) return "rest";
  if (others.length > 0) return "clap";
  if (action.type === "press" && action.hold !== undefined) return "hold";
  return action.type === "sensor" ? action.sensor : action.type;
}

interface Props {
  /** Those of one command: one, but for a clap and a rest. */
  readonly actions: readonly Action[];
  readonly lang: Language;
  onChange(actions: readonly Action[]): void;
}

/** Any command of the board. */
export function ActionForm({ actions, lang, onChange }: Props): VNode {
  const words = FORM_WORDS[lang];
  const [action] = actions;
  const kind = kindOf(actions);
  const onBoard = (some: readonly Action[], board = 0): void =>
    onChange(some.map((one) => ({ ...one, board: board === 0 ? undefined : board })));
  const hasBoard = (one: Kind): boolean => one !== "wait" && one !== "rest";
  return (
    <div class="exercise-fields">
      <Choice<Kind>
        label={words.action}
        value={kind}
        options={words.actions}
        onChange={(other) => onBoard(FIRST[other], hasBoard(other) ? action?.board : 0)}
      />
      {action && kind !== "clap" && (
        <Particulars
          key={kind}
          action={action}
          lang={lang}
          onChange={(changed) => onChange([changed])}
        />
      )}
      {hasBoard(kind) && (
        <BoardField
          value={action?.board ?? 0}
          lang={lang}
          onChange={(board) => onBoard(actions, board)}
        />
      )}
    </div>
  );
}

function Particulars(props: {
  action: Action;
  lang: Language;
  onChange(action: Action): void;
}): VNode | null {
  const { action, lang, onChange } = props;
  const words = FORM_WORDS[lang];
  switch (action.type) {
    case "press":
    case "down":
    case "up":
    case "cancel":
      return (
        <>
          <Choice
            label={words.contact}
            value={action.contact}
            options={words.contacts}
            onChange={(contact) => onChange({ ...action, contact })}
          />
          {action.type === "press" && action.hold !== undefined && (
            <Seconds
              label={words.during}
              value={action.hold}
              onChange={(hold = 0) => onChange({ ...action, hold })}
            />
          )}
        </>
      );
    case "gesture":
      return (
        <>
          <Choice
            label={words.gesture}
            value={action.gesture}
            options={words.gestures}
            onChange={(gesture) => onChange({ ...action, gesture, ms: undefined })}
          />
          {action.gesture in JOLTS && (
            <Seconds
              label={words.during}
              value={action.ms}
              onChange={(ms) => onChange({ ...action, ms })}
            />
          )}
        </>
      );
    case "sensor": {
      const { min, max } = SENSORS[action.sensor];
      return (
        <NumberField
          label={words.reading(min, max)}
          {...{ min, max, value: action.value }}
          onChange={(value) => onChange({ ...action, value })}
        />
      );
    }
    case "acceleration":
      return <Axes action={action} lang={lang} onChange={onChange} />;
    case "pin":
      return (
        <>
          <PinField
            value={action.pin}
            lang={lang}
            onChange={(pin) => onChange({ ...action, pin })}
          />
          <NumberField
            label={words.reading(PIN_RANGE.min, PIN_RANGE.max)}
            {...PIN_RANGE}
            value={action.level}
            onChange={(level) => onChange({ ...action, level })}
          />
        </>
      );
    case "serial":
      return (
        <TextField
          label={words.text}
          value={action.line}
          onChange={(line) => onChange({ ...action, line })}
        />
      );
    case "wait":
      return (
        <Seconds
          label={words.during}
          value={action.ms}
          onChange={(ms = 0) => onChange({ ...action, ms })}
        />
      );
    case "reset":
      return null;
  }
}

/** While the board is only tilted, z follows from x and y. */
function Axes(props: {
  action: Action & { type: "acceleration" };
  lang: Language;
  onChange(action: Action): void;
}): VNode {
  const { action, lang, onChange } = props;
  const labels = { x: BOARD_WORDS[lang].tiltX, y: BOARD_WORDS[lang].tiltY, z: "z" };
  const set = (axis: keyof typeof labels, value: number): void => {
    const changed = { ...action, [axis]: value };
    const isTilt = axis !== "z" && action.z === leaning(action.x, action.y).z;
    onChange(isTilt ? { ...changed, ...leaning(changed.x, changed.y) } : changed);
  };
  return (
    <>
      {(["x", "y", "z"] as const).map((axis) => (
        <NumberField
          key={axis}
          label={labels[axis]}
          {...ACCELERATION_RANGE}
          value={action[axis]}
          onChange={(value) => set(axis, value)}
        />
      ))}
      <small class="soft">{FORM_WORDS[lang].gravity(TILT_RANGE.max)}</small>
    </>
  );
}
