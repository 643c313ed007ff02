import { execFileSync } from "node:child_process";
import { applese, expect, open, openGrid, rowsShown, test } from "./helpers.js";

const openGenerator = (page) => page.locator("[data-opens=generate]").click();
const submit = (page) => page.locator("#recipe [type=submit]").click();

test("the default recipe needs a switch, and the command shown gives the same maze", async ({ page }) => {
  await open(page);
  await openGenerator(page);
  await submit(page);
  await expect(page.locator("#size-label")).toHaveText("15×15");
  await expect(page.locator("#answer-detail")).toContainText(/\+ [1-9]\d* switch/);

  await openGenerator(page);
  await page.locator("#recipe-columns").fill("25");
  await page.locator("#recipe-switches").fill("2");
  await page.locator("#recipe-breaks").selectOption("fifo");
  const command = await page.locator("#recipe-command").textContent();
  await submit(page);
  await expect(page.locator("#size-label")).toHaveText("15×25", { timeout: 30_000 });
  const printed = execFileSync(process.env.APPLESE, command.split(" ").slice(1), { encoding: "utf8" });
  expect(await rowsShown(page)).toEqual(printed.trim().split("\n").slice(1));
  await page.locator("#algorithm").selectOption("fifo");
  await expect(page.locator("#answer-detail")).toContainText("which is wrong");

  await page.reload();
  await openGenerator(page);
  await expect(page.locator("#recipe-command")).toHaveText(command);
});

test("an order that cannot be met says so and keeps the maze", async ({ page }) => {
  await open(page);
  await openGenerator(page);
  await page.locator("#recipe-breaks").selectOption("swapped-size");
  await page.locator("#reroll").click();
  await expect(page.locator("#problem")).toContainText("rows and columns differ", { timeout: 30_000 });
  await expect(page.locator("#generate")).toBeHidden();
  await expect(page.locator("#answer")).toHaveText("18");
});

test("Break it changes a few cells of the user's maze, in one undo", async ({ page }) => {
  await open(page, openGrid(6, 8));
  const before = await rowsShown(page);
  await page.locator("#algorithm").selectOption("closed-start");
  await page.getByRole("button", { name: "Break it" }).click();
  await expect(page.locator("#finding")).toContainText(/Changed [1-8] cells?/, { timeout: 30_000 });
  await expect(page.locator("#answer-detail")).toContainText("which is wrong");
  await page.locator("#undo").click();
  expect(await rowsShown(page)).toEqual(before);
  await expect(page.locator("#finding")).toBeHidden();
});

test("each puzzle is offered what suits it, and gets the command line's maze", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(page);
  expect(fetched.filter((url) => /extras/.test(url))).toEqual([]);
  for (const [id, hidden, fields] of [
    ["lc-1293", "#recipe-switches", { "value-0": "3", rows: "12" }],
    ["hdu-1429", "#recipe-solvable", { seed: "4000000007" }],
    ["lc-1091", "#recipe-columns", { rows: "21" }],
    ["luogu-p1825", "#recipe-value-0", { columns: "30" }],
    ["aoc-2024-16", "[value=bands]", {}],
  ]) {
    await page.locator("#puzzle").selectOption(id);
    await expect(page.locator("html")).toHaveAttribute("data-puzzle", id);
    await openGenerator(page);
    await expect(page.locator("#recipe-rows")).toHaveValue("15");
    await expect(page.locator(hidden)).toBeHidden();
    for (const [name, value] of Object.entries(fields)) await page.locator(`#recipe-${name}`).fill(value);
    if (id === "luogu-p1825") await page.locator("#recipe-breaks").selectOption("optional-teleport");
    const command = await page.locator("#recipe-command").textContent();
    await submit(page);
    await expect(page.locator("#maze-text")).toHaveValue(applese(command.split(" ").slice(1)), {
      timeout: 30_000,
    });
  }
});

test("Break it can set a time limit, and too many states are refused", async ({ page }) => {
  await open(page);
  await page.locator("#puzzle").selectOption("hdu-1429");
  await page.locator("#algorithm").selectOption("accepts-limit");
  const before = await page.locator("#maze-text").inputValue();
  await page.getByRole("button", { name: "Break it" }).click();
  await expect(page.locator("#finding")).toContainText("time limit now equals");
  await expect(page.locator("#answer-detail")).toContainText("which is wrong");
  await page.locator("#undo").click();

  await openGenerator(page);
  for (const side of ["rows", "columns"]) await page.locator(`#recipe-${side}`).fill("200");
  await page.locator("#reroll").click();
  await expect(page.locator("#problem")).toContainText("too many states");
  await expect(page.locator("#maze-text")).toHaveValue(before);
});
