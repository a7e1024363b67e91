// A game's addresses:
//
//   #/daleks               its start screen
//   #/daleks?seed=7        a game to play
//   #/daleks/watch?seed=7  the bot playing that game
//   #/daleks/replay        the last finished game

import type { VNode } from "preact";
import type { GameDefinition } from "../../../games/core/definition";
import { excerpt } from "../../../common/format";
import type { Language } from "../../../common/language";
import { ok, type Result } from "../../../common/result";
import { lastGameName } from "../../../games/core/storage/saved-games";
import { ask } from "../engine/client";
import { refuse, type Refusal } from "../engine/refusal";
import { Frame } from "../ui/frame";
import { Waiting } from "../ui/guard";
import { replaceAddress, route, type Route } from "../shell/router";
import { useLoaded } from "../ui/loaded";
import { arriveAt, dealAddress, readStoredSave } from "./arrival";
import { gameAddress, hasOptions, withSeed } from "./game-address";
import { OPENED_FILE } from "./kept-games";
import { Playback } from "./playback";
import { Playing } from "./playing";
import { Replay } from "./replay";
import { StartScreen } from "./start-screen";
import { editorOfTrial, TRIAL_WORDS } from "./trial";
import { loadView } from "./views";
import { Watching } from "./watching";
import { GAME_WORDS } from "./words";

interface GamePageProps {
  readonly game: GameDefinition;
  readonly here: Route;
  readonly lang: Language;
}

/** A screen that is ready to be drawn in any language, or why there is none. */
type Screen = Result<(lang: Language) => VNode, Refusal>;

/** The screen of a game that an address leads to. A bad address gets the start screen, and why. */
export function GamePage(props: GamePageProps): VNode {
  const { game, here, lang } = props;
  const isStart = here.path.length === 0 && !hasOptions(here.query);
  const { value, hasFailed } = useLoaded(async () => (isStart ? undefined : open(props)), []);
  const problem = value?.ok === false ? value.error.message[lang] : undefined;
  const showsStart = isStart || problem !== undefined;
  const editor = editorOfTrial(game, here.query);
  const back =
    editor === undefined ? undefined : { address: editor, label: TRIAL_WORDS[lang].editor };
  return (
    <Frame
      title={game.words[lang].title}
      fillsWindow={!showsStart}
      back={back}
      hasMenu={!back && value?.ok && here.path.length === 0}
    >
      {showsStart ? (
        <StartScreen game={game} query={here.query} problem={problem} lang={lang} />
      ) : value?.ok ? (
        value.value(lang)
      ) : (
        <Waiting hasFailed={hasFailed} />
      )}
    </Frame>
  );
}

async function open(props: GamePageProps): Promise<Screen> {
  const screen = props.here.path.join("/");
  if (screen === "") return openToPlay(props);
  if (screen === "watch") return openToWatch(props);
  if (screen === "replay") return openToReplay(props);
  return refuse("badAddress", (lang) => GAME_WORDS[lang].address.noSuchScreen(excerpt(screen)));
}

async function openToPlay({ game, here }: GamePageProps): Promise<Screen> {
  const [live, view] = await Promise.all([arriveAt(game, here), loadView(game)]);
  if (!live.ok) return live;
  const query = withSeed(here.query, live.value.match.seed);
  return ok((lang) => <Playing live={live.value} view={view} query={query} lang={lang} />);
}

async function openToWatch({ game, here }: GamePageProps): Promise<Screen> {
  if (!game.bot) return refuse("badAddress", (lang) => GAME_WORDS[lang].address.noBot);
  const [dealt, view] = await Promise.all([dealAddress(game, here.query), loadView(game)]);
  if (!dealt.ok) return dealt;
  const { name } = game.rules;
  const playback = await Playback.open(game, dealt.value, (state) => ask("advise", name, state));
  const query = withSeed(here.query, dealt.value.seed);
  if (route.value === here) replaceAddress(gameAddress(game, query, "watch"));
  return ok((lang) => {
    const action = (
      <a class="button" href={gameAddress(game, query)}>
        {GAME_WORDS[lang].myTurn}
      </a>
    );
    return <Watching {...{ playback, view, lang, action }} />;
  });
}

async function openToReplay({ game, here }: GamePageProps): Promise<Screen> {
  const { name } = game.rules;
  const file = here.query.get("of") === "file" ? OPENED_FILE : lastGameName(name);
  const save = await readStoredSave(file);
  if (save && !save.ok) return save;
  if (save?.value.game !== name) return refuse("badAddress", (lang) => GAME_WORDS[lang].noReplay);
  return ok(() => <Replay game={game} save={save.value} />);
}
