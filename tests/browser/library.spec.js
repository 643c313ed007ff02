import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, generate, open, openGrid, paste, rowsShown, test } from "./helpers.js";
import { paint, recent, records, store } from "./saves.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
/** As the release left its database after a few minutes' use. */
const releaseSaves = () => fixture("saves-version-1.jsonl").trim().split("\n").map(JSON.parse);
const LIBRARY = fixture("library-version-1.json");

const titles = (page) => page.locator("#recent .saved b");
const news = (page) => page.locator("#library-news");
const named = (page, name) => page.locator("#open").getByRole("button", { name, exact: true });
const close = (page) => page.keyboard.press("Escape");
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function rename(page, name) {
  await page.locator("#maze-name").fill(name);
  await page.keyboard.press("Enter");
}

async function link(page) {
  await page.locator("[data-opens=share]").click();
  await expect(page.locator("#link")).toHaveValue(/maze=/);
  const address = await page.locator("#link").inputValue();
  await close(page);
  return address;
}

async function importText(page, text) {
  await page.locator("#library-file").setInputFiles(file("library.json", text));
}

async function openWithLibrary(page, text = LIBRARY) {
  await open(page);
  await page.locator("[data-opens=open]").click();
  await importText(page, text);
  await expect(titles(page)).not.toHaveCount(0);
}

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

