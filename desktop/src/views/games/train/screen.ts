import { levelIn } from "../../../../../games/core/levels/open";
import { levelHeading } from "../../../../../games/core/levels/words";
import { TRAIN_LEVELS } from "../../../../../games/train/levels";
import { cellUnits } from "../../../../../games/train/rules/energy";
import type { Train, TrainState } from "../../../../../games/train/rules/types";
import type { Canvas } from "../../../terminal/canvas";
import { paint, shorten } from "../../../terminal/text";
import type { Language } from "../../../../../common/language";
import { TRAIN_WORDS } from "../../../../../games/train";
import type { Played } from "../../../../../games/core/match";
import type { Frame, Scene, ScreenView } from "../../view";
import { keyBar, logLines, noticeLines, seedLabel, WINDOW } from "../../widgets";
import { forecast } from "../../../../../games/train/forecast";
import { costs, progress, whereabouts } from "../../../../../games/train/describe";
import { TypedScreen } from "../../typed-screen";
import { gauges } from "./page";
import { drawRailway, railwayHeight, type Pose } from "./railway";

const MS = { cell: 45, longestRun: 1200, crane: 260, stop: 160 };

// Wide enough to give each of 100 cells two columns.
const WIDEST = 120;

const TITLE_WIDTH = 42;

/** The train on the full screen: the railway, its gauges and a command line. */
export class TrainScreen extends TypedScreen implements ScreenView<Train> {
  readonly smallest = { columns: 72, rows: 22 };
  private readonly words;
  private facingBack = false;

  constructor(private readonly lang: Language) {
    super();
    this.words = TRAIN_WORDS[lang];
  }

  draw(canvas: Canvas, scene: Scene<Train>, pose: Pose = {}): void {
    const { state, listening } = scene;
    const { lang, words } = this;
    const area = canvas.centred(canvas.width < WIDEST ? WINDOW.width : WIDEST, WINDOW.height);
    const coming = listening ? forecast(state, this.editor.text, words) : undefined;

    area.put(0, 0, [
      paint("strong", words.title.toUpperCase()),
      `  ${words.labels.cell} ${state.position}`,
    ]);
    const level = levelIn(TRAIN_LEVELS, state.settings);
    const [title, ...idea] = level ? levelHeading(TRAIN_LEVELS, level, lang) : [];
    area.putRight(
      0,
      title ? paint("strong", shorten(title, TITLE_WIDTH)) : seedLabel(scene, lang, 30),
    );
    area.put(0, 1, gauges(state, lang));
    const { facingBack } = this;
    drawRailway(area.region(0, 2), state, words, { facingBack, target: coming?.target, ...pose });

    const text = area.region(0, 2 + railwayHeight(state));
    const facts = [...whereabouts(state, words), progress(state, words)];
    text.putLines(
      0,
      0,
      facts.map((line) => shorten(line, text.width)),
    );

    // From the bottom up: two rows of keys, the command line, what it will cost, and the log.
    const prompt = text.height - 3;
    const notice = coming
      ? paint(coming.isWarning ? "danger" : "strong", coming.text)
      : paint("faint", costs(state, words));
    const outlook = noticeLines({ notice }, text.width);
    const room = prompt - outlook.length - facts.length;
    const story = scene.log.map((events) => words.narrate(events, state));
    // A level's idea opens the story, and is its latest news until the first order.
    story[0] = [...idea, ...(story[0] ?? [])];
    const log = [...logLines(story, text.width, room), ...noticeLines(scene, text.width)];
    text.putLines(0, facts.length, room > 0 ? log.slice(-room) : []);
    text.put(0, prompt + 2, keyBar(scene.keys));
    if (!listening) return;
    text.putLines(0, prompt - outlook.length, outlook);
    text.put(0, prompt, this.commandLine(text.width));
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
