import { fold } from "../../../../common/vocabulary";
import { Printer } from "../../terminal/printer";
import type { Display } from "../../terminal/style";
import { LANGUAGES, type Language } from "../../../../common/language";

/** The options that every command takes, as commander gives them. */
export interface GlobalOptions {
  readonly seed?: string;
  readonly lang?: string;
  readonly plain?: boolean;
  readonly art?: boolean;
  readonly ascii?: boolean;
}

/** Who is reading, and on what. */
export interface Context {
  readonly lang: Language;
  readonly display: Display;
  readonly out: Printer;
  readonly err: Printer;
  /** Raised when the output closes and, after {@link catchSignals}, by Ctrl-C and its kin. */
  readonly stopper: AbortController;
}

/** The context of a call. It is read ahead of the other options, as their help and errors need it. */
export function contextOf(args: readonly string[], env = process.env): Context {
  const { stdout, stderr } = process;
  const ascii = args.includes("--ascii");
  const colourOn = (stream: NodeJS.WriteStream): boolean => {
    return stream.isTTY === true && !env.NO_COLOR && env.TERM !== "dumb";
  };
  const display = { ascii, colour: colourOn(stdout) };
  const stopper = new AbortController();
  stdout.on("error", () => stopper.abort());
  stderr.on("error", () => undefined);
  return {
    lang: languageOf(askedLanguage(args)) ?? systemLanguage(env),
    display,
    out: new Printer(stdout, display),
    err: new Printer(stderr, { ascii, colour: colourOn(stderr) }),
    stopper,
  };
}

/** Turns the signals that would kill the process into a request to stop, so that it can tidy up. */
export function catchSignals({ stopper }: Context): AbortSignal {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"]) {
    process.on(signal, () => stopper.abort());
  }
  return stopper.signal;
}

/** The language that a name or a locale such as "fr_CA.UTF-8" stands for, if it is one of ours. */
export function languageOf(name: string | undefined): Language | undefined {
  const [code] = fold(name ?? "").split(/[-_.:@]/);
  const names = { en: ["en", "english", "anglais"], fr: ["fr", "french", "francais"] };
  return LANGUAGES.find((lang) => names[lang].includes(code ?? ""));
}

function askedLanguage(args: readonly string[]): string | undefined {
  const at = args.findLastIndex((arg) => arg === "--lang" || arg.startsWith("--lang="));
  return at < 0 ? undefined : (args[at]?.split("=")[1] ?? args[at + 1]);
}

function systemLanguage(env: NodeJS.ProcessEnv): Language {
  // Windows sets none of these variables. Intl knows its language, but is slow to start.
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || env.LANGUAGE;
  const fallback = (): string =>
    process.platform === "linux" ? "en" : Intl.DateTimeFormat().resolvedOptions().locale;
  return languageOf(locale || fallback()) ?? "en";
}
