import { cellUnits } from "../../../../games/train/rules/energy";
import type { Train, TrainState } from "../../../../games/train/rules/types";
import type { Canvas } from "../../terminal/canvas";
import type { Key } from "../../terminal/keys";
import { LineEditor } from "../../terminal/line-editor";
import { paint, shorten } from "../../terminal/text";
import type { Language } from "../../../../games/core/language";
import { TRAIN_WORDS } from "../messages/train";
import type { Frame, KeyEffect, Played, Scene, ScreenView } from "../view";
import { keyBar, logLines, noticeLines, seedLabel, STAGE } from "../widgets";
import { forecast } from "./forecast";
import { costs, gauges, progress, whereabouts } from "./page";
import { drawRailway, RAILWAY_HEIGHT, type Pose } from "./railway";

const MS = { cell: 45, longestRun: 1200, crane: 260, stop: 160 };

// Wide enough to give each of 100 cells two columns.
const WIDEST = 120;

/** The train on the full screen: the railway, its gauges and a command line. */
export class TrainScreen implements ScreenView<Train> {
  readonly smallest = { columns: 72, rows: 22 };
  private readonly words;
  private readonly editor = new LineEditor();
  private facingBack = false;

  constructor(private readonly lang: Language) {
    this.words = TRAIN_WORDS[lang];
  }

  press(key: Key): KeyEffect {
    if (key === "?" && this.editor.text === "") return undefined;
    const command = this.editor.press(key);
    return command === undefined ? "used" : { command };
  }

  retype(line: string, at: number): void {
    // With the error in the first word there is nothing worth keeping.
    if (at > 0) this.editor.setText(line, at);
  }

  draw(canvas: Canvas, scene: Scene<Train>, pose: Pose = {}): void {
    const { state, listening } = scene;
    const { lang, words } = this;
    const stage = canvas.centred(canvas.width < WIDEST ? STAGE.width : WIDEST, STAGE.height);
    const coming = listening ? forecast(state, this.editor.text, lang) : undefined;

    stage.put(0, 0, [
      paint("strong", words.title.toUpperCase()),
      `  ${words.labels.cell} ${state.position}`,
    ]);
    stage.putRight(0, seedLabel(scene, lang, 30));
    stage.put(0, 1, gauges(state, lang));
    const { facingBack } = this;
    drawRailway(stage.region(0, 2), state, words, { facingBack, target: coming?.target, ...pose });

    const text = stage.region(0, 2 + RAILWAY_HEIGHT);
    const facts = [...whereabouts(state, lang), progress(state, lang)];
    text.putLines(
      0,
      0,
      facts.map((line) => shorten(line, text.width)),
    );

    // From the bottom up: two rows of keys, the command line, what it will cost, and the log.
    const prompt = text.height - 3;
    const notice = coming?.text ?? paint("faint", costs(state, lang));
    const outlook = noticeLines({ notice }, text.width);
    const room = prompt - outlook.length - facts.length;
    const story = scene.log.map((events) => words.narrate(events, state));
    const log = [...logLines(story, text.width, room), ...noticeLines(scene, text.width)];
    text.putLines(0, facts.length, room > 0 ? log.slice(-room) : []);
    text.put(0, prompt + 2, keyBar(scene.keys));
    if (!listening) return;
    text.putLines(0, prompt - outlook.length, outlook);
    text.put(0, prompt, paint("strong", ">"));
    text.put(2, prompt, this.editor.view(text.width - 2));
    text.put(0, prompt + 1, keyBar(words.reminders));
  }

  *animate({ before, events, after }: Played<Train>): Generator<Frame<Train>> {
    const frame = (ms: number, told: number, state: TrainState, pose?: Pose): Frame<Train> => {
      return { ms, told, draw: (canvas, scene) => this.draw(canvas, { ...scene, state }, pose) };
    };
    const [event] = events;
    if (event?.type === "move") {
      const cells = Math.abs(event.to - event.from);
      this.facingBack = event.to < event.from;
      for (let run = 1; run <= cells; run++) {
        const units = run * cellUnits(before.settings, before.load);
        yield frame(Math.min(MS.cell, MS.longestRun / cells), 0, {
          ...before,
          position: event.from + (this.facingBack ? -run : run),
          unitsLeft: before.unitsLeft - units,
          unitsSpent: before.unitsSpent + units,
        });
      }
    } else if (event && "crates" in event) {
      yield frame(MS.crane, 0, before, { lifting: true });
    }
    yield frame(MS.stop, events.length, after);
  }
}
