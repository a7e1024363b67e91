import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Language } from "../../../common/language";
import { Icon } from "./icon";
import { Guard } from "./guard";
import { keepFocus } from "./keys";
import { isCramped, prefer, preferences, useLanguage, useTheme } from "../shell/preferences";
import { route } from "../shell/router";
import { playSound, SOUNDS } from "../shell/sound";
import { useWatched } from "../storage/watched";
import { SITE_WORDS } from "../shell/words";

interface FrameProps {
  /** With none, this is the home page, which has a heading of its own. */
  readonly title?: string;
  readonly fillsWindow?: boolean;
  /** A way back that stands in place of the way home. */
  readonly back?: { readonly address: string; readonly label: string };
  /** Whether the page has a menu with {@link FrameButtons} in it, and so can do without the top row. */
  readonly hasMenu?: boolean;
  readonly children: ComponentChildren;
}

/** What is around every page: its title, the way home and the three switches. */
export function Frame({ title, fillsWindow = false, back, hasMenu, children }: FrameProps): VNode {
  const lang = useLanguage();
  const isBare = useWatched(isCramped) && hasMenu;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = title ? `${title} · Récré` : "Récré";
  }, [title]);
  // As after a real page load, a screen reader and the Tab key start again from the top.
  useLayoutEffect(() => {
    if (route.value.visit === 0) return;
    scrollTo(0, 0);
    heading.current?.focus();
  }, []);

  return (
    <div class={fillsWindow ? "frame fills" : title ? "frame" : "frame home"}>
      <header class="top">
        {back && (
          <a class="button quiet" href={back.address}>
            <Icon name="previous" />
            {back.label}
          </a>
        )}
        {title && !back && !isBare && (
          <a class="button quiet" href="#/" aria-label={SITE_WORDS[lang].home}>
            <Icon name="home" />
          </a>
        )}
        <h1 ref={heading} tabIndex={-1} class={title && !isBare ? undefined : "sr-only"}>
          {title ?? "Récré"}
        </h1>
        {!isBare && <Switches lang={lang} />}
      </header>
      <main>
        <Guard>{children}</Guard>
      </main>
    </div>
  );
}

/** The way home and the switches, on a screen that has no room for them at the top. */
export function FrameButtons({ lang }: { lang: Language }): VNode | null {
  if (!useWatched(isCramped)) return null;
  return (
    <div class="row">
      <a class="button" href="#/">
        <Icon name="home" />
        {SITE_WORDS[lang].home}
      </a>
      <Switches lang={lang} />
    </div>
  );
}

function Switches({ lang }: { lang: Language }): VNode {
  const words = SITE_WORDS[lang];
  const { isMuted } = useWatched(preferences);
  const isDark = useTheme() === "dark";
  const other = lang === "en" ? "fr" : "en";
  const toggleSound = (): void => {
    prefer({ isMuted: !isMuted });
    playSound(SOUNDS.tap);
  };
  return (
    <div class="switches" onMouseDown={keepFocus}>
      <button
        class="button quiet"
        aria-label={words.sound}
        title={words.sound}
        aria-pressed={!isMuted}
        onClick={toggleSound}
      >
        <Icon name={isMuted ? "muted" : "sound"} />
      </button>
      <button
        class="button quiet"
        aria-label={words.dark}
        title={words.dark}
        aria-pressed={isDark}
        onClick={() => prefer({ theme: isDark ? "light" : "dark" })}
      >
        <Icon name={isDark ? "moon" : "sun"} />
      </button>
      <button
        class="button quiet"
        lang={other}
        aria-label={`${other.toUpperCase()}, ${words.otherLanguage}`}
        title={words.otherLanguage}
        onClick={() => prefer({ lang: other })}
      >
        {other.toUpperCase()}
      </button>
    </div>
  );
}
