import { describeSite } from "../support/site";
import { browserBoard } from "./boards/browser";
import { testTour } from "./scenarios";

describeSite("the game on the site, in MakeCode's simulator", (site) => {
  testTour(async () => browserBoard(await site.visit("#/memory?seed=7"), 20));
});
