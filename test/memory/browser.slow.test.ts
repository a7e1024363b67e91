import { describeSite } from "../support/site";
import { browserBoard } from "./boards/browser";
import { SCENARIOS, testScenarios, TIMING_SCENARIOS } from "./scenarios";

describeSite("the game on the site, in MakeCode's simulator", (site) => {
  const powerOn = async (frameMs?: number) =>
    browserBoard(await site.visit("#/memory?seed=7"), frameMs);
  testScenarios(() => powerOn(), SCENARIOS);
  testScenarios(() => powerOn(20), TIMING_SCENARIOS);
});
