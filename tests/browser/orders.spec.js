import { execFileSync } from "node:child_process";
import { expect, open, openGrid, rowsShown, test } from "./helpers.js";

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
  await expect(page.locator("#size-label")).toHaveText("15×25");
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
