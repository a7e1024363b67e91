import type { Leds } from "../../../microbit/watch/leds";
import { appeared } from "../../../microbit/watch/watch";
import { seenPictures, summarise } from "../../../classroom/seen";
import type { Game } from "../explore/game";
import { picturesShown, readRound } from "../explore/round";
import type { Opening } from "../explore/start";
import type { Survey } from "../explore/survey";
import type { Level } from "../rubric";
import { broken, doubtful, holds, type Evidence, type Outcome } from "./outcome";

/** What a game showed when it was started. */
export function evidenceOfStart(survey: Survey, level: Level): Evidence {
  const { openings, reading, route } = survey;
  const roundOf = ({ view }: Opening): Leds[] => readRound(view, reading, true) ?? [];
  const opening = openings.find((one) => roundOf(one).length > 0) ?? openings[0];
  const round = roundOf(opening);
  return {
    trial: opening.trial,
    from: opening.view.from,
    action: { type: "start", setting: route.setting },
    expected: { type: "round", level },
    shown: round.length > 0 ? seenPictures(round) : summarise(appeared(opening.view)),
  };
}

/** `easy-round` and `hard-round`: a round shows as many pictures as the assignment says. */
export function judgeRound(survey: Survey, level: Level, games: readonly Game[]): Outcome {
  const { reading, isCountSure, route, openings } = survey;
  const wanted = route.menu.brief[level].shown;
  const evidence = evidenceOfStart(survey, level);
  const crashed = openings.filter(({ trial }) => trial.crash);
  if (crashed[0]) {
    const crash = {
      ...evidence,
      trial: crashed[0].trial,
      shown: summarise(appeared(crashed[0].view)),
    };
    return crashed.length > 1 ? broken(crash) : doubtful(crash, "unsteady");
  }
  if (!isCountSure) return doubtful(evidence, "notUnderstood");
  if (reading.count !== wanted) return broken(evidence);

  const surplus = judgeSurplus(survey, evidence);
  if (surplus) return surplus;

  // Later rounds count too, once the program has taken them as they were read.
  const odd = games.flatMap((game) =>
    game.turns
      .filter(
        ({ round, picked, refused, state }) =>
          round.length !== wanted &&
          picked.length === round.length &&
          !refused &&
          ["round", "won"].includes(state),
      )
      .map((turn): Evidence => ({
        ...evidence,
        trial: game.trial,
        until: turn.until,
        action: { type: "rounds", setting: route.setting, count: game.turns.indexOf(turn) },
        shown: seenPictures(turn.round),
      })),
  );
  if (odd[0]) return odd.length > 1 ? broken(odd[0]) : doubtful(odd[0], "unsteady");
  const short = openings.find(({ view }) => !readRound(view, reading, true));
  if (!short) return holds(evidence);
  return doubtful(
    { ...evidence, trial: short.trial, shown: summarise(appeared(short.view)) },
    "unsteady",
  );
}

/**
 * Pictures that stand like the round's but are not asked for. The whole list may be shown as a
 * reminder, and a picture that never changes may be a title. Any other makes the round too long.
 */
function judgeSurplus({ openings, reading, list }: Survey, start: Evidence): Outcome | undefined {
  const shown = openings.map(({ view }) => picturesShown(view, reading).map(({ leds }) => leds));
  const extras = shown.map((all) =>
    reading.keeps === "first" ? all.slice(reading.count) : all.slice(0, -reading.count),
  );
  const most = Math.max(...extras.map(({ length }) => length));
  if (most === 0 || most >= (list?.pictures.length ?? 0)) return undefined;
  const evidence = { ...start, trial: openings[0].trial, shown: seenPictures(shown[0] ?? []) };
  const varies = new Set(extras.map(String)).size > 1;
  return varies ? broken(evidence) : doubtful(evidence, "extraPicture");
}
