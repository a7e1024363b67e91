import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useLanguage } from "../shell/preferences";
import { linkTo } from "../shell/router";
import { SITE_WORDS } from "../shell/words";
import { copyText } from "./clipboard";
import { Icon } from "./icon";
import { useLoaded } from "./loaded";

// A QR code holds up to 2,953 characters, but a camera reads none so dense from a screen.
const MAX_QR_LENGTH = 1500;

// Chromium opens no address of more than about two million characters, and says nothing.
const MAX_LENGTH = 1_000_000;

/** The link to an address, to copy or to scan. */
export function ShareLink({ address }: { address: string }): VNode {
  const words = SITE_WORDS[useLanguage()];
  const link = linkTo(address);
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "copyByHand">();
  const qr = useLoaded(() => import("./qr-code"), []).value;
  const isLocal = ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

  async function copy(): Promise<void> {
    setOutcome((await copyText(field.current)) ? "copied" : "copyByHand");
  }

  if (link.length > MAX_LENGTH) return <p class="note warn">{words.tooLongForLink}</p>;
  return (
    <div class="share">
      <div class="stack">
        <input
          ref={field}
          readOnly
          value={link}
          aria-label={words.link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <div class="row">
          <button type="button" class="button primary" onClick={copy}>
            <Icon name="copy" />
            {words.copy}
          </button>
          <span role="status">{outcome && words[outcome]}</span>
        </div>
      </div>
      {isLocal && <p class="note warn">{words.onlyHere}</p>}
      {link.length > MAX_QR_LENGTH ? (
        <p class="soft">{words.tooLongForQr}</p>
      ) : qr ? (
        <qr.QrCode text={link} label={words.qrCode} />
      ) : (
        <div class="qr-code" />
      )}
    </div>
  );
}
