import type { ComponentChildren, VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { useLanguage } from "../shell/preferences";
import { SITE_WORDS } from "../shell/words";
import { unbroken } from "./typography";

/** Draws its children, or says so if they throw. */
export function Guard({ children }: { children: ComponentChildren }): VNode {
  const words = SITE_WORDS[useLanguage()];
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  return error ? <Trouble message={words.crashed} offersReload /> : <>{children}</>;
}

/** In place of a page that cannot be shown: why, and the ways on. */
export function Trouble(props: { message: string; offersReload?: boolean }): VNode {
  const words = SITE_WORDS[useLanguage()];
  return (
    <div class="trouble panel stack">
      <h2>{words.oops}</h2>
      <p role="alert">{unbroken(props.message)}</p>
      <div class="row">
        {props.offersReload && (
          <button class="button primary" onClick={() => location.reload()}>
            {words.reload}
          </button>
        )}
        <a class="button" href="#/">
          {words.home}
        </a>
      </div>
    </div>
  );
}

/** In place of what is not there yet, or has failed to come. */
export function Waiting({ hasFailed = false }: { hasFailed?: boolean }): VNode {
  const words = SITE_WORDS[useLanguage()];
  if (hasFailed) return <Trouble message={words.failed} offersReload />;
  return (
    <p class="waiting" role="status">
      {words.loading}
    </p>
  );
}
