// Keys, the mouse and fingers, as they hold the board's contacts down.

import type { Contact } from "../../../microbit/board/action";

/** What a finger does. A press that is cancelled makes no click. */
type Motion = "down" | "up" | "cancel";

const KEYS = new Map<string, Contact | "reset">([
  ["a", "A"],
  ["arrowleft", "A"],
  ["b", "B"],
  ["arrowright", "B"],
  [" ", "AB"],
  ["enter", "AB"],
  ["r", "reset"],
]);

/**
 * What a key does. It goes by the letter on the key, so A is A on AZERTY and QWERTY alike, and by
 * the key's place only in an alphabet that has no A.
 */
export function actionOf(event: { key: string; code: string }): Contact | "reset" | undefined {
  const isOtherAlphabet = /^(?!\p{Script=Latin})\p{Letter}$/u.test(event.key);
  return KEYS.get((isOtherAlphabet ? event.code.replace("Key", "") : event.key).toLowerCase());
}

/** Keeps a contact closed for as long as anything holds it. A finger is a key or a pointer. */
export class Fingers {
  private readonly held = new Map<string, Contact>();

  constructor(private readonly onChange: (contact: Contact, motion: Motion) => void) {}

  /** Whether anything holds this contact. A+B holds both buttons. */
  isDown(contact: Contact): boolean {
    const held = [...this.held.values()];
    if (contact === "AB") return this.isDown("A") && this.isDown("B");
    return held.includes(contact) || (held.includes("AB") && (contact === "A" || contact === "B"));
  }

  down(finger: string, contact: Contact): void {
    if (this.held.has(finger)) return;
    const wasDown = this.isDown(contact);
    this.held.set(finger, contact);
    if (!wasDown) this.onChange(contact, "down");
  }

  lift(finger: string, motion: "up" | "cancel"): void {
    const contact = this.held.get(finger);
    if (contact === undefined) return;
    this.held.delete(finger);
    const stillHeld = (["A", "B"] as const).filter((button) => this.isDown(button));
    if (this.isDown(contact)) return;
    if (contact !== "AB" || stillHeld.length === 0) this.onChange(contact, motion);
    else this.onChange(stillHeld[0] === "A" ? "B" : "A", motion);
  }

  /** Takes back all that is held, for when the release will never be seen. */
  cancelAll(): void {
    for (const finger of [...this.held.keys()]) this.lift(finger, "cancel");
  }
}
