import { readFileSync } from "node:fs";
import { applese, expect, generate, locateCells, open, openGrid, paste, rowsShown, test } from "./helpers.js";
import { paint, recent, store } from "./saves.js";

const VERSION_1 = JSON.parse(readFileSync(new URL("../fixtures/version-1.json", import.meta.url), "utf8"));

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

for (const [state, sabotage] of Object.entries({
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
  test(`with storage ${state} the page works and says that it isn't saving`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await open(page);
    await paste(page, "1 4\nS@wT");
    await expect(page.locator("#answer")).toHaveText("4");
    await page.locator("#panel").evaluate((panel) => panel.scrollTo(0, 1e4));
    await expect(page.locator("#not-saving")).toBeInViewport();
  });
}

test("a save and preferences of version 1 open", async ({ page }) => {
  await store(page, [VERSION_1.save]);
  await page.evaluate(
    (preferences) => localStorage.setItem("applese-maze.preferences.v1", JSON.stringify(preferences)),
    VERSION_1.preferences,
  );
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

async function savedMazes(page) {
  const count = await (await recent(page)).count();
  const mazes = new Set();
  for (let index = 0; index < count; index++) {
    // Opening a maze moves it to the top, so the last is always one not seen yet.
    const before = await rowsShown(page);
    await page.locator("#recent .saved").last().click();
    if (count > 1) await expect.poll(() => rowsShown(page)).not.toEqual(before);
    mazes.add((await rowsShown(page)).join("/"));
    await recent(page);
  }
  return mazes;
}

const select = (page, from, to) =>
  page.locator("#maze-text").evaluate(
    (box, range) => {
      box.focus();
      box.setSelectionRange(...range);
    },
    [from, to],
  );

const DRAWN = "S.../.#../...T";

for (const [way, retype] of Object.entries({
  "pasting beside the maze and deleting the old lines": async (page) => {
    await select(page, 99, 99);
    await page.keyboard.insertText("1 4\nS@wT");
    await select(page, 0, 19);
    await page.keyboard.press("Delete");
  },
  "typing over the rows": async (page) => {
    await select(page, 4, 99);
    await page.keyboard.type("S...\n....\n...T");
  },
  "deleting and typing key by key": async (page) => {
    await select(page, 99, 99);
    for (let key = 0; key < 15; key++) await page.keyboard.press("Backspace");
    await page.keyboard.type("S@w.\n....\n...T");
  },
})) {
  test(`${way} keeps the drawn maze's save`, async ({ page }) => {
    await open(page, openGrid(3, 4));
    await paint(page, 1, 1);
    await retype(page);
    await expect(page.locator("#problem")).toBeEmpty();
    expect(await savedMazes(page)).toContain(DRAWN);
  });
}

test("what an input method composes is typing, and makes no new maze each time", async ({ page }) => {
  await open(page, "1 2\nST");
  await select(page, 0, 4);
  await page.keyboard.press("Delete");
  await select(page, 2, 2);
  const device = await page.context().newCDPSession(page);
  for (const text of ["w", "ww", "www", "wwww", "wwwww"])
    await device.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await device.send("Input.insertText", { text: "wwwww" });
  await expect(page.locator("#size-label")).toHaveText("1×7");
  await expect(await recent(page)).toHaveCount(1);
});

test("unfinished text survives a click on the maze, a dismissed error and a reload", async ({ page }) => {
  await open(page, openGrid(3, 4));
  const cell = await locateCells(page);
  await paste(page, "1 4\nS?wT");
  const [box, problem] = [page.locator("#maze-text"), page.locator("#problem")];
  await expect(box).toHaveValue("1 4\nS?wT");
  await page.locator("#dismiss").click();
  await expect(page.locator("#draft")).toBeVisible();
  await page.mouse.click(...cell(1, 1));
  await page.locator("#draft-error").click();
  await expect(problem).toContainText(/line 2/i);
  await page.reload();
  await expect(box).toHaveValue("1 4\nS?wT");
  await expect(problem).toContainText(/line 2/i);
  await page.locator("#draft-discard").click();
  expect((await rowsShown(page)).join("/")).toBe(DRAWN);
  await expect(page.locator("#draft")).toBeHidden();
});

test("a damaged record costs only itself", async ({ page }) => {
  await open(page, openGrid(2, 7));
  await paste(page, openGrid(3, 4));
  await recent(page);
  await page.evaluate(async () => {
    const request = indexedDB.open("applese-maze");
    await new Promise((done) => request.addEventListener("success", done));
    const transaction = request.result.transaction("summaries", "readwrite");
    const summaries = transaction.objectStore("summaries");
    summaries.getAll().onsuccess = ({ target }) => {
      const wide = target.result.find(({ columns }) => columns === 7);
      summaries.put({ ...wide, thumbnail: [7, [1, 2, 3]] }, wide.key);
      summaries.put(null, "nothing");
    };
    await new Promise((done) => transaction.addEventListener("complete", done));
  });
  await page.reload();
  await (await recent(page)).filter({ hasText: "2×7" }).click();
  await expect(page.locator("#answer")).toHaveText("7");
  await expect(page.locator("#not-saving")).toBeHidden();
});

test("a tab keeps its maze through a reload after another tab deleted it", async ({ page, context }) => {
  await open(page, openGrid(2, 7));
  await recent(page);
  const other = await context.newPage();
  await open(other, openGrid(3, 4));
  await recent(other);
  await other.getByRole("checkbox", { name: /2×7/ }).check();
  await other.getByRole("button", { name: "Delete", exact: true }).click();
  await expect(other.locator("#recent .saved")).toHaveCount(1);
  await page.reload();
  await expect(page.locator("#answer")).toHaveText("7");
});

test("a walk and a lesson survive a look elsewhere and a reload", async ({ page }) => {
  const mode = (value) => page.locator(`#modes [value=${value}]`).click();
  await open(page);
  await page.locator("#show-lessons").click();
  for (const _ of [2, 3]) await page.getByRole("button", { name: "Next", exact: true }).click();
  await mode("walk");
  await expect(page.locator("#lesson")).toBeHidden();
  await page.locator("[data-go=right]").click();
  await mode("watch");
  await page.reload();
  await expect(page.locator("#lesson")).toContainText(/3\/5.*Many solutions/);
  await mode("walk");
  await expect(page.locator("#walk")).toContainText("at time 1");
  await mode("watch");
  await page.locator("#algorithm").selectOption("bfs");
  await expect(page.locator("#lesson")).not.toContainText("Many solutions");
  await paste(page, "1 2\nST");
  await expect(page.locator("#lesson")).toBeHidden();
  await page.locator("#show-lessons").click();
  await expect(page.locator("#lesson")).toContainText(/3\/5.*Many solutions/);
});

test("Back, Forward, Undo and the address agree with what is shown", async ({ page }) => {
  const linkTo = (maze, view) =>
    applese(["link", "--page", "./"], maze).trim().replace("&maze", `${view}&maze`);
  const links = [linkTo("1 4\nS@wT", "&algorithm=bfs"), linkTo("1 3\nS.T", "&algorithm=greedy")];
  const shows = async (answer, algorithm, link = "./") => {
    await expect(page.locator("#answer")).toHaveText(answer);
    await expect(page.locator("#algorithm")).toHaveValue(algorithm);
    expect(await page.evaluate(() => location.hash)).toBe(link.slice(2));
  };
  await open(page, openGrid(2, 7));
  for (const link of links) await page.goto(link);
  await page.goBack();
  await shows("4", "bfs", links[0]);
  await page.goBack();
  await shows("7", "dijkstra");
  await page.goForward();
  await shows("4", "bfs", links[0]);
  await page.locator("#algorithm").selectOption("astar");
  await page.goForward();
  await shows("2", "greedy", links[1]);
  await page.goBack();
  await shows("4", "astar");
  await page.goForward();
  await shows("2", "greedy", links[1]);
  await page.locator("#undo").click();
  await shows("4", "astar");
  await page.goto("./#top");
  await shows("4", "astar", "./#top");
  await expect(page.locator("#problem")).toBeEmpty();
});

test("the browser is asked to keep the user's own work", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => window.asked++;
  });
  await open(page);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await paint(page, 0, 0);
  await paint(page, 0, 3);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});
