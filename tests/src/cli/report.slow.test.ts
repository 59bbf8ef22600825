import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { createProject } from "./project";

const { CHROMIUM_PATH, PATH = "", CI } = process.env;
const executablePath =
  CHROMIUM_PATH ??
  PATH.split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find(existsSync);

const MARKUP = "</script><!--<img src=x>&amp;";
const TASK = `export default {
  sensors: { "${MARKUP}": { kind: "real", min: 0, max: 9 } },
  actions: { go: { kind: "boolean" } },
  run(act, { random }) {
    let wrong = 0;
    for (let n = 0; n < 10; n++) if (act({ "${MARKUP}": n }).go !== n > 6) wrong++;
    return { fitness: random() - wrong, "${MARKUP}": wrong };
  },
};`;

test.skipIf(!executablePath && !CI)(
  "the report works offline on a phone, and users' text stays text",
  async () => {
    const { hybrid, folder } = createProject({
      "gate.rules": `go :- '${MARKUP}' < 6.5. % ${MARKUP}\n`,
      "gate.mjs": TASK,
    });
    expect(
      (await hybrid("revise gate.rules gate.mjs --episodes 500 --report gate.html")).code,
    ).toBe(0);
    const browser = await chromium.launch({ executablePath });
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ offline: true, viewport: { width: 360, height: 700 } });
    const errors = [];
    page
      .on("pageerror", (error) => errors.push(error))
      .on("console", (message) => errors.push(message.text()));
    await page.goto(pathToFileURL(join(folder, "gate.html")).href);

    expect(await page.locator("img").count()).toBe(0);
    expect(await page.locator("figcaption").allTextContents()).toEqual(["fitness", MARKUP]);
    expect(await page.locator(".change").textContent()).toMatch(/flipped.*\+10$/);
    expect(await page.locator(".line").textContent()).toContain(`% ${MARKUP}30%`);
    const episode = page.locator("article").last();
    await episode.getByRole("slider").fill("6");
    expect(await episode.locator(".reason").textContent()).toMatch(/^go = false.*not by line 1/);
    await episode.getByRole("button", { name: "Forward" }).click();
    expect(await episode.locator(".reason").textContent()).toMatch(/^go = trueby line 1/);
    expect(await episode.locator(".value").allTextContents()).toEqual(["true", "7"]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(errors).toEqual([]);
  },
);
