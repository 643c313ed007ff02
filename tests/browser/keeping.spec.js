import { readFileSync } from "node:fs";
import { applese, expect, generate, locateCells, open, openGrid, paste, rowsShown, test } from "./helpers.js";

const VERSION_1 = JSON.parse(readFileSync(new URL("../fixtures/version-1.json", import.meta.url), "utf8"));

async function paint(page, row, column) {
  await page.mouse.click(...(await locateCells(page))(row, column));
}

/** Opening the list reads the database, which waits for every write before it. */
async function recent(page) {
  await page.locator("[data-opens=open]").click();
  await expect(page.locator("#recent .saved:has-text('open now')")).toHaveCount(1);
  return page.locator("#recent .saved");
}

test("the maze and the settings survive a closed tab", async ({ page, context }) => {
  await open(page, openGrid(3, 4));
  await page.locator("#algorithm").selectOption("astar");
  await paint(page, 1, 1);
  await page.locator("#language").click();
  await page.close();
  const again = await context.newPage();
  await open(again);
  expect(await rowsShown(again)).toEqual(["S...", ".#..", "...T"]);
  await expect(again.locator("#algorithm")).toHaveValue("astar");
  await expect(again.locator("#play")).toHaveText("播放");
  await expect(again.locator("#undo")).toBeDisabled();
});

test("the largest maze survives a reload", async ({ page }) => {
  await open(page);
  await generate(page, "mixed", 4096, 4096);
  await expect(page.locator("#answer")).toHaveText(/\d+/);
  const answer = await page.locator("#answer").textContent();
  await expect(async () => {
    await page.keyboard.press("Escape");
    await page.locator("[data-opens=open]").click();
    await expect(page.locator("#recent")).toContainText("4096×4096", { timeout: 500 });
  }).toPass();
  await page.reload();
  await expect(page.locator("#size-label")).toHaveText("4096×4096");
  await expect(page.locator("#answer")).toHaveText(answer);
});

test("two tabs that edit the same maze keep their own work", async ({ page, context }) => {
  await open(page, openGrid(3, 4));
  await paint(page, 1, 0);
  await recent(page);
  await page.keyboard.press("Escape");
  const other = await context.newPage();
  await open(other);
  await paint(other, 1, 1);
  await paint(page, 1, 2);
  for (const [tab, middle] of [
    [other, "##.."],
    [page, "#.#."],
  ]) {
    await recent(tab);
    await tab.reload();
    await expect.poll(() => rowsShown(tab)).toEqual(["S...", middle, "...T"]);
  }
});

test("a link leaves the user's maze one click away, and edits to it survive a reload", async ({ page }) => {
  await open(page, openGrid(2, 7));
  await recent(page);
  await page.goto("about:blank");
  await open(page, undefined, applese(["link", "--page", "./"], openGrid(3, 4)).trim());
  await paint(page, 1, 1);
  await recent(page);
  await page.reload();
  await expect.poll(() => rowsShown(page)).toEqual(["S...", ".#..", "...T"]);
  await (await recent(page)).filter({ hasText: "2×7" }).click();
  await expect(page.locator("#answer")).toHaveText("7");
});

test("only examples make way for newer mazes", async ({ page }) => {
  await open(page, openGrid(2, 7));
  for (let seed = 1; seed <= 10; seed++) await generate(page, "mixed", 6, 5 + seed, seed);
  const saved = await recent(page);
  await expect(saved).toHaveCount(9);
  await expect(saved.last()).toContainText("2×7");
});

for (const [trouble, sabotage] of Object.entries({
  forbidden: () => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  },
  full: () => {
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  },
})) {
  test(`with storage ${trouble} the page works and says that it isn't saving`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await open(page);
    await paste(page, "1 4\nS@wT");
    await expect(page.locator("#answer")).toHaveText("4");
    await expect(page.locator("#not-saving")).toBeVisible();
  });
}

test("a save and preferences of version 1 open", async ({ page }) => {
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: "<link rel=icon href=icon.svg>" }),
  );
  await page.goto("./blank");
  await page.evaluate(async ({ save, preferences }) => {
    localStorage.setItem("applese-maze.preferences.v1", JSON.stringify(preferences));
    const request = indexedDB.open("applese-maze", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("summaries").put(save.summary, save.summary.key);
      request.result.createObjectStore("mazes").put(Uint8Array.from(save.packed), save.summary.key);
    };
    await new Promise((done) => request.addEventListener("success", done));
  }, VERSION_1);
  await open(page);
  expect(await rowsShown(page)).toEqual(["S@wT", ".#~."]);
  await expect(page.locator("#rival")).toHaveValue("fifo");
  await expect(page.locator("#speed")).toHaveValue("10");
  await expect(page.locator("#brushes [aria-pressed=true]")).toHaveText("岩浆");
  await expect(page.locator("#queues .chip").first()).toContainText("(0,0)");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("typing over all the text leaves the earlier maze in the list", async ({ page }) => {
  await open(page, openGrid(3, 4));
  await paint(page, 1, 1);
  await page.locator("#maze-text").selectText();
  await page.keyboard.type("S@wT");
  await expect(page.locator("#answer")).toHaveText("4");
  await (await recent(page)).filter({ hasText: "3×4" }).first().click();
  await expect.poll(() => rowsShown(page)).toEqual(["S...", ".#..", "...T"]);
});

test("opening the same maze again replaces bad text", async ({ page }) => {
  await open(page, openGrid(3, 4));
  await page.locator("#maze-text").fill("3 4\nS?");
  await paste(page, openGrid(3, 4));
  await expect(page.locator("#maze-text")).toHaveValue(openGrid(3, 4));
  await expect(page.locator("#problem")).toBeEmpty();
});

test("each tab's choices are kept, and a link's settings stay in its tab", async ({ page, context }) => {
  const [other, later] = [await context.newPage(), await context.newPage()];
  await open(page);
  await open(other);
  await page.locator("#language").click();
  await other.locator("#algorithm").selectOption("astar");
  await paste(other, `#${VERSION_1.links.walk}`);
  await other.reload();
  await expect(other.locator("#modes [aria-pressed=true]")).toHaveAttribute("value", "walk");
  await open(later);
  await expect(later.locator("#modes [aria-pressed=true]")).toHaveAttribute("value", "watch");
  await expect(later.locator("#algorithm")).toHaveValue("astar");
  await expect(later.locator("#play")).toHaveText("播放");
});
