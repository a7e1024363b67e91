import { source } from "../../../support/small-class";
import { chooseFiles, describeSite, press } from "../../../support/site";

const TEN_MINUTES = 600_000;

describeSite("likeness on the site", (site) => {
  test(
    "a lone copy of our own solution is listed, with its lines",
    async () => {
      const page = await site.visit("#/check?exercise=memory", { from: "disk" });
      const buffer = Buffer.from(source("main.ts").replaceAll("mistakes", "erreurs"));
      const file = { name: "Ada.ts", mimeType: "text/plain", buffer };
      await chooseFiles(page, () => press(page, "Choose files or a zip"), file);
      await press(page, "Mark");
      const pair = page.locator(".marks-pair", { hasText: "100% Ada and Récré's own solution" });
      await pair.waitFor({ timeout: TEN_MINUTES });
      expect(await pair.locator("mark").allTextContents()).toContain("    erreurs += 1\n");
    },
    TEN_MINUTES,
  );
});
