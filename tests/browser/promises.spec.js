// Scripts and links that were written for release c1658d6, and what the page has stored since.

import { readFileSync } from "node:fs";
import { expect, open, rowsShown, test } from "./helpers.js";
import { recent, store } from "./saves.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const ALGORITHMS = `dijkstra bfs astar greedy dfs fifo flat-visited forced-switch free-switch water-target
  closed-start swapped-terrain swapped-size`.split(/\s+/);
const NAMES = ["Three hundred breaks", "自己的谜题"];

test.describe("on a first visit", () => {
  test.use({ firstVisit: true });

  test("a script drives the page by the release's ids", async ({ page }) => {
    const [text, answer, problem] = ["#maze-text", "#answer", "#problem"].map((id) => page.locator(id));
    const timeline = page.locator("input#timeline[type=range]");
    await open(page);
    await expect(page.locator("canvas#stage")).toBeVisible();
    await expect(answer).toHaveText("18");
    await text.fill("2 2\nS?\n.T");
    await expect(problem).not.toBeEmpty();
    await text.fill("1 3\nSwT");
    await expect(answer).toHaveText("-1");
    await expect(problem).toBeEmpty();
    const buffer = Buffer.from("2 3\n@wT\nS..\n");
    await page.locator("input#open-file").setInputFiles({ name: "1.in", mimeType: "text/plain", buffer });
    await expect(answer).toHaveText("3");
    for (const id of ALGORITHMS) await page.locator("select#algorithm").selectOption(id);
    await page.locator("#algorithm").selectOption("fifo");
    await expect(timeline).toHaveAttribute("max", "8");
    await expect(answer).toHaveText("3");
    await timeline.fill("5");
    for (const [button, step] of [
      ["#step-forward", "6"],
      ["#step-back", "5"],
      ["#play", "8"],
    ]) {
      await page.locator(`button${button}`).click();
      await expect(timeline).toHaveValue(step);
    }
    await page.locator("button#undo").click();
    await expect(text).toHaveValue("1 3\nSwT\n");
  });

  test("the release's link with every parameter opens as it says", async ({ page }) => {
    await open(page, undefined, `./#${JSON.parse(fixture("version-1.json")).links.busy}`);
    await expect(page.locator("#timeline")).toHaveValue("12");
    await expect(page.locator("#maze-text")).toBeHidden();
    await expect(page.locator("#algorithm")).toHaveValue("swapped-terrain");
    await expect(page.locator("#rival")).toHaveValue("forced-switch");
    await expect(page.locator("#merge")).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator("#answer")).toBeEmpty();
    await expect(page.locator("#problem")).toBeEmpty();
  });
});

test("saves of other puzzles open, and so do a program and a recipe", async ({ page }) => {
  await store(page, fixture("saves-version-2.jsonl").trim().split("\n").map(JSON.parse));
  const stored = JSON.parse(fixture("local-storage-version-1.json"));
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await open(page);
  await expect(page.locator("#answer")).toHaveText("3");
  await expect(page.locator("#maze-text")).toHaveValue("grid = [[0,1,1],[1,1,0]], k = 300\n");

  await page.locator("[data-opens=generate]").click();
  await expect(page.locator("#recipe-command")).toHaveText(
    "applese generate --puzzle lc-1293 --style caves --rows 6 --columns 9 --density 50 --seed 7 --set k=2",
  );
  await page.keyboard.press("Escape");
  await page.locator("#show-checker").click();
  await expect(page.locator("#editor .cm-line").first()).toHaveText("import sys  # 还没写完");
  await expect(page.locator("#code-language")).toHaveValue("python");

  await (await recent(page)).filter({ hasText: NAMES[1] }).click();
  await expect.poll(() => rowsShown(page)).toEqual(["So.G", ".##.", ".oo."]);
});

test("a library file of version 2 opens", async ({ page }) => {
  await open(page);
  await page.locator("[data-opens=open]").click();
  const buffer = Buffer.from(fixture("library-version-2.json"));
  await page.locator("#library-file").setInputFiles({ name: "all.json", mimeType: "text/plain", buffer });
  await expect(page.locator("#recent .saved b")).toHaveText(NAMES);
  await page.locator("#recent .saved").last().click();
  await expect(page.locator("#answer")).toHaveText("5");
});
