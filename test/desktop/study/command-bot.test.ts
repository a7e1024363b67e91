import { botEnvironment } from "../../../desktop/src/study/command-bot";

test("a contest's seed is kept out of a command's environment", () => {
  const env = {
    PATH: "/opt/v1/bin",
    npm_config_seed: "1",
    SEED: "x1",
    S: "1",
    SUDO_COMMAND: "recre contest --seed 1",
    RECRE_HOME: "/home",
  };
  expect(botEnvironment(env, "1")).toEqual({ PATH: "/opt/v1/bin", PYTHONHASHSEED: "0" });
});
