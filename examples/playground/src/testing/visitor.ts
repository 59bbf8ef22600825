import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "puppeteer-core";
import { expect } from "vitest";

export const PATIENCE_MS: number = 60_000;

/** Asserts on something until it holds. */
export function eventually<T>(read: () => T | Promise<T>) {
  return expect.poll(read, { timeout: PATIENCE_MS, interval: 25 });
}

/** Uses the playground as a person would. Elements go by their ids. */
export class Visitor {
  constructor(
    readonly page: Page,
    private readonly downloads: string,
  ) {}

  click(id: string): Promise<void> {
    return this.page.click(`#${id}`);
  }

  openTask(name: string): Promise<void> {
    return this.page.click(`#scenario [value=${name}]`);
  }

  text(id: string): Promise<string> {
    return this.page.$eval(`#${id}`, (element) => element.textContent);
  }

  see(id: string, pattern: RegExp | string): Promise<void> {
    return eventually(() => this.text(id)).toMatch(pattern);
  }

  texts(selector: string): Promise<string[]> {
    return this.page.$$eval(selector, (all) => all.map((each) => each.textContent));
  }

  async rules(id: "editor" | "learned"): Promise<string> {
    return (await this.texts(`#${id} .cm-line`)).join("\n");
  }

  async pressControl(key: "a" | "z"): Promise<void> {
    const modifier = process.platform === "darwin" ? "Meta" : "Control";
    await this.page.keyboard.down(modifier);
    await this.page.keyboard.press(key);
    await this.page.keyboard.up(modifier);
  }

  async fill(id: string, text: string): Promise<void> {
    await this.click(id);
    await this.pressControl("a");
    await this.page.keyboard.type(text);
  }

  /** Pastes over the whole of the editor. */
  async paste(text: string): Promise<void> {
    await this.page.focus("#editor .cm-content");
    await this.pressControl("a");
    await this.page.evaluate((text) => {
      // Firefox drops the data of a ClipboardEvent that a script makes.
      const event = new Event("paste", { bubbles: true, cancelable: true });
      document.activeElement.dispatchEvent(
        Object.assign(event, { clipboardData: { getData: () => text } }),
      );
    }, text);
  }

  async tabTo(id: string): Promise<void> {
    for (let presses = 0; presses < 40; presses++) {
      if (await this.page.$eval(`#${id}`, (element) => element.matches(":focus-within"))) return;
      await this.page.keyboard.press("Tab");
    }
    throw new Error(`The Tab key never reaches #${id}.`);
  }

  isInView(id: string): Promise<boolean> {
    return this.page.$eval(`#${id}`, (element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    });
  }

  /** Where on the page each button is. */
  buttons(): Promise<string[]> {
    return this.page.$$eval("button", (all) =>
      all.map((button) => {
        const { x, y } = button.getBoundingClientRect();
        return `${button.id} ${x.toFixed(0)} ${(y - document.body.getBoundingClientRect().y).toFixed(0)}`;
      }),
    );
  }

  /** Waits for a download, and gives its text. */
  async downloaded(file: string): Promise<string> {
    const read = () => readFile(join(this.downloads, file), "utf8").catch(() => "");
    // Firefox makes an empty file first, and then moves the whole one there.
    await eventually(read).not.toBe("");
    return read();
  }
}
