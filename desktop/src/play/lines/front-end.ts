import { fold } from "../../../../common/vocabulary";
import { excerpt } from "../../../../common/format";
import { TERMINAL_WORDS } from "../../views/messages/terminal";
import { paint, type Line } from "../../terminal/text";
import type { Language } from "../../../../common/language";
import { PLAY_WORDS } from "../../../../games/core/messages/play";
import { parseCommon, TOO_LONG } from "../../../../games/core/commands";
import type { Script } from "../../../../games/core/script";
import type { Session } from "../../../../games/core/session";
import { viewOf } from "../../views/game-view";
import type { Menu, Question, FrontEnd } from "../front-end";
import type { Microbit } from "../microbit";
import type { Console } from "./console";
import { playLines, watchLines } from "./game";

/** The front end that only prints and reads lines. */
export class LineFrontEnd implements FrontEnd {
  constructor(
    private readonly io: Console,
    public lang: Language,
  ) {}

  async choose<Value>({
    title,
    banner,
    entries,
    news = [],
  }: Menu<Value>): Promise<Value | undefined> {
    const { io } = this;
    io.say(news);
    io.out.print([""]);
    io.draw(banner ?? []);
    io.say([title], "strong");
    io.out.print(
      entries.map(({ key, label, notes = [] }) => [
        "  ",
        paint("strong", key),
        `  ${label}`,
        paint("faint", notes.length > 0 ? ` - ${notes.join(" ")}` : ""),
      ]),
    );

    const find = (answer: string): (typeof entries)[number] | undefined => {
      return entries.find(({ key, label, words = [] }) =>
        [key, fold(label), ...words].includes(fold(answer)),
      );
    };
    const keys = entries.map(({ key }) => key).join(", ");
    const wrong = (answer: string): string =>
      TERMINAL_WORDS[this.lang].badChoice(excerpt(answer.trim()), keys);
    const answer = await this.ask({
      title,
      prompt: ">",
      check: (text) => (find(text) ? undefined : wrong(text)),
    });
    return answer === undefined ? undefined : find(answer)?.value;
  }

  async ask({ intro = [], prompt, check }: Question): Promise<string | undefined> {
    this.io.say(intro);
    for (;;) {
      const answer = await this.io.read(prompt);
      if (answer === undefined) return undefined;
      const error = answer === TOO_LONG ? PLAY_WORDS[this.lang].lineTooLong : check(answer);
      if (error === undefined) return String(answer);
      if (answer !== TOO_LONG && parseCommon(answer)?.command === "quit") return undefined;
      this.io.say([error], "danger");
    }
  }

  async tell(title: string, lines: readonly Line[]): Promise<void> {
    this.io.out.print([paint("strong", title), ...lines]);
  }

  async play(session: Session): Promise<void> {
    return playLines(this.io, session, await viewOf(session.game));
  }

  async watch(session: Session, script: Script): Promise<boolean> {
    return watchLines(this.io, session, await viewOf(session.game), script);
  }

  async showResult(): Promise<undefined> {
    // Printed lines stay in sight by themselves, and a script's input must not start another game.
    return undefined;
  }

  async dropHastyKeys(): Promise<void> {
    // A line is sent by Enter, after its answer has been read.
  }

  async playMicrobit(microbit: Microbit): Promise<void> {
    const { playMicrobitLines } = await import("./microbit");
    await playMicrobitLines(this.io, microbit, this.lang);
  }

  close(lines: readonly Line[] = []): void {
    this.io.out.print(lines);
  }
}
