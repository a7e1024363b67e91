// What stands for the world around the board: only the parts that the program uses.

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Language } from "../../../common/language";
import type { GestureName } from "../../../microbit/makecode/portable";
import { keepFocus } from "../ui/keys";
import type { BoardLink } from "./link";
import { PINS, type Report } from "./messages";
import { BOARD_WORDS } from "./words";

interface BenchProps {
  readonly link: BoardLink;
  readonly report: Report;
  readonly lang: Language;
}

const G = 1024;
const PIN_LEVELS = { min: 0, max: 1023, start: 0 };
// Each starts where a new board's sensor does.
const SENSORS = [
  { name: "lightLevel", min: 0, max: 255, start: 128 },
  { name: "temperature", min: -5, max: 50, start: 21 },
  { name: "soundLevel", min: 0, max: 255, start: 0 },
  { name: "compassHeading", min: 0, max: 359, start: 0 },
] as const;
// A board that leans further than this reports a gesture.
const TILTED = 600;

/** The sensors, pins and serial port of a running program. */
export function Bench({ link, report, lang }: BenchProps): VNode {
  const words = BOARD_WORDS[lang];
  const { parts, sight } = report;
  return (
    <>
      {parts.includes("shake") && (
        <div class="row" onMouseDown={keepFocus}>
          {(["Shake", "ScreenDown", "ScreenUp", "FreeFall"] as const).map((gesture) => (
            <button
              key={gesture}
              class="button"
              onClick={() => link.send({ type: "gesture", gesture })}
            >
              {words[gesture]}
            </button>
          ))}
        </div>
      )}
      {parts.includes("tilt") && <Tilt link={link} lang={lang} />}
      {SENSORS.filter(({ name }) => parts.includes(name)).map(({ name, ...range }) => (
        <Slider
          key={name}
          label={words[name]}
          {...range}
          onChange={(value) => link.send({ type: "sense", sensors: { [name]: value } })}
        />
      ))}
      {parts.includes("pinInput") &&
        PINS.map((pin) => (
          <Slider
            key={pin}
            label={words.pinLevel(pin)}
            {...PIN_LEVELS}
            onChange={(level) => link.send({ type: "pin", pin, level })}
          />
        ))}
      {parts.includes("pinOutput") && (
        <p class="row microbit-pins">
          {PINS.map((pin, i) => (
            <span key={pin} class="chip">
              {pin} <b>{sight.pins[i]}</b>
            </span>
          ))}
        </p>
      )}
      {sight.serial !== "" && <SerialOutput text={sight.serial} lang={lang} />}
      {parts.includes("serialInput") && <SerialInput link={link} lang={lang} />}
    </>
  );
}

interface SliderProps {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  readonly start: number;
  onChange(value: number): void;
}

function Slider({ label, min, max, start, onChange }: SliderProps): VNode {
  const [value, setValue] = useState(start);
  return (
    <label class="microbit-slider">
      <span>{label}</span> <b aria-hidden="true">{value}</b>
      <input
        type="range"
        {...{ min, max, value }}
        onInput={({ currentTarget: { valueAsNumber } }) => {
          setValue(valueAsNumber);
          onChange(valueAsNumber);
        }}
      />
    </label>
  );
}

function Tilt({ link, lang }: Omit<BenchProps, "report">): VNode {
  const words = BOARD_WORDS[lang];
  const leaning = useRef({ x: 0, y: 0 });
  const lean = (change: { x: number } | { y: number }): void => {
    const before = postureOf(leaning.current);
    const { x, y } = Object.assign(leaning.current, change);
    const z = -Math.round(Math.sqrt(Math.max(G * G - x * x - y * y, 0)));
    link.send({ type: "sense", sensors: { acceleration: { x, y, z } } });
    const gesture = postureOf({ x, y });
    if (gesture !== before) link.send({ type: "gesture", gesture });
  };
  const range = { min: 1 - G, max: G - 1, start: 0 };
  return (
    <>
      <Slider label={words.tiltX} {...range} onChange={(x) => lean({ x })} />
      <Slider label={words.tiltY} {...range} onChange={(y) => lean({ y })} />
    </>
  );
}

function postureOf({ x, y }: { x: number; y: number }): GestureName {
  if (Math.max(Math.abs(x), Math.abs(y)) < TILTED) return "ScreenUp";
  if (Math.abs(x) >= Math.abs(y)) return x < 0 ? "TiltLeft" : "TiltRight";
  return y > 0 ? "LogoUp" : "LogoDown";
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

function SerialInput({ link, lang }: Omit<BenchProps, "report">): VNode {
  const words = BOARD_WORDS[lang];
  const [line, setLine] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    link.send({ type: "serial", text: `${line}\n` });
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
