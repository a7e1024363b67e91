import type { VNode } from "preact";
import type { Language } from "../../../../common/language";
import { TRAIN_WORDS } from "../../../../games/train";
import { costs } from "../../../../games/train/describe";
import type { Order, TrainState } from "../../../../games/train/rules/types";
import { Icon, type IconName } from "../../ui/icon";
import { memo, useSteady } from "../../ui/memo";
import type { Outlook } from "./outlook";
import { craneLimits, nextStop, type Plan } from "./plan";
import { RAILWAY_WORDS } from "./words";

/** What the player can do with the controls, by touch or by key. */
export interface Actions {
  aim(cell: number): void;
  go(): void;
  addCrates(count: number): void;
  lift(type: "load" | "unload"): void;
}

interface ControlsProps {
  readonly state: TrainState;
  readonly plan: Plan;
  readonly outlook: Outlook;
  readonly hint: Order | undefined;
  readonly canPlay: boolean;
  readonly lang: Language;
  readonly actions: Actions;
}

/** What the plan would cost, and a way to drop it. */
export function Forecast({ state, plan, outlook, canPlay, lang, actions }: ControlsProps): VNode {
  const isPlanned = plan.target !== state.position;
  const tone = canPlay ? outlook.tone : "plain";
  return (
    <div class={`train-forecast train-${tone}`}>
      {tone !== "plain" && <b aria-hidden="true">!</b>}
      <p aria-live={isPlanned ? "polite" : "off"}>
        {canPlay ? outlook.text : costs(state, TRAIN_WORDS[lang])}
      </p>
      {isPlanned && (
        <Key
          name="cancel"
          label={RAILWAY_WORDS[lang].buttons.cancel}
          isReady
          onPress={() => actions.aim(state.position)}
          icon="close"
        />
      )}
    </div>
  );
}

/** Choosing a cell, and going there. */
export function Journey(props: ControlsProps & { isHinted: boolean }): VNode {
  const { state, canPlay, actions } = props;
  const { target } = props.plan;
  const words = RAILWAY_WORDS[props.lang];
  const isPlanned = target !== state.position;
  const aimer = (name: keyof typeof words.buttons, icon: IconName, cell: number): VNode => (
    <Key
      name={name}
      label={words.buttons[name]}
      isReady={canPlay && cell !== target && cell >= 0 && cell < state.length}
      onPress={() => actions.aim(cell)}
      icon={icon}
    />
  );
  return (
    <div class="train-journey" role="group" aria-label={words.journey}>
      {aimer("previousStop", "previous", nextStop(state, target, -1))}
      {aimer("back", "minus", target - 1)}
      <Key
        name="go"
        look={
          props.isHinted ? "hinted" : isPlanned && props.outlook.tone !== "bad" ? "primary" : ""
        }
        isReady={canPlay && isPlanned}
        onPress={actions.go}
        label={isPlanned ? words.go(target) : words.buttons.choose}
      />
      {aimer("forward", "plus", target + 1)}
      {aimer("nextStop", "next", nextStop(state, target, 1))}
    </div>
  );
}

/** Choosing a number of crates, and loading or unloading them. */
export function Crane({ state, plan, hint, canPlay, lang, actions }: ControlsProps): VNode {
  const words = RAILWAY_WORDS[lang];
  const limits = craneLimits(state);
  const isAtWarehouse = state.position === state.length - 1;
  const lifter = (type: "load" | "unload", label: string, isUsual: boolean): VNode => (
    <Key
      name={type}
      look={hint?.type === type ? "hinted" : isUsual && limits[type] > 0 ? "primary" : ""}
      isReady={canPlay && limits[type] > 0}
      onPress={() => actions.lift(type)}
      label={`${label} ${Math.min(plan.crates, limits[type]) || ""}`}
    />
  );
  const counter = (name: "fewer" | "more", isReady: boolean): VNode => (
    <Key
      name={name}
      label={words.buttons[name]}
      isReady={canPlay && isReady}
      onPress={() => actions.addCrates(name === "more" ? 1 : -1)}
      icon={name === "more" ? "plus" : "minus"}
    />
  );
  return (
    <div class="train-crane" role="group" aria-label={words.crane}>
      {lifter("load", words.buttons.load, true)}
      {counter("fewer", plan.crates > 1)}
      <output aria-label={words.crates(plan.crates)}>{plan.crates}</output>
      {counter("more", plan.crates < Math.max(limits.load, limits.unload))}
      {lifter(
        "unload",
        isAtWarehouse ? words.buttons.deliver : words.buttons.unload,
        isAtWarehouse,
      )}
    </div>
  );
}

interface KeyProps {
  readonly name: string;
  readonly label: string;
  /** With one, the label is not on show. */
  readonly icon?: IconName;
  readonly look?: string;
  readonly isReady: boolean;
  readonly onPress: () => void;
}

function Key({ onPress, ...props }: KeyProps): VNode {
  return <SteadyKey {...props} onPress={useSteady(onPress)} />;
}

const SteadyKey = memo(function SteadyKey(props: KeyProps): VNode {
  const { name, label, icon, look = "" } = props;
  return (
    <button
      type="button"
      class={`button ${look}`}
      data-control={name}
      aria-label={icon && label}
      title={icon && label}
      aria-disabled={!props.isReady}
      onClick={props.onPress}
    >
      {icon ? <Icon name={icon} /> : label}
    </button>
  );
});
