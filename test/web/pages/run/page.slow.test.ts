// The page that plays anyone's program.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "playwright-core";
import { serveFolder } from "../../../../desktop/src/server/static-server";
import { zipOf } from "../../../support/files";
import { scratch } from "../../../support/command";
import {
  chooseFiles,
  describeSite,
  keptOffline,
  expectAccessible,
  PHONE,
  press,
  SITE_FOLDER,
} from "../../../support/site";

async function give(page: Page, name: string, content: string | Uint8Array) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  await chooseFiles(page, () => press(page, /^(Choose files|Choisir des fichiers)/), file);
}

const shows = (page: Page, thing: string) => page.getByRole("img", { name: thing }).waitFor();
const wrote = (page: Page, text: string | RegExp) =>
  page.locator(".microbit-serial").filter({ hasText: text }).waitFor();
const alerts = (page: Page, text: RegExp) =>
  page.getByRole("alert").filter({ hasText: text }).waitFor();

describeSite("a dropped program", (site) => {
  test("MicroPython plays from a disk, and does not load MakeCode", async () => {
    const page = await site.visit("#/run", { from: "disk" });
    const loaded = [];
    page.on("request", (request) => loaded.push(request.url()));
    const code =
      "from microbit import *\ndisplay.show(Image.HEART)\nwhile not button_b.was_pressed(): pass\nprint(1 / 3)\n";
    await give(page, "heart.py", code);
    await shows(page, "heart");
    await page.keyboard.press("b");
    await wrote(page, "0.3333333");
    expect(loaded.join()).toContain("micropython");
    expect(loaded.join()).not.toContain("makecode");
  });

  test("a hex, a zip and a folder play from a disk, and only a drop loads the compiler", async () => {
    const page = await site.visit("#/run", { from: "disk" });
    const loaded = [];
    page.on("request", (request) => loaded.push(request.url()));
    await page.reload();
    await page.locator(".drop-zone").waitFor();
    await expectAccessible(page);
    expect(loaded.join()).not.toContain("makecode");

    await give(page, "game (1).HEX", readFileSync(path.join(SITE_FOLDER, "..", "binary.hex")));
    await shows(page, "“D”");
    expect(loaded.join()).toContain("makecode");
    expect(loaded.join()).not.toContain("micropython");
    await page.keyboard.press("Space");
    await shows(page, "“E”");
    expect(await page.getByRole("slider").count()).toBe(0);

    await give(page, "ada.zip", zipOf({ "ada/main.py": "basic.show_icon(IconNames.HEART)\n" }));
    await shows(page, "heart");

    const folder = scratch();
    mkdirSync(path.join(folder, "node_modules"));
    writeFileSync(path.join(folder, "node_modules", "pxt.json"), "not a program");
    writeFileSync(path.join(folder, "main.py"), "import microbit\nmicrobit.display.show(7)\n");
    await chooseFiles(page, () => press(page, "Choose a folder"), folder);
    await shows(page, "“7”");
  });

  test("it works offline once the page has been opened, and is not fetched before", async () => {
    const server = await serveFolder(SITE_FOLDER, 0);
    const page = await site.visit("#/", { from: server.url, hasServiceWorker: true });
    try {
      const isKept = async () => {
        const cache = await caches.open((await caches.keys())[0] ?? "");
        return (await cache.keys()).some(({ url }) => url.includes("makecode"));
      };
      await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
      expect(await page.evaluate(isKept)).toBe(false);
      await page.getByRole("link", { name: "Try a program" }).click();
      await keptOffline(page, "run");
    } finally {
      await server.close();
    }
    await page.reload();
    await give(page, "a.ts", "basic.showNumber(3)");
    await shows(page, "“3”");
    await give(page, "a.py", "import microbit\nmicrobit.display.show(4)\n");
    await shows(page, "“4”");
  });

  test("each part that a program uses is offered, and reaches it", async () => {
    const page = await site.visit("#/run", { screen: PHONE, isDark: true });
    await give(
      page,
      "parts.ts",
      `const say = (text: string) => serial.writeLine(text)
      led.plotBrightness(0, 0, 40)
      led.plot(1, 0)
      input.onGesture(Gesture.Shake, () => say("shaken"))
      input.onGesture(Gesture.TiltLeft, () => say("left " + input.acceleration(Dimension.X)))
      input.onLogoEvent(TouchButtonEvent.Pressed, () => say("logo"))
      input.onPinPressed(TouchPin.P0, () => pins.analogWritePin(AnalogPin.P2, 700))
      serial.onDataReceived("\\n", () => say("heard " + serial.readUntil("\\n")))
      control.onEvent(EventBusSource.MICROBIT_ID_BUTTON_B, 5, () => say("held"))
      input.onButtonPressed(Button.A, () =>
        say([input.lightLevel(), input.temperature(), pins.analogReadPin(AnalogPin.P1)].join("/")))`,
    );
    await shows(page, "a drawing");
    const [dim, bright, dark] = await page
      .locator(".microbit-led")
      .evaluateAll((leds) => leds.map((led) => Number(led.getAttribute("opacity"))));
    expect([dark, dim > dark && dim < bright, bright]).toEqual([0, true, 1]);

    await press(page, "Shake");
    await press(page, "Touch the logo");
    await press(page, "Touch pin P0");
    await page.getByText("P2 700").waitFor();
    const settings = {
      "Tilt left": "-900",
      Light: "12",
      Temperature: "35",
      "Level on pin P1": "512",
    };
    for (const [name, value] of Object.entries(settings)) {
      await page.getByRole("slider", { name }).fill(value);
    }
    await page.keyboard.press("a");
    await page.keyboard.down("b");
    await wrote(page, "held");
    await page.keyboard.up("b");
    await page.getByRole("textbox").pressSequentially("a bar\n");
    await wrote(page, /^shaken\nlogo\nleft -900\n12\/35\/512\nheld\nheard a bar\n$/);
    await expectAccessible(page);
  });

  test("a program that uses the radio gets two boards, and the keys play the last one used", async () => {
    const page = await site.visit("#/run", { screen: PHONE });
    await give(
      page,
      "bell.ts",
      `input.onButtonPressed(Button.A, () => radio.sendNumber(1))
      input.onButtonPressed(Button.B, () => basic.showNumber(2))
      radio.onReceivedNumber(() => basic.showIcon(IconNames.Heart))`,
    );
    const [first, second] = [1, 2].map((n) => page.getByRole("region", { name: `Board ${n}` }));
    await second.getByRole("button", { name: "A", exact: true }).click();
    await first.getByRole("img", { name: "heart" }).waitFor();
    await page.keyboard.press("b");
    await second.getByRole("img", { name: "“2”" }).waitFor();
    expect(await first.getByRole("img").getAttribute("aria-label")).toContain("heart");
    await expectAccessible(page);
  });

  test("an endless flood leaves the page alive, and what a program shows stays text", async () => {
    const page = await site.visit("#/run");
    await give(
      page,
      "<i>flood.ts",
      `control.inBackground(() => { while (true) serial.writeString("<img src=x>") })
      basic.showString("<b>Ada<b>Ada<b>Ada<b>Ada")`,
    );
    await wrote(page, "<img src=x>");
    await shows(page, "<b>Ada");
    expect(await page.locator("h2").textContent()).toBe("<i>flood.ts");
    expect(await page.locator("main :is(img, i, .microbit-caption b)").count()).toBe(0);

    const loop = "from microbit import *\ndisplay.set_pixel(0, 0, 9)\nwhile True: pass\n";
    await give(page, "loop.py", loop);
    await shows(page, "a drawing");
    await press(page, "FR, Français");
    await shows(page, "un dessin");
  });

  test("refusals and crashes are told in the reader's language, and reset starts again", async () => {
    const page = await site.visit("#/run", { lang: "fr" });
    await give(page, "jeu.py", "from microbit import *\nsleep(1 1)\n");
    await alerts(page, /ligne 2 de jeu\.py, que MicroPython/);
    await give(
      page,
      "jeu.ts",
      `function f(): number { return f() + 1 }
      input.onButtonPressed(Button.A, () => { f() })
      basic.showNumber(1)`,
    );
    await shows(page, "1");
    await page.keyboard.press("a");
    await alerts(page, /^Le programme a planté à \d+ ms, à la ligne 1 de jeu\.ts.*niveaux/);
    await expectAccessible(page);
    await press(page, "Redémarrer");
    await page.locator("main").getByRole("alert").waitFor({ state: "detached" });
  });
});
