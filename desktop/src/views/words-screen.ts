import type { Language } from "../../../common/language";
import type { GameWords } from "../../../games/core/words";
import type { Canvas } from "../terminal/canvas";
import { paint, wrap } from "../terminal/text";
import { TypedScreen } from "./typed-screen";
import type { Frame, Scene, ScreenView } from "./view";
import { keyBar, logLines, noticeLines, seedLabel, usageTable, WINDOW } from "./widgets";

/** A game with no pictures on the full screen: its position, its commands and its story. */
export class WordsScreen extends TypedScreen implements ScreenView {
  readonly smallest = { columns: 60, rows: 16 };

  constructor(
    private readonly words: GameWords,
    private readonly lang: Language,
  ) {
    super();
  }

  draw(canvas: Canvas, scene: Scene): void {
    const { words } = this;
    const area = canvas.centred(WINDOW.width, WINDOW.height);
    const { width, height } = area;
    area.put(0, 0, paint("strong", words.title.toUpperCase()));
    area.putRight(0, seedLabel(scene, this.lang, 30));
    const position = words.describe(scene.state).flatMap((text) => wrap(text, width));
    const top = [...position, "", ...usageTable(words.commands, width), ""];
    area.putLines(0, 2, top);

    const room = Math.max(1, height - top.length - 5);
    const story = scene.log.map((events) => words.narrate(events, scene.state));
    const log = [...logLines(story, width, room), ...noticeLines(scene, width)];
    area.putLines(0, height - 3 - room, log.slice(-room));
    if (scene.listening) area.put(0, height - 2, this.commandLine(width));
    area.put(0, height - 1, keyBar(scene.keys));
  }

  animate(): Frame[] {
    return [];
  }
}
