import { deal, train as trainRules } from "../../games/library";
import { run, type Figure } from "./measure";

interface Summary {
  readonly games: number;
  readonly wins: number;
  readonly capped: number;
  readonly meanScore: number;
  readonly standardError: number;
  readonly medianScore: number;
  readonly attackOnly?: Summary;
}

function simulate(call: string): Summary & { seconds: string } {
  const { output, seconds } = run(`simulate ${call} --seed bench --json`);
  return { ...JSON.parse(output), seconds: seconds.toFixed(0) };
}

const scoreOf = ({ meanScore, standardError, medianScore }: Summary): string => {
  return `mean ${meanScore.toFixed(0)} ± ${standardError.toFixed(0)}, median ${medianScore}`;
};

const winsOf = ({ wins, games }: Summary): string => `${((100 * wins) / games).toFixed(2)}% won`;

/** How many layouts at the default settings have a par that is proven to be the least. */
function provenPars(layouts: number): number {
  const settings = trainRules.checkSettings({});
  return Array.from({ length: layouts }).filter((_, seed) => {
    const dealt = settings.ok ? deal(trainRules, settings.value, `${seed}`) : settings;
    return dealt.ok && dealt.value.state.par?.proven;
  }).length;
}

/** How well each bot plays. These figures do not depend on the machine, but for the seconds. */
export function bots(): Figure[] {
  const sample = simulate("daleks --rules bsd --games 1000");
  // The mean of 1,000 games is off by about 50 either way, too much to judge the bot by.
  const bsd = simulate("daleks --rules bsd --games 20000");
  const dungeon = simulate("dungeon --games 2000");
  const train = simulate("train --games 2000");
  return [
    { what: "Daleks bot, bsd, the first 1,000 games", value: scoreOf(sample) },
    {
      what: "Daleks bot, bsd, 20,000 games",
      value: `${scoreOf(bsd)} (${bsd.seconds} s)`,
      target: "at least 1,650",
      holds: bsd.meanScore >= 1650,
    },
    {
      what: "Dungeon bot, 2,000 games",
      value: `${winsOf(dungeon)}, ${scoreOf(dungeon)} (${dungeon.seconds} s)`,
      target: "at least 98%",
      holds: dungeon.wins >= 0.98 * dungeon.games,
    },
    ...(dungeon.attackOnly ? [dungeon.attackOnly] : []).map((summary) => {
      return { what: "Dungeon, only attacking", value: `${winsOf(summary)}, ${scoreOf(summary)}` };
    }),
    {
      what: "Train bot, 2,000 games",
      value: `${winsOf(train)}, ${scoreOf(train)}`,
      target: "all at par",
      holds: train.meanScore === 1000,
    },
    { what: "Train, par proven in 2,000 layouts", value: `${provenPars(2000)}` },
  ];
}
