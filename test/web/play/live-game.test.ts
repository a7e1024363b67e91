import { gameNamed } from "../../../games/catalogue";
import { Match } from "../../../games/core/match";
import { MapStore } from "../../../games/core/storage/map-store";
import { listSavedGames, readSavedGame } from "../../../games/core/storage/saved-games";
import { readScores } from "../../../games/core/storage/scores";
import { JOBS } from "../../../web/src/engine/jobs";
import { LiveGame } from "../../../web/src/play/live-game";
import { Playback } from "../../../web/src/play/playback";
import { botCommands, newSession } from "../../support/matches";

const daleks = gameNamed("daleks");

function newGame(advise = async (state) => JOBS.advise("daleks", state)) {
  const store = new MapStore();
  const around = { store, advise, lang: () => "en" as const };
  const live = new LiveGame(daleks, { match: newSession("daleks").match }, [], around);
  const kept = () =>
    readSavedGame(store, daleks.rules, listSavedGames(store, "daleks")[0])["value"];
  return { live, store, kept };
}

describe("a game in play", () => {
  test("is kept after each move and undo, and tells each in both languages", () => {
    const { live, kept } = newGame();
    live.run("6");
    live.run("8");
    expect(kept()).toMatchObject({ moves: ["6", "8"], assisted: false });
    expect(live.scene.value.message.lines).toEqual({
      en: ["You step north."],
      fr: [expect.stringContaining("nord")],
    });
    live.run("undo");
    expect(kept()).toMatchObject({ moves: ["6"], assisted: true });
    expect(live.scene.value).toMatchObject({ state: live.match.state, played: [], beat: 3 });
  });

  test("a refused move is told, and neither animates nor enters the log", () => {
    const { live } = newGame();
    const before = live.scene.value;
    live.run("z");
    const { message, played, log } = live.scene.value;
    expect(message).toMatchObject({
      kind: "refusal",
      lines: { en: [expect.stringMatching(/No Dalek/)] },
    });
    expect(played).toBe(before.played);
    expect(log).toBe(before.log);
  });

  test("a hint is the terminal's, marks the kept game as assisted, and goes with the next move", async () => {
    const { live, kept } = newGame();
    await live.hint();
    expect(live.scene.value.message.lines.en).toEqual([
      expect.stringContaining(newSession("daleks").run("hint").fields.reason),
    ]);
    expect(kept().assisted).toBe(true);
    live.play([live.scene.value.hint]);
    expect(live.match.moves).toHaveLength(1);
    expect(live.scene.value.hint).toBeUndefined();
  });

  test("a hint that comes after the next move is dropped, and costs nothing", async () => {
    const { live } = newGame();
    const hinted = live.hint();
    live.run("6");
    await hinted;
    expect([live.scene.value.hint, live.match.assisted]).toEqual([undefined, false]);
  });

  test("a hint that fails says so", async () => {
    const { live } = newGame(() => Promise.reject(new Error("no worker")));
    await live.hint();
    expect(live.scene.value.message.kind).toBe("refusal");
    expect(live.match.assisted).toBe(false);
  });

  test("its end is scored once, and leaves no game to resume", async () => {
    const { live, store } = newGame();
    for (let i = 0; i < 100; i++) live.play([live.match.moveOf("5")]);
    await new Promise((resolve) => live.scene.watch(() => resolve(undefined)));
    expect(live.isOver).toBe(true);
    expect(readScores(store)).toMatchObject({
      value: [{ score: live.match.score, assisted: false }],
    });
    expect(listSavedGames(store, "daleks")).toEqual([]);
  });

  test.each(["z", "fly", "undo", "6,undo"])("what is said of %s is in both languages", (lines) => {
    const { live } = newGame();
    for (const line of lines.split(",")) live.run(line);
    const { en, fr } = live.scene.value.message.lines;
    expect([en.length, fr.length]).toEqual([1, 1]);
    expect(fr).not.toEqual(en);
  });

  test("a fatal move is taken back: its score stands, and the assisted game counts once", async () => {
    const { live, store, kept } = newGame();
    const scores = () => readScores(store)["value"].map(({ assisted }) => assisted);
    while (!live.isOver) live.run("5");
    const { length } = live.match.moves;
    await live.undo();
    expect([live.isOver, live.scene.value.news, scores()]).toEqual([false, undefined, [false]]);
    expect(kept()).toMatchObject({ moves: Array(length - 1).fill("5"), assisted: true });

    const fatal = [..."12346789"].filter((step) => {
      const match = Match.restore(daleks.rules, live.match.toSave());
      return match.playAll([step]) && match.status === "lost";
    });
    expect(fatal.length).toBeGreaterThan(1);
    for (const step of fatal) {
      live.run(step);
      await live.undo();
      expect(scores()).toEqual([false, true]);
      expect(listSavedGames(store, "daleks")).toHaveLength(1);
    }
  });

  test("a win is not taken back", async () => {
    const { match } = newSession("daleks", { level: "1" });
    const around = { store: new MapStore(), advise: undefined, lang: () => "en" as const };
    const live = new LiveGame(daleks, { match }, [], around);
    for (const command of botCommands("daleks", { level: "1" })) live.run(command);
    await live.undo();
    expect([match.status, match.assisted]).toEqual(["won", false]);
  });
});

describe("a game that is watched", () => {
  const { match } = newSession("daleks");
  const recipe = JOBS.restore(match.toSave());
  const states = [match.state];
  for (const command of [...botCommands("daleks", {}, "7", 3), ...Array(37).fill("t")]) {
    match.playAll([command]);
    states.push(match.state);
  }

  test("a replay shows every position, in any order", async () => {
    const playback = await Playback.open(daleks, { ...recipe, moves: match.moves });
    for (const position of [...states.keys()].map((i) => (i * 7) % states.length)) {
      playback.seek(position);
      expect(playback.scene.value).toMatchObject({ position, state: states[position], played: [] });
    }
    playback.seek(39);
    await playback.step();
    expect(playback.scene.value.played).toMatchObject([{ before: states[39], after: states[40] }]);
    expect(playback.hasMore).toBe(false);
    expect(playback.scene.value.message.lines.en.at(-1)).toMatch(/recording ends here/);
  });

  test("the bot is asked once for each move, however the viewer jumps", async () => {
    const advise = jest.fn(async (state) => JOBS.advise("daleks", state));
    const playback = await Playback.open(daleks, recipe, advise);
    await Promise.all([playback.step(), playback.step()]);
    await playback.step();
    playback.seek(0);
    for (let i = 0; i < 3; i++) await playback.step();
    expect(playback.scene.value.state).toEqual(states[3]);
    expect(playback.scene.value.message.lines.en[0]).toMatch(/^Bot: /);
    expect(advise).toHaveBeenCalledTimes(3);
  });
});
