import { applese, expect, open, test } from "./helpers.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("a mistake keeps its form through a link, until it is chosen anew", async ({ page }) => {
  const maze = "wS~~~.@~\n~~w~~ww~\n~@@~www@\n@w~@~~w@\n@@@w@Tww";
  await open(page, undefined, `${applese(["link", "--page", "./"], maze).trim()}&algorithm=fifo&form=2`);
  await expect(page.locator("#answer-detail")).toContainText("gives 9");
  await page.locator("[data-opens=share]").click();
  await expect(page.locator("#link")).toHaveValue(/&form=\d+&/);
  const link = await page.locator("#link").inputValue();
  const other = await page.context().newPage();
  await open(other, undefined, link);
  await expect(other.locator("#answer-detail")).toContainText("gives 9");
  await other.locator("#algorithm").selectOption("flat-visited");
  await other.locator("#algorithm").selectOption("fifo");
  await expect(other.locator("#answer-detail")).not.toContainText("gives 9");
});

test("a step names the state that really kept a neighbour out", async ({ page }) => {
  await open(page, "S@wT");
  await page.locator("#algorithm").selectOption("flat-visited");
  await page.locator("#step-forward").click();
  await expect(page.locator("#steps")).toContainText(/fire\s+shut out: \(1,2\) water\s+has marked/);
});

test("a search that ends on the target it ignores is not said to go on", async ({ page }) => {
  await open(page, "S@wT");
  await page.locator("#algorithm").selectOption("water-target");
  await press(page, "Where it goes wrong");
  await expect(page.locator("#finding")).toContainText("doesn't accept it");
  await expect(page.locator("#steps")).toContainText("The queue is empty");
});

test("the pseudocode of a plain queue replaces nothing", async ({ page }) => {
  await open(page);
  await press(page, "Pseudocode");
  await expect(page.locator("#pseudocode .push")).toHaveText("push it, replacing a later time");
  await page.locator("#algorithm").selectOption("bfs");
  await expect(page.locator("#pseudocode .push")).toHaveText("push it");
});