test("a name is text in the title, the library, a link and a download", async ({ page, browser }) => {
  const name = '<img src=x> 第1题: "a/b" & {count}?';
  await open(page, openGrid(3, 4));
  await rename(page, ` ${name}  `);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.reload();
  await expect(page).toHaveTitle(`${name} · Applese Maze`);
  await recent(page);
  await expect(titles(page)).toHaveText([name]);
  await close(page);

  const address = await link(page);
  expect(address).toMatch(/#v=1[\w=&-]+$/);
  const friend = await browser.newPage();
  await friend.goto(address);
  await expect(friend.locator("#maze-name")).toHaveValue(name);
  await friend.close();

  for (const [typed, saved] of [
    [name, "_img src=x_ 第1题_ _a_b_ & {count}_.txt"],
    ["nul", "_nul.txt"],
    ["...", "maze-3x4.txt"],
  ]) {
    await rename(page, typed);
    await page.locator("[data-opens=share]").click();
    expect((await downloaded(page, page.locator("#save-text"))).name).toBe(saved);
    await close(page);
  }
});

test("examples, lessons, generated mazes and files come with names", async ({ page }) => {
  const name = page.locator("#maze-name");
  await open(page);
  await expect(page).toHaveTitle("Applese Maze");
  await page.locator("[data-opens=examples]").click();
  await page.locator("#example-list [value=relay]").click();
  await expect(name).toHaveValue("Relay");
  await page.locator("#show-lessons").click();
  await expect(name).toHaveValue("A plain wave");
  await generate(page, "caves", 9, 9, 7);
  await expect(name).toHaveValue("Caves, seed 7");
  await page.locator("#open-file").setInputFiles(file("第 2.1 题.txt", "1 4\nS@wT"));
  await expect(name).toHaveValue("第 2.1 题");
  await page.locator("#open-file").setInputFiles(file("broken.txt", "1 4\nS?wT"));
  await expect(page.locator("#problem")).not.toBeEmpty();
  await recent(page);
  await expect(titles(page)).toHaveText(["第 2.1 题", "Caves, seed 7", "A plain wave", "Relay"]);
  await close(page);
  await page.locator("#undo").click();
  await expect(name).toHaveValue("Caves, seed 7");
});

for (const name of ["", "Exercise 1"]) {
  test(`a maze ${name ? "with" : "without"} a name is one entry through edits, reloads and its own link`, async ({
    page,
    context,
  }) => {
    await open(page, openGrid(3, 5));
    await rename(page, name);
    await paint(page, 1, 0);
    await page.reload();
    await paint(page, 1, 1);
    const address = await link(page);
    await paste(page, "1 2\nST");
    await recent(page);
    await page.close();

    const later = await context.newPage();
    await open(later, undefined, address);
    await recent(later);
    await close(later);
    await paint(later, 1, 2);
    await paste(later, await link(later));
    await paint(later, 1, 3);
    await later.locator("#undo").click();
    await later.reload();
    await recent(later);
    expect(await rowsShown(later)).toEqual(["S....", "###..", "....T"]);
    await expect(titles(later)).toHaveText([name || "Untitled", "Untitled"]);
    expect(await records(later)).toHaveLength(2);
  });
}

test("text that equals a saved maze adds no entry, and editing it leaves that maze be", async ({ page }) => {
  await open(page, openGrid(3, 4));
  await rename(page, "Mine");
  await paste(page, "1 2\nST");
  await page.locator("#maze-text").fill(openGrid(3, 4));
  await expect(await recent(page)).toHaveCount(2);
  await close(page);
  await paint(page, 1, 1);
  await (await recent(page)).filter({ hasText: "Mine" }).click();
  await expect.poll(() => rowsShown(page)).toEqual(["S...", "....", "...T"]);
  await expect(await recent(page)).toHaveCount(3);
});

test("two tabs keep both versions, and a rename reaches the other tab", async ({ page, context }) => {
  await open(page, openGrid(3, 4));
  await rename(page, "Draft");
  await recent(page);
  await close(page);
  const other = await context.newPage();
  await open(other);
  await recent(other);
  await named(other, "Rename Draft, 3×4").click();
  await other.keyboard.type("Final\n");
  await expect(page).toHaveTitle(/^Final/);
  await close(other);
  await paint(other, 1, 1);
  await paint(page, 1, 2);
  await recent(other);
  await Promise.all([page.close(), other.close()]);

  const later = await context.newPage();
  await open(later);
  expect((await rowsShown(later))[1]).toBe("..#.");
  await recent(later);
  await expect(titles(later)).toHaveText(["Final", "Final"]);
  await titles(later).last().click();
  await expect.poll(async () => (await rowsShown(later))[1]).toBe(".#..");
});

test("Undo returns to a maze under the name that it was given meanwhile", async ({ page }) => {
  await open(page, openGrid(3, 4));
  await paste(page, "1 2\nST");
  await recent(page);
  await named(page, "Rename Untitled, 3×4").click();
  await page.keyboard.type("Kept\n");
  await expect(titles(page)).toHaveText(["Untitled", "Kept"]);
  await close(page);
  await page.locator("#undo").click();
  await paint(page, 1, 1);
  await recent(page);
  await expect(titles(page)).toHaveText(["Kept", "Untitled"]);
});

test("a duplicate is a maze of its own", async ({ page }) => {
  await open(page, openGrid(3, 4));
  await rename(page, "A");
  await recent(page);
  for (const _ of [1, 2]) await named(page, "Duplicate A, 3×4").click();
  await expect(titles(page)).toHaveText(["A copy 2", "A copy", "A"]);
  await titles(page).nth(1).click();
  await expect(page).toHaveTitle(/^A copy ·/);
  await paint(page, 1, 1);
  await recent(page);
  await expect(titles(page)).toHaveText(["A copy", "A copy 2", "A"]);
  await titles(page).last().click();
  await expect.poll(() => rowsShown(page)).toEqual(["S...", "....", "...T"]);
});

test("a generated maze that was renamed makes way for no other", async ({ page }) => {
  await open(page);
  await generate(page, "mixed", 6, 5);
  await rename(page, "Keeper");
  for (let seed = 1; seed <= 9; seed++) await generate(page, "mixed", 6, 5 + seed, seed);
  await expect(await recent(page)).toHaveCount(9);
  await expect(titles(page).last()).toHaveText("Keeper");
});

test("by keyboard: search, rename, delete several and undo", async ({ page }) => {
  await openWithLibrary(page);
  const before = await records(page);
  const search = page.locator("#library-search");
  for (const [words, found] of Object.entries({
    水火: ["第一题 <水火>"],
    "２ EXER": ["Exercise 2"],
    "3x4": ["Untitled"],
    nothing: [],
  })) {
    await search.fill(words);
    await expect(titles(page)).toHaveText(found);
  }
  await search.fill("");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Tab", "Tab", "Tab", "Tab", "Space", "ArrowDown", "ArrowDown", "Space");
  await press("ArrowUp", "ArrowUp", "Shift+Tab", "Enter");
  await expect(titles(page)).toHaveText(["Exercise 2"]);
  await expect(news(page)).toHaveText("Deleted 2 mazes.");
  expect(await records(page)).toHaveLength(1);
  await press("Enter");
  await expect(titles(page)).toHaveCount(3);
  expect(await records(page)).toEqual(before);

  await named(page, "Rename Exercise 2, 2×3").press("Enter");
  await press("x", "Escape", "Enter", "End", "b", "Enter");
  await expect(named(page, "Rename Exercise 2b, 2×3")).toBeFocused();
  await press("Shift+Tab", "Enter");
  await expect(page).toHaveTitle(/^Exercise 2b/);
});

test("the ticked mazes are printed in the order that they were ticked", async ({ page }) => {
  await openWithLibrary(page);
  for (const name of [/Exercise 2/, /第一题/]) await page.getByRole("checkbox", { name }).check();
  await named(page, "Print…").click();
  await expect(page.locator("dialog[open]")).toContainText("Exercise 2 · 第一题 <水火>");
  // The second one's answer is hidden.
  await expect(page.locator("#print-key")).toBeDisabled();
});

test("the open maze can be deleted, and comes back only if it is changed", async ({ page }) => {
  await open(page, openGrid(3, 4));
  await recent(page);
  await page.locator("#library-all").check();
  await named(page, "Delete").click();
  await expect(titles(page)).toHaveCount(0);
  await page.reload();
  await expect(page.locator("#answer")).toHaveText("5");
  expect(await records(page)).toEqual([]);
  await paint(page, 1, 1);
  await expect(await recent(page)).toHaveCount(1);
});

test("a library of version 1 imports once, opens, and exports as it came", async ({ page }) => {
  await openWithLibrary(page);
  await expect(titles(page)).toHaveText(["第一题 <水火>", "Exercise 2", "Untitled"]);
  expect(JSON.parse((await downloaded(page, named(page, "Export"))).text)).toEqual(JSON.parse(LIBRARY));
  await titles(page).first().click();
  await expect.poll(() => rowsShown(page)).toEqual(["S@wT"]);
  await expect(page.locator("#hide-answer")).toHaveAttribute("aria-pressed", "true");
  await rename(page, "Renamed");
  await page
    .locator("#open-file")
    .setInputFiles(file("again.json", `\uFEFF${LIBRARY.replaceAll("\n", "\r\n")}`));
  await expect(news(page)).toHaveText("Imported 0 mazes. 3 were here already.");
  expect(await records(page)).toHaveLength(3);
});

test("a bad file changes nothing", async ({ page }) => {
  await open(page, openGrid(2, 7));
  await recent(page);
  const before = await records(page);
  const { mazes, ...head } = JSON.parse(LIBRARY);
  const ending = (last) => JSON.stringify({ ...head, mazes: [...mazes, last] });
  for (const [text, cause] of [
    [LIBRARY.slice(0, -20), /cut off/],
    [ending({ ...mazes[0], packed: `${mazes[0].packed.slice(0, -4)}AAAA` }), /Maze 4/],
    ["null", /not an exported/],
    [ending({ ...mazes[0], packed: "?" }), /Maze 4/],
    [JSON.stringify({ ...head, version: 3, mazes }), /newer/],
    [ending({ ...mazes[0], name: 7 }), /Maze 4/],
    [JSON.stringify(head), /not an exported/],
    [ending(null), /Maze 4/],
  ]) {
    await importText(page, text);
    await expect(news(page)).toHaveText(cause);
  }
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    let room = 3;
    IDBObjectStore.prototype.put = function (...record) {
      if (room-- <= 0) throw new DOMException("Full", "QuotaExceededError");
      return put.apply(this, record);
    };
  });
  await importText(page, LIBRARY);
  await expect(news(page)).toHaveText(/storage is full/);
  expect(await records(page)).toEqual(before);
});

