import { enemyMaxHp, HERO, POTIONS, TIERS } from "../../../../../games/dungeon/rules/figures";
import { potionRefusal } from "../../../../../games/dungeon/rules/potions";
import type { Dungeon, DungeonEvent, DungeonState } from "../../../../../games/dungeon/rules/types";
import type { Canvas } from "../../../terminal/canvas";
import { shortcutOf, type Key } from "../../../terminal/keys";
import { padded, paint, shorten, widthOf, type Line, type Span } from "../../../terminal/text";
import type { Language } from "../../../../../common/language";
import { DUNGEON_WORDS } from "../../../../../games/dungeon";
import type { Played } from "../../../../../games/core/match";
import type { Frame, KeyEffect, Scene, ScreenView } from "../../view";
import { keyBar, logLines, noticeLines, reserveGauge, seedLabel, WINDOW } from "../../widgets";
import { actions, enemyEffects, heroEffects } from "../../../../../games/dungeon/describe";
import { ENEMY_PORTRAITS, HERO_PORTRAIT, PORTRAIT_HEIGHT } from "./portraits";

const MS = { event: 380, victory: 600 };

// A fighter's box: its border, the portrait, the HP bar and the effects.
const BOX_HEIGHT = PORTRAIT_HEIGHT + 4;

/** One side of the fight. */
interface Fighter {
  readonly name: string;
  readonly portrait: readonly Span[];
  readonly hp: number;
  readonly maxHp: number;
  readonly effects: readonly string[];
  /** The HP just won or lost. */
  readonly change: number;
}

const UNCHANGED = { hero: 0, enemy: 0 };

/** The dungeon on the full screen: two fighters face to face, the potions and a log. */
export class DungeonScreen implements ScreenView<Dungeon> {
  readonly smallest = { columns: 76, rows: 22 };
  private readonly words;
  /** The potion under the cursor while the inventory is open. */
  private chosen: number | undefined;

  constructor(private readonly lang: Language) {
    this.words = DUNGEON_WORDS[lang];
  }

  press(key: Key): KeyEffect {
    const shortcut = shortcutOf(key);
    if (shortcut === "l" || shortcut === "i") {
      this.chosen = this.chosen === undefined ? 0 : undefined;
      return "used";
    }
    if (this.chosen !== undefined) return this.pressInInventory(shortcut, this.chosen);
    return /^[012]$/.test(shortcut) ? { command: shortcut } : undefined;
  }

  draw(canvas: Canvas, scene: Scene<Dungeon>, changes = UNCHANGED): void {
    const { state } = scene;
    const { words } = this;
    const area = canvas.centred(WINDOW.width, WINDOW.height);
    area.put(0, 0, this.heading(state));
    area.putRight(0, seedLabel(scene, this.lang, 24));

    const half = Math.floor(area.width / 2);
    this.drawFighter(area.region(0, 1, half, BOX_HEIGHT), {
      name: state.settings.name,
      portrait: HERO_PORTRAIT,
      hp: state.heroHp,
      maxHp: HERO.maxHp,
      effects: heroEffects(state, words),
      change: changes.hero,
    });
    this.drawFighter(area.region(half, 1, half, BOX_HEIGHT), {
      name: words.enemies[state.tier - 1] ?? "",
      portrait: ENEMY_PORTRAITS[state.tier - 1] ?? [],
      hp: state.enemyHp,
      maxHp: enemyMaxHp(state.tier),
      effects: enemyEffects(state, words),
      change: changes.enemy,
    });

    const below = area.region(0, 1 + BOX_HEIGHT);
    const log = below.region(1, 2, below.width - 2, below.height - 5);
    below.put(1, 0, this.stock(state));
    below.put(0, 1, paint("faint", "─".repeat(below.width)));
    below.put(0, below.height - 3, paint("faint", "─".repeat(below.width)));
    if (scene.listening) below.put(1, below.height - 2, this.ownKeys(state));
    below.put(1, below.height - 1, keyBar(scene.keys));

    if (scene.listening && this.chosen !== undefined)
      return log.putLines(0, 0, this.inventory(state));
    const story = scene.log.map((events) => words.narrateBriefly(events, state));
    const lines = [...logLines(story, log.width, log.height), ...noticeLines(scene, log.width)];
    log.putLines(0, 0, lines.slice(-log.height));
  }

