import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isTooLong, parseCommon } from "../../../games/core/commands";
import type { Reply } from "../../../games/core/session";
import { finishAnimations } from "../games/frames";
import { useKeys, useShortcut } from "../ui/keys";
import { expectStrayTaps, isMeant } from "../ui/taps";
import { prefer, preferences, reducedMotion } from "../shell/preferences";
import { go, replaceAddress } from "../shell/router";
import { playSound, SOUNDS } from "../shell/sound";
import { useWatched } from "../storage/watched";
import { useSteady } from "../ui/memo";
import { GameDialog } from "./dialogs";
import { gameAddress } from "./game-address";
import { downloadSave } from "./kept-games";
import { Orders } from "./orders";
import { lacksName } from "./player";
import type { DialogName, PlayingProps } from "./props";
import { Stage } from "./stage";
import { Tools, undoesByLetter, type ToolName } from "./tools";
import { GAME_WORDS } from "./words";

// After the last move's animation, a moment to take in what happened.
const PAUSE_BEFORE_ENDING_MS = 500;

/** A game being played: its view, with the tools around it. */
export function Playing(props: PlayingProps): VNode {
  const { live, view, query, lang } = props;
  const { game, match, isOver } = live;
  const { name } = game.rules;
  const words = GAME_WORDS[lang];
  const scene = useWatched(live.scene);
  const [isTyping, setTyping] = useState(false);
  const [draft, setDraft] = useState("");
  const showsOrders = view.showsOrders || isTyping;
  const [dialog, setDialog] = useState<DialogName | undefined>(
    preferences.value.explained.includes(name) ? undefined : "welcome",
  );

  // A reload, or Back, must find this very match.
  const savedId = live.session.slot.id;
  useLayoutEffect(
    () => replaceAddress(gameAddress(game, query), { savedId, hasEnded: isOver }),
    [savedId, isOver],
  );

  useLayoutEffect(() => {
    if (!scene.news) return;
    const animation = reducedMotion.value ? 0 : view.duration(scene.played);
    const timer = setTimeout(() => {
      if (scene.played.length > 0) playSound(match.status === "won" ? SOUNDS.won : SOUNDS.lost);
      expectStrayTaps();
      setDialog((open) => open ?? "ending");
    }, animation + PAUSE_BEFORE_ENDING_MS);
    return () => clearTimeout(timer);
  }, [scene.news]);

  // On a busy device the frames run late, and the result must not stand over an earlier position.
  useLayoutEffect(() => {
    if (dialog === "ending") finishAnimations();
  }, [dialog]);

  const play = useSteady((...moves: unknown[]): Reply => {
    const meaning = JSON.stringify([view.turnOf?.(match.state), moves]);
    return isMeant(meaning) ? sounded(live.play(moves)) : { played: [] };
  });
  const commands = {
    hint: () => void live.hint().then(() => playSound(SOUNDS.hint)),
    undo: () => void live.undo().then(sounded),
    save: () => downloadSave(match),
    help: () => setDialog("help"),
    quit: () => go(gameAddress(game)),
    type: () => setTyping(!isTyping),
    share: () => setDialog("share"),
    menu: () => setDialog("menu"),
  };
  const use = useSteady((tool: ToolName) => commands[tool]());
  useKeys((key, { repeat }) => {
    const undo = undoesByLetter(game) ? commands.undo : undefined;
    const command = { h: commands.hint, u: undo, "?": commands.help }[key];
    if (!repeat || key === "u") command?.();
    return command !== undefined;
  });
  useShortcut("z", commands.undo);
  useShortcut("s", ({ repeat }) => repeat || commands.save());

  function run(line: string): Reply {
    const common = parseCommon(line);
    if (!common) return sounded(live.run(line));
    commands[common.command]();
    return { played: [] };
  }

  function close(): void {
    const { explained } = preferences.value;
    if (!explained.includes(name)) prefer({ explained: [...explained, name] });
    setDialog(undefined);
  }

  /** The button beside the message. */
  function actionOf(): VNode | undefined {
    const button = (label: string, use: () => void, look = ""): VNode => (
      <button class={`button ${look}`} onClick={use}>
        {label}
      </button>
    );
    if (isOver) return scene.news && button(words.result, () => setDialog("ending"), "primary");
    if (scene.message.kind === "hint" && scene.hint !== undefined) {
      return button(words.playHint, () => play(scene.hint));
    }
    if (lacksName(game, match, query)) return button(words.giveName, () => setDialog("welcome"));
    return undefined;
  }
  return (
    <>
      <Stage
        {...{ game, view, scene, lang }}
        action={actionOf()}
        hint={scene.hint}
        draft={isTooLong(draft) ? "" : draft}
        play={isOver ? undefined : play}
      >
        {showsOrders && <Orders lang={lang} takesFocus={isTyping} run={run} onDraft={setDraft} />}
        <Tools
          has={game.has}
          lang={lang}
          canHint={!isOver}
          canUndo={live.canUndo}
          isTyping={view.showsOrders ? undefined : isTyping}
          use={use}
        />
      </Stage>
      {dialog && (
        <GameDialog key={dialog} {...props} name={dialog} open={setDialog} close={close} />
      )}
    </>
  );
}

function sounded(reply: Reply): Reply {
  if (reply.error) playSound(SOUNDS.refused);
  else if (reply.command === "undo") playSound(SOUNDS.undo);
  return reply;
}