test("the release's saves all appear, open, and stay one entry when edited", async ({ page }) => {
  await store(page, releaseSaves());
  await open(page);
  await expect(await recent(page)).toHaveCount(6);
  const mazes = [];
  for (const [size, index] of [
    ["1×4", 0],
    ["2×3", 0],
    ["5×9", 0],
    ["3×4", -1],
    ["3×4", -1],
    ["3×4", -1],
  ]) {
    await page.locator("#recent .saved").filter({ hasText: size }).nth(index).click();
    await expect.poll(async () => mazes.includes((await rowsShown(page)).join("/"))).toBe(false);
    await recent(page);
    mazes.push((await rowsShown(page)).join("/"));
  }
  expect(mazes).toEqual([
    "S@wT",
    "S~./@.T",
    "###...w../@.#.#.w../#...S.w.T/###.#.w../###...w..",
    "S.../..../...T",
    "S.../.#../...T",
    "S.../.##./...T",
  ]);
  // The release has two records of this one.
  await titles(page).nth(1).click();
  await expect.poll(async () => (await rowsShown(page))[1]).toBe(".#..");
  await paint(page, 1, 0);
  await expect(await recent(page)).toHaveCount(6);
  expect(await records(page)).toHaveLength(6);
});

test("a damaged maze is left out of an export, and an import mends it", async ({ page }) => {
  const [first, second] = releaseSaves();
  const odd = { ...second.summary, name: {}, savedAt: 1e99, rows: null };
  await store(page, [
    { ...first, packed: first.packed.slice(0, -1) },
    { ...second, summary: odd },
  ]);
  await open(page);
  await expect(await recent(page)).toHaveCount(2);
  expect(JSON.parse((await downloaded(page, named(page, "Export"))).text).mazes).toHaveLength(1);
  await expect(news(page)).toHaveText("Exported 1 maze. Left out 1 damaged maze.");
  await importText(page, LIBRARY);
  await titles(page).filter({ hasText: "第一题" }).click();
  await expect.poll(() => rowsShown(page)).toEqual(["S@wT"]);
});

