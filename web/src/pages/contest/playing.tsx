import type { VNode } from "preact";
import type { Language } from "../../../../common/language";
import { useWatched } from "../../storage/watched";
import { Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import { drops, isProjecting, type Progress } from "./desk";
import { entrantsOf } from "./roster";
import { WORDS } from "./words";

/** A contest under way. On the projector, the class sees who is playing. */
export function Playing({ progress, lang }: { progress: Progress; lang: Language }): VNode {
  const words = WORDS[lang];
  const { done, total, stop } = progress;
  const bar = (
    <div class="row">
      <label class="field contest-grows">
        {done === 0 ? words.dealing : words.played(done, total)}
        <progress value={done} max={total} />
      </label>
      <button class="button" onClick={stop}>
        <Icon name="close" />
        {words.stop}
      </button>
    </div>
  );
  if (!useWatched(isProjecting)) return <div class="contest panel">{bar}</div>;
  return (
    <Dialog
      title={words.playing}
      class="whole contest-show"
      onClose={() => isProjecting.set(false)}
    >
      <ul class="contest-crowd">
        {entrantsOf(drops.value).map(({ name }, i) => (
          <li style={{ "--nth": i }}>
            <Icon name="robot" />
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      {bar}
    </Dialog>
  );
}
