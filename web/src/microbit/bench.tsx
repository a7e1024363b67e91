// What stands for the world around the board: only the parts that the program uses.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Language } from "../../../common/language";
import type { GestureName } from "../../../microbit/board/events";
import { PIN_RANGE } from "../../../microbit/board/pins";
import { leaning, SENSORS, TILT_RANGE, type SensorName } from "../../../microbit/board/sensors";
import { keepFocus } from "../ui/keys";
import type { BoardProps } from "./board";
import { PINS } from "./messages";
import { BOARD_WORDS } from "./words";

const FLAT = { x: 0, y: 0 };

/** The sensors, pins and serial port of a running program. */
export function Bench(props: BoardProps): VNode {
  const { board, parts, lang, onAction } = props;
  const words = BOARD_WORDS[lang];
  const sensors = (Object.keys(SENSORS) as SensorName[]).filter((name) => parts.includes(name));
  return (
    <>
      <Movement {...props} />
      {sensors.map((sensor) => (
        <Dial
          key={sensor}
          label={words[sensor]}
          {...SENSORS[sensor]}
          onChange={(value) => onAction({ type: "sensor", sensor, value })}
        />
      ))}
      {parts.includes("pinInput") &&
        PINS.map((pin) => (
          <Dial
            key={pin}
            label={words.pinLevel(pin)}
            {...PIN_RANGE}
            onChange={(level) => onAction({ type: "pin", pin, level })}
          />
        ))}
      {parts.includes("pinOutput") && (
        <p class="row microbit-pins">
          {PINS.map((pin, i) => (
            <span key={pin} class="chip">
              {pin} <b>{board.pins[i]}</b>
            </span>
          ))}
        </p>
      )}
      {board.serial !== "" && <SerialOutput text={board.serial} lang={lang} />}
      {parts.includes("serialInput") && <SerialInput {...props} />}
    </>
  );
}

interface SliderProps {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  onChange(value: number): void;
}

function Slider({ label, min, max, value, onChange }: SliderProps & { value: number }): VNode {
  return (
    <label class="microbit-slider">
      <span>{label}</span> <b aria-hidden="true">{value}</b>
      <input
        type="range"
        {...{ min, max, value }}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

/** A slider that nothing else moves. */
function Dial({ start = 0, onChange, ...slider }: SliderProps & { start?: number }): VNode {
  const [value, setValue] = useState(start);
  const change = (next: number): void => {
    setValue(next);
    onChange(next);
  };
  return <Slider {...slider} value={value} onChange={change} />;
}

function Movement({ parts, lang, onAction }: BoardProps): VNode {
  const words = BOARD_WORDS[lang];
  const [tilt, setTilt] = useState(FLAT);
  const lean = (x: number, y: number): void => {
    setTilt({ x, y });
    onAction({ type: "acceleration", ...leaning(x, y) });
  };
  const move = (gesture: GestureName): void => {
    // Only a fall leaves the board leaning as it was.
    if (gesture !== "FreeFall") setTilt(FLAT);
    onAction({ type: "gesture", gesture });
  };
  const { x, y } = tilt;
  return (
    <>
      {parts.includes("shake") && (
        <div class="row" onMouseDown={keepFocus}>
          {(["Shake", "ScreenDown", "ScreenUp", "FreeFall"] as const).map((gesture) => (
            <button key={gesture} class="button" onClick={() => move(gesture)}>
              {words[gesture]}
            </button>
          ))}
        </div>
      )}
      {parts.includes("tilt") && (
        <>
          <Slider label={words.tiltX} {...TILT_RANGE} value={x} onChange={(to) => lean(to, y)} />
          <Slider label={words.tiltY} {...TILT_RANGE} value={y} onChange={(to) => lean(x, to)} />
        </>
      )}
    </>
  );
}

function SerialOutput({ text, lang }: { text: string; lang: Language }): VNode {
  const { serialOutput } = BOARD_WORDS[lang];
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight), [text]);
  return (
    <div class="field">
      {serialOutput}
      <pre class="microbit-serial" ref={box} tabIndex={0} role="group" aria-label={serialOutput}>
        {text.replace(/ *\r?\n/g, "\n")}
      </pre>
    </div>
  );
}

function SerialInput({ lang, onAction }: BoardProps): VNode {
  const words = BOARD_WORDS[lang];
  const [line, setLine] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    onAction({ type: "serial", line });
    setLine("");
  };
  return (
    <form class="microbit-send" onSubmit={submit}>
      <label class="field">
        {words.serialInput}
        <input value={line} onInput={({ currentTarget }) => setLine(currentTarget.value)} />
      </label>
      <button class="button">{words.send}</button>
    </form>
  );
}
