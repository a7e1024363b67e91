import { fold } from "../../../../games/core/vocabulary";
import { TOO_LONG } from "../../terminal/line-reader";
import { paint, shorten, type Line } from "../../terminal/text";
import type { Language } from "../../../../games/core/language";
import { PLAY_WORDS } from "../../views/messages/play";
import { MAX_QUOTED } from "../../views/problems";
import { parseCommon } from "../commands";
import type { Script } from "../script";
import type { Session } from "../session";
import type { Menu, Question, Stage } from "../stage";
import type { Console } from "./console";
import { playLines, watchLines } from "./game";

/** The stage that only prints and reads lines. */
export class LineStage implements Stage {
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
      PLAY_WORDS[this.lang].badChoice(shorten(answer.trim(), MAX_QUOTED), keys);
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

  play(session: Session): Promise<void> {
    return playLines(this.io, session);
  }

  watch(session: Session, script: Script): Promise<boolean> {
    return watchLines(this.io, session, script);
  }

  async linger(): Promise<void> {
    // Printed lines stay in sight by themselves.
  }

  async playMemory(program: string, seed: string): Promise<void> {
    const { playMemoryLines } = await import("./memory");
    await playMemoryLines(this.io, program, seed, this.lang);
  }

  close(lines: readonly Line[] = []): void {
    this.io.out.print(lines);
  }
}
