import type { CSSProperties, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Language } from "../../../../common/language";
import { TRAIN_WORDS } from "../../../../games/train";
import { gaugeReadings } from "../../../../games/train/describe";
import { fullUnits } from "../../../../games/train/rules/energy";
import { totalCrates } from "../../../../games/train/rules/orders";
import type { TrainState } from "../../../../games/train/rules/types";
import { LOW_BATTERY } from "./locomotive";

interface GaugesProps {
  readonly state: TrainState;
  /** The units that the planned journey would take from the battery. */
  readonly cost: number;
  /** How long the bars take to move. */
  readonly ms?: number;
  readonly lang: Language;
}

/** The energy, the load, the deliveries, and what is spent against par. */
export function Gauges({ state, cost, ms = 150, lang }: GaugesProps): VNode {
  const words = TRAIN_WORDS[lang];
  const { labels } = words;
  const { settings, unitsLeft, unitsSpent, par, delivered } = state;
  const readings = gaugeReadings(state, words);
  const full = fullUnits(settings);
  const total = totalCrates(state);
  const spent = words.energy(state, unitsSpent);
  return (
    <div class="train-gauges">
      <Gauge
        ms={ms}
        look={unitsLeft < LOW_BATTERY * full ? "low" : "energy"}
        label={labels.energy}
        reading={readings.energy}
        share={unitsLeft / full}
        kept={(unitsLeft - cost) / full}
      />
      <Gauge
        ms={ms}
        look="load"
        label={labels.load}
        reading={readings.load}
        share={state.load / settings.capacity}
      />
      <Gauge
        ms={ms}
        look={par && unitsSpent > par.units ? "low" : "spent"}
        label={par ? `${labels.spent}/${labels.par}` : labels.spent}
        note={par ? (par.proven ? undefined : labels.bestFound) : labels.noPar}
        reading={par ? `${spent}/${par.proven ? "" : "≈"}${words.energy(state, par.units)}` : spent}
        share={par ? Math.min(1, unitsSpent / par.units) : 0}
      />
      <Gauge
        ms={ms}
        look="delivered"
        label={labels.delivered}
        reading={`${delivered}/${total}`}
        share={delivered / total}
      />
    </div>
  );
}

interface GaugeProps {
  readonly look: string;
  readonly label: string;
  readonly note?: string;
  readonly reading: string;
  readonly share: number;
  /** The share that would be left. The rest is hatched. */
  readonly kept?: number;
  readonly ms: number;
}

function Gauge({ look, label, note, reading, share, kept = share, ms }: GaugeProps): VNode {
  const filled = (part: number): CSSProperties => ({
    scale: `${part} 1`,
    transitionDuration: `${ms}ms`,
  });
  // `ms` changes with every frame, and matters only to a bar that moves.
  return useMemo(
    () => (
      <p class={`train-gauge train-gauge-${look}`} title={note}>
        <span>{label}</span> <b>{reading}</b>
        {note && <span class="sr-only">({note})</span>}
        <span class="train-bar">
          {kept < share && <i class="train-hatched" style={filled(share)} />}
          <i style={filled(kept)} />
        </span>
      </p>
    ),
    [look, label, note, reading, share, kept],
  );
}