test("of a thousand entries only those in view are drawn, and all can be found and deleted", async ({
  page,
}) => {
  const { mazes, ...head } = JSON.parse(LIBRARY);
  const many = Array.from({ length: 1000 }, (_, n) => ({
    ...mazes[1],
    name: `No. ${n}`,
    id: `${n}`,
    savedAt: -n,
  }));
  await openWithLibrary(page, JSON.stringify({ ...head, mazes: many }));
  await expect(titles(page)).toHaveCount(30);
  await titles(page).last().scrollIntoViewIfNeeded();
  await expect(titles(page)).toHaveCount(60);
  await page.locator("#library-search").fill("99");
  await page.locator("#library-all").check();
  await named(page, "Delete").click();
  await expect(news(page)).toHaveText("Deleted 19 mazes.");
  expect(await records(page)).toHaveLength(981);
});

test.describe("on a phone", () => {
  test.use({ locale: "zh-CN", viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("the library fits, renames by touch and passes axe", async ({ page }) => {
    await openWithLibrary(page);
    await page.locator("#recent li label").last().tap();
    await named(page, "删除").tap();
    await named(page, "重命名 Exercise 2, 2×3").tap();
    await page.keyboard.insertText("很长的名字".repeat(16));
    const axe = new AxeBuilder({ page }).options({ preload: false }).setLegacyMode().include("#open");
    expect((await axe.analyze()).violations).toEqual([]);
    await page.locator("#recent li label").first().tap();
    await expect(titles(page).last()).toContainText("很长的名字");
    await expect(page.locator("#library-bar")).toContainText("已选 1 个");
    expect(
      await page.locator("#open").evaluate((box) => Math.max(box.scrollWidth, box.offsetWidth)),
    ).toBeLessThanOrEqual(360);
    await titles(page).last().tap();
    await expect(page.locator("#maze-name")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
