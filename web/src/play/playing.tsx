import type { VNode } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { parseCommon } from "../../../games/core/commands";
import type { Reply } from "../../../games/core/session";
import { keepFocus, useKeys } from "../shell/keys";
import { prefer, preferences, reducedMotion } from "../shell/preferences";
import { go, replaceAddress } from "../shell/router";
import { playSound, SOUNDS } from "../shell/sound";
import { useWatched } from "../shell/watched";
import { Icon, type IconName } from "../ui/icon";
import { GameDialog } from "./dialogs";
import { gameAddress } from "./game-address";
import { downloadSave } from "./kept-games";
import { Orders } from "./orders";
import type { DialogName, PlayingProps } from "./props";
import { Stage } from "./stage";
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
      setDialog((open) => open ?? "ending");
    }, animation + PAUSE_BEFORE_ENDING_MS);
    return () => clearTimeout(timer);
  }, [scene.news]);

  const play = useCallback((...moves: unknown[]) => sounded(live.play(moves)), [live]);
  const commands = {
    hint: () => void live.hint().then(() => playSound(SOUNDS.hint)),
    undo: () => void sounded(live.run("undo")),
    save: () => downloadSave(match),
    help: () => setDialog("help"),
    quit: () => go(gameAddress(game)),
  };
  useKeys((key, { repeat }) => {
    const command = { h: commands.hint, u: commands.undo, s: commands.save, "?": commands.help }[
      key
    ];
    if (!repeat || key === "u") command?.();
    return command !== undefined;
  });

  function run(line: string): Reply {
    const common = parseCommon(line);
    if (!common) return sounded(live.run(line));
    commands[common.command]();
    return { played: [] };
  }

  function close(): void {
    if (dialog === "welcome") prefer({ explained: [...preferences.value.explained, name] });
    setDialog(undefined);
  }

  const action = isOver
    ? scene.news && (
        <button class="button primary" onClick={() => setDialog("ending")}>
          {words.result}
        </button>
      )
    : scene.hint !== undefined && (
        <button class="button" onClick={() => play(scene.hint)}>
          {words.playHint}
        </button>
      );
  const canUndo = !isOver && match.moves.length > 0;
  return (
    <>
      <Stage
        {...{ game, view, scene, lang, action }}
        hint={scene.hint}
        draft={draft}
        play={isOver ? undefined : play}
      >
        {showsOrders && <Orders lang={lang} takesFocus={isTyping} run={run} onDraft={setDraft} />}
        <div class="tools" role="group" aria-label={words.tools}>
          {game.has.hints && (
            <Tool icon="hint" label={words.hint} use={commands.hint} isOff={isOver} />
          )}
          {game.has.undo && (
            <Tool icon="undo" label={words.undo} use={commands.undo} isOff={!canUndo} />
          )}
          {!view.showsOrders && (
            <Tool
              icon="keyboard"
              label={words.type}
              use={() => setTyping(!isTyping)}
              isOn={isTyping}
            />
          )}
          <Tool icon="help" label={words.help} use={commands.help} />
          <Tool icon="share" label={words.share} use={() => setDialog("share")} />
          <Tool icon="menu" label={words.menu} use={() => setDialog("menu")} />
        </div>
      </Stage>
      {dialog && (
        <GameDialog key={dialog} {...props} name={dialog} open={setDialog} close={close} />
      )}
    </>
  );
}

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  readonly isOff?: boolean;
  readonly isOn?: boolean;
  use(): void;
}

function Tool({ icon, label, isOff, isOn, use }: ToolProps): VNode {
  return (
    <button
      class="button tool"
      aria-disabled={isOff}
      aria-pressed={isOn}
      onMouseDown={keepFocus}
      onClick={use}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}

function sounded(reply: Reply): Reply {
  if (reply.error) playSound(SOUNDS.refused);
  else if (reply.command === "undo") playSound(SOUNDS.undo);
  return reply;
}