  *animate({ before, events, after }: Played<Dungeon>): Generator<Frame<Dungeon>> {
    let last: Pick<DungeonEvent, "tier" | "heroHp" | "enemyHp"> = before;
    for (const [i, { type, tier, heroHp, enemyHp }] of events.entries()) {
      if (type === "encounter") return;
      const changes = { hero: heroHp - last.heroHp, enemy: enemyHp - last.enemyHp };
      const state = { ...(tier === after.tier ? after : before), heroHp, enemyHp };
      yield {
        ms: type === "victory" ? MS.victory : MS.event,
        told: i + 1,
        draw: (canvas, scene) => this.draw(canvas, { ...scene, state }, changes),
      };
      last = state;
    }
  }

  private pressInInventory(key: Key, chosen: number): KeyEffect {
    if (key === "up" || key === "down") {
      this.chosen = (chosen + (key === "up" ? POTIONS.length - 1 : 1)) % POTIONS.length;
      return "used";
    }
    // Any other key closes the list, and one that is not the list's own then does its usual work.
    this.chosen = undefined;
    const potion = POTIONS[key === "enter" || key === " " ? chosen : Number(key) - 1];
    if (potion) return { command: `drink ${potion}` };
    return key === "escape" ? "used" : undefined;
  }

  private heading({ tier, turn }: DungeonState): Line {
    const { title, labels } = this.words;
    return [
      paint("strong", title.toUpperCase()),
      `  ${labels.tier} ${tier}/${TIERS} `,
      paint("green", "■".repeat(tier - 1)),
      paint("strong", "@"),
      paint("faint", "·".repeat(TIERS - tier)),
      `  ${labels.turn} ${turn}`,
    ];
  }

  private drawFighter(box: Canvas, { name, portrait, hp, maxHp, effects, change }: Fighter): void {
    const inside = box.frame(shorten(name, box.width - 6), change < 0 ? "red" : "faint");
    const left = Math.floor((inside.width - Math.max(...portrait.map(widthOf))) / 2);
    const style = change < 0 ? "danger" : hp === 0 ? "faint" : undefined;
    inside.putLines(
      left,
      0,
      portrait.map((row) => paint(style ?? row.style, row.text)),
    );
    if (change !== 0) {
      inside.put(
        1,
        0,
        change < 0 ? paint("onRed", ` ${change} `) : paint("onGreen", ` +${change} `),
      );
    }
    const total = paint("strong", ` ${String(hp).padStart(3)}/${maxHp} ${this.words.labels.hp}`);
    inside.put(1, PORTRAIT_HEIGHT, [...reserveGauge(hp, maxHp, inside.width - 13), total]);
    inside.put(1, PORTRAIT_HEIGHT + 1, effects.join(" "));
  }

  /** The potions on one line. */
  private stock({ inventory }: DungeonState): Line {
    const { labels, potions } = this.words;
    const counts = POTIONS.map((potion) => {
      return paint(
        inventory[potion] > 0 ? "plain" : "faint",
        `  ${potions[potion][0]} ×${inventory[potion]}`,
      );
    });
    return [paint("strong", labels.potions), ...counts];
  }

  /** The potions as a list to choose from. */
  private inventory(state: DungeonState): Line[] {
    return POTIONS.map((potion, i) => {
      const [name, effect] = this.words.potions[potion];
      const text = ` ${i + 1}  ${padded(name, 9)} ×${state.inventory[potion]}  ${padded(effect, 32)}`;
      if (i === this.chosen) return ["►", paint("selected", text)];
      return [" ", paint(potionRefusal(state, potion) ? "faint" : "plain", text)];
    });
  }

  private ownKeys(state: DungeonState): Line {
    const { labels } = this.words;
    if (this.chosen === undefined)
      return keyBar([...actions(state, this.words), ["l", labels.potions]]);
    return keyBar([
      ["↑↓", labels.choose],
      [`1-${POTIONS.length} ${labels.enterKey}`, labels.drink],
      [labels.escapeKey, labels.close],
    ]);
  }
}
