// Builds the page, and drives it in real browsers.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, BrowserContext } from "puppeteer-core";
import { build, type PreviewServer, preview } from "vite";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { train } from "./jobs/train";
import { scenarios } from "./scenarios";
import { browsers } from "./testing/browsers";
import { eventually, PATIENCE_MS, Visitor } from "./testing/visitor";

const PHONE = { width: 320, height: 640 };
/** Any revision mends this quickly. */
const FLIPPED = scenarios.lander.rules.replace("speed < -10", "speed > -10");

let folder: string;
let server: PreviewServer;

beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "playground-"));
  const config = {
    root: join(import.meta.dirname, ".."),
    build: { outDir: join(folder, "page") },
    logLevel: "silent",
  };
  await build(config);
  server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
});

afterAll(async () => {
  await server?.close();
  rmSync(folder, { recursive: true });
});

for (const { name, isInstalled, launch } of browsers) {
  describe.skipIf(!isInstalled && !process.env.CI)(`in ${name}`, () => {
    let browser: Browser;
    let context: BrowserContext;
    let project: string;
    let user: Visitor;
    let errors: unknown[];

    beforeAll(async () => {
      browser = await launch();
    });
    afterAll(() => browser?.close());

    beforeEach(async () => {
      project = mkdtempSync(join(folder, "project-"));
      context = await browser.createBrowserContext({
        downloadBehavior: { policy: "allow", downloadPath: project },
      });
      const page = await context.newPage();
      [user, errors] = [new Visitor(page, project), []];
      page.setDefaultTimeout(PATIENCE_MS);
      page.on("pageerror", (error) => errors.push(error));
      await page.setViewport({ width: 1280, height: 900 });
      await page.goto(server.resolvedUrls.local[0]);
    });

    afterEach(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });

    /** Pauses at one end of the episode. */
    async function seek(key) {
      await eventually(() => user.page.$("#step:enabled")).not.toBeNull();
      await user.page.focus("#step");
      await user.page.keyboard.press(key);
    }

    test("trains as Node does, keeps the work, and ships the edit", async () => {
      const { page } = user;
      await user.paste(FLIPPED);
      await user.fill("episodes", "1000");
      await user.fill("seed", "3");
      await user.click("train");
      await user.openTask("guard");
      const run = await train(
        { scenario: "lander", rules: FLIPPED, episodes: 1000, seed: 3 },
        () => {},
      );
      await user.openTask("lander");
      await user.see("progress", "Finished");
      await page.reload();
      await eventually(() => user.rules("learned")).toBe(run.text);
      expect(await user.rules("editor")).toBe(FLIPPED);
      expect(await user.texts("#changes td:nth-child(2)")).toEqual(
        run.changes.map(({ kind }) => kind),
      );
      await eventually(() => user.texts("#learned .firing")).not.toEqual([]);

      await user.click("adopt");
      expect(await user.rules("editor")).toBe(run.text);
      await user.paste("burn :- fuel > 9.\npush = right.");
      await user.see("summary", "is old");
      await user.see("shipped", "are old");
      await user.click("download-written");
      await user.downloaded("lander.mjs");
      writeFileSync(join(project, "package.json"), '{ "type": "commonjs" }');
      const usage = await user.text("usage");
      const sensors = "{ offset: 0, height: 50, drift: 0, speed: 0, fuel: 10 }";
      writeFileSync(
        join(project, "main.mjs"),
        `const sensors = ${sensors};\n${usage}\nconsole.log(JSON.stringify(actions));`,
      );
      const printed = execFileSync(process.execPath, ["main.mjs"], {
        cwd: project,
        encoding: "utf8",
      });
      expect(JSON.parse(printed)).toEqual({ burn: true, push: "right" });
      await page.select("#format", "rules");
      await user.click("download-trained");
      expect(await user.downloaded("lander.rules")).toBe(run.text);

      await user.openTask("guard");
      await page.focus("#editor .cm-content");
      await user.pressControl("z");
      expect(await user.rules("editor")).toBe(scenarios.guard.rules);
      await user.openTask("lander");
      await user.click("undo");
      expect(await user.rules("editor")).toBe(run.text);
    });

    test("on a phone, shows what each tap did, and no button moves", async () => {
      const { page } = user;
      await page.setViewport(PHONE);
      const places = await user.buttons();
      await seek("End");
      await user.see("caption", /m\/s sideways/);
      expect(await user.buttons()).toEqual(places);

      await user.paste(FLIPPED.replace("height", "hieght"));
      await user.see("caption", "Nothing to play until line 3");
      expect(await user.texts("#stage *, .firing")).toEqual([]);
      await user.click("train");
      await eventually(() => user.isInView("verdict")).toBe(true);
      await user.see("verdict", /Line 3: .*"hieght".*"height"/);
      expect(await user.texts(".cm-lintRange-error")).toEqual(["hieght"]);
      expect(await user.buttons()).toEqual(places);

      await user.paste(FLIPPED);
      await user.fill("episodes", "100000000");
      await user.click("train");
      expect(await user.isInView("progress")).toBe(true);
      await user.see("caption", "best so far");
      await user.tabTo("stop");
      await page.keyboard.press("Enter");
      await page.keyboard.press("Enter");
      expect(await user.text("progress")).toMatch("Stopped: ");
      expect(await user.texts("#changes tr")).not.toEqual([]);
      const curve = await page.$eval("#curve .line", (line) => line.getBBox().width);
      expect(curve).toBeGreaterThan(20);

      await user.click("adopt");
      expect(await user.isInView("editor")).toBe(true);
      expect(await user.buttons()).toEqual(places);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        PHONE.width,
      );
    });

    test("answers while it plays 1,000 rules, lights the rule that fires, and keeps names as text", async () => {
      // Scoring these takes 160 million sines. A page that did it itself could not answer meanwhile.
      const slow = Array.from(
        { length: 1000 },
        (_, at) => `burn :- sin(sin(sin(sin(sin(height + ${at}))))) > fuel + 2.`,
      );
      await user.paste(slow.join("\n"));
      await user.click("train");
      await user.see("verdict", "Playing…");
      await user.click("stop");
      // On one line, an element for each word would take the browser seconds to lay out.
      await user.paste(slow.join(" "));
      expect((await user.texts("#editor .cm-line *")).length).toBeLessThan(200);

      const name = "'<img src=x onerror=alert(1)> `__proto__` \"'";
      const lines = ["burn :- height < 0.", `burn :- ${name}.`, `${name} :- fuel > 9.`];
      await user.paste(lines.join("\n"));
      await user.see("verdict", "As written");
      await seek("End");
      await user.page.keyboard.press("Home");
      await eventually(() => user.texts("#editor .firing")).toEqual(lines.slice(1));
      expect(await user.text("causes")).toContain(name);
      expect(await user.texts("img:not(.cm-widgetBuffer)")).toEqual([]);
    });
  });
}
