/// <reference lib="dom" />
// The page around the board: its language, its buttons, the keyboard and the caption.
import { type Language, LANGUAGES, type Translated } from "../../games/core/language";
import { nameOf } from "../../microbit/board/bitmap";
import { actionOf, Buttons } from "./buttons";
import { captionOfText, CAPTIONS } from "./captions";
import type { Button, Order, Report } from "./messages";

function element<T extends HTMLElement>(selector: string): T {
  const found = document.querySelector<T>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

function elements(selector: string): HTMLElement[] {
  return Array.from(document.querySelectorAll<HTMLElement>(selector));
}

const stage = element("#stage");
const frame = element<HTMLIFrameElement>("#board");
const pads = elements("[data-button]");
const buttons = new Buttons((button) => tell({ type: "press", button }));

function tell(order: Order): void {
  frame.contentWindow?.postMessage(order, "*");
}

// Every sentence is in the page in both languages, and the style sheet hides one of them.
function setLanguage(language: Language): void {
  document.documentElement.lang = language;
  document.title = `${element(`h1 [lang=${language}]`).textContent} · Récré`;
  for (const choice of elements("[data-language]")) {
    choice.ariaPressed = String(choice.dataset.language === language);
  }
  for (const picture of elements("img")) {
    picture.setAttribute("alt", picture.getAttribute(`data-alt-${language}`) ?? "");
  }
}

function offerLanguages(): void {
  const wishes = [new URLSearchParams(location.search).get("lang"), ...navigator.languages];
  const known = wishes.map((wish) => LANGUAGES.find((language) => wish?.startsWith(language)));
  setLanguage(known.find(Boolean) ?? "en");
  for (const language of LANGUAGES) {
    element(`[data-language=${language}]`).addEventListener("click", () => {
      setLanguage(language);
      history.replaceState(null, "", `?lang=${language}`);
    });
  }
}

function setCaption(caption?: Translated<string>): void {
  for (const language of LANGUAGES) {
    element(`#caption [lang=${language}]`).textContent = caption?.[language] ?? "";
  }
}

function followTheBoard(): void {
  // A message keeps its caption while it scrolls, through the dark gaps between its words.
  let isMessage = false;
  addEventListener("message", ({ source, data }: MessageEvent<Report>) => {
    if (source !== frame.contentWindow) return;
    if (data.type === "focused") stage.focus({ preventScroll: true });
    if (data.type === "text") {
      isMessage = true;
      setCaption(captionOfText(data.text));
    }
    if (data.type === "leds") {
      const name = nameOf(data.screen) ?? "";
      if (CAPTIONS[name] && name !== "?") isMessage = false;
      if (!isMessage) setCaption(CAPTIONS[name]);
    }
  });
  // Only now, so that the board's first report cannot come before anyone listens.
  frame.src = "board.html";
}

function showHeld(): void {
  for (const pad of pads)
    pad.classList.toggle("held", buttons.isDown(pad.dataset.button as Button));
}

// Keys keep their usual job when the reader has scrolled away, or is on a link or a button.
function isForTheGame(event: KeyboardEvent): boolean {
  const { top, bottom } = stage.getBoundingClientRect();
  const target = event.target as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || bottom < 0 || top > innerHeight)
    return false;
  if (target === document.body || target === stage) return true;
  return stage.contains(target) && actionOf(event) !== "A+B";
}

function listenToKeys(): void {
  addEventListener("keydown", (event) => {
    const action = actionOf(event);
    if (action === undefined || !isForTheGame(event)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (action === "restart") tell({ type: "restart" });
    else buttons.down(event.code, action);
    showHeld();
  });
  addEventListener("keyup", (event) => letGo(event.code));
  addEventListener("blur", dropAll);
}

function listenToPads(): void {
  for (const pad of pads) {
    const button = pad.dataset.button as Button;
    pad.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      pad.setPointerCapture(event.pointerId);
      buttons.down(`pointer ${event.pointerId}`, button);
      showHeld();
    });
    pad.addEventListener("pointerup", (event) => letGo(`pointer ${event.pointerId}`));
    pad.addEventListener("pointercancel", dropAll);
    // A click that no pointer made comes from the keyboard or from a screen reader.
    pad.addEventListener("click", (event) => {
      if (event.detail === 0) tell({ type: "press", button });
    });
  }
}

function letGo(finger: string): void {
  buttons.up(finger);
  showHeld();
}

function dropAll(): void {
  buttons.cancel();
  showHeld();
}

function listenToTools(): void {
  element("#restart").addEventListener("click", () => tell({ type: "restart" }));

  const sound = element("#sound");
  sound.addEventListener("click", () => {
    const on = sound.ariaPressed !== "true";
    sound.ariaPressed = String(on);
    tell({ type: "sound", on });
  });

  const fullScreen = element("#full-screen");
  fullScreen.hidden = !document.fullscreenEnabled;
  fullScreen.addEventListener("click", () => {
    void (document.fullscreenElement ? document.exitFullscreen() : stage.requestFullscreen());
  });

  // Otherwise the next Space would press the button that was just clicked, not A+B.
  for (const button of elements("button")) {
    button.addEventListener("click", (event) => {
      if (event.detail > 0) stage.focus({ preventScroll: true });
    });
  }
}

// A browser does not download from a disk: it would show the hex as a page of digits.
function offerTheHex(): void {
  const isOnDisk = location.protocol === "file:";
  element("#download").hidden = isOnDisk;
  element("#on-disk").hidden = !isOnDisk;
}

offerLanguages();
offerTheHex();
followTheBoard();
listenToKeys();
listenToPads();
listenToTools();
