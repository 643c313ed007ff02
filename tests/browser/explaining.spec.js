import { expect, generate, locateCells, open, picture, rowsShown, test } from "./helpers.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("a step says what became of each neighbour, and marks the lines that ran", async ({ page }) => {
  await open(page, "2 3\nS@T\nw#.");
  await page.locator("#step-forward").click();
  await expect(page.locator("#steps li")).toHaveText([
    /Up off the grid/,
    /Right \(1,2\) water +queued at time 1/,
    /Right \+ switch \(1,2\) fire +queued at time 2/,
    /Down wrong element/,
    /Left off the grid/,
  ]);
  await expect(page.locator("#queues .chip")).toHaveText(["(1,2) water 1", "(1,2) fire 2"]);
  await page.locator("#tabs [value=code-box]").click();
  await expect(page.locator("#pseudocode .terrain mark")).toBeVisible();
  await expect(page.locator("#pseudocode .wall mark, #pseudocode .seen mark")).toHaveCount(0);
  await page.locator("#step-forward").click();
  await expect(page.locator("#pseudocode .wall mark, #pseudocode .seen mark")).toHaveCount(2);
  await page.locator("[data-opens=settings]").click();
  await page.locator("#from-zero").check();
  await expect(page.locator("#steps")).toContainText("Took (0,1)");
});

test("the inspector jumps to a state's steps, and pointing works both ways", async ({ page }) => {
  await open(page);
  const [water, fire] = [await locateCells(page, 0), await locateCells(page, 1)];
  await page.locator("#brushes [value=inspect]").click();
  await page.mouse.click(...water(4, 0));
  await expect(page.locator("#inspector")).toContainText("(5,1) item");
  await expect(page.locator(".inspected").nth(1)).toContainText(
    /as fire: time 5, from \(4,1\).*Route: S ← ↓3 Switch/,
  );
  await page
    .getByRole("button", { name: /^Taken/ })
    .nth(1)
    .click();
  await expect(page.locator("#steps")).toContainText("as fire at time 5");
  await page
    .getByRole("button", { name: /^Queued/ })
    .nth(1)
    .click();
  await expect(page.locator("#steps")).toContainText("queued at time 5");
  await page.keyboard.press("Escape");

  await page.mouse.move(...fire(4, 0));
  await expect(page.locator("#queues .lit")).toHaveText(["(5,1) fire 5"]);
  await page.mouse.move(5, 5);
  const plain = await picture(page);
  await page.locator("#queues .chip").first().hover();
  expect(await picture(page)).not.toBe(plain);
  await press(page, "switch");
  await expect(page.locator("#steps")).toContainText("as fire at time 5");
});

test("every mistake is marked as wrong, has a maze that breaks it, and shows where", async ({ page }) => {
  await open(page);
  const mistakes = await page
    .locator("#algorithm option", { hasText: /^Wrong: / })
    .evaluateAll((all) => all.map((o) => o.value));
  expect(mistakes).toHaveLength(8);
  for (const mistake of mistakes) {
    await page.locator("#algorithm").selectOption(mistake);
    expect(await page.locator(".fix del").first().textContent()).not.toBe(
      await page.locator(".fix ins").first().textContent(),
    );
    await press(page, "Counterexample");
    await expect(page.locator("#answer-detail .wrong")).toContainText("which is wrong");
    await press(page, "Where it goes wrong");
    await expect(page.locator("#finding h3")).toHaveText(
      `It goes wrong at step ${await page.locator("#timeline").inputValue()}`,
    );
  }
});

test("Compare shows both results, and says when the maze doesn't expose a mistake", async ({ page }) => {
  await open(page);
  await page.locator("#algorithm").selectOption("closed-start");
  await press(page, "Compare");
  await expect(page.locator("#comparison tr").nth(1).locator("td")).toHaveText(["20", "18"]);
  await expect(page.locator("#answer")).toHaveText("18");
  await press(page, "Where it goes wrong");
  await expect(page.locator("#finding")).toContainText("(2,2) fire at time 9. The move is legal");
  await page.locator("#algorithm").selectOption("fifo");
  await press(page, "Where it goes wrong");
  await expect(page.locator("#finding")).toContainText("doesn't expose it");
});

test("Shrink leaves a small maze that still breaks the mistake", async ({ page }) => {
  await open(page);
  await generate(page, "bands", 40, 40);
  await page.locator("#algorithm").selectOption("free-switch");
  await press(page, "Shrink");
  await expect(page.locator("#finding")).toContainText("Shrunk from 40×40");
  expect((await rowsShown(page)).join("").length).toBeLessThanOrEqual(8);
  await expect(page.locator("#answer-detail .wrong")).toBeVisible();
});

test("why -1 offers cells to clear, as an edit that can be undone", async ({ page }) => {
  await open(page, "2 4\nS#.~\nw#wT");
  await press(page, "Why?");
  await expect(page.locator("#finding")).toContainText("Clearing (1,2) opens a route");
  await press(page, "Clear 1 cell");
  await expect(page.locator("#answer")).toHaveText("4");
  await page.locator("#undo").click();
  await expect(page.locator("#answer")).toHaveText("-1");
});

test("Walk hides the answer, explains refusals, gives hints and shows where time was lost", async ({
  page,
}) => {
  await open(page, "2 4\nS@wT\n.###");
  await press(page, "Walk");
  await expect(page.locator("#answer")).toBeEmpty();
  for (const [key, said] of [
    ["Space", "only while standing on an item"],
    ["ArrowDown", "(2,1)"],
    ["ArrowRight", "A wall"],
    ["h", "Hint: go up"],
    ["ArrowUp", "time 2"],
    ["ArrowRight", "You are on an item"],
    ["ArrowRight", "Water cannot enter lava"],
    ["Space", "as fire, at time 4"],
    ["Backspace", "as water, at time 3"],
    ["h", "switch element here"],
    ["Space", "as fire"],
    ["ArrowRight", "(1,3)"],
    ["ArrowRight", "You reached T in 6. The best is 4"],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator("#walk")).toContainText(said);
  }
  await expect(page.locator("#walk li")).toHaveText([/From \(1,1\).*at time 0.*lost 2/]);
  await expect(page.locator("#answer")).toHaveText("4");
});

test("a teacher can hide the answer in Watch and in Compare", async ({ page }) => {
  await open(page);
  await page.locator("#algorithm").selectOption("free-switch");
  await page.locator("#hide-answer").click();
  await press(page, "Compare");
  await expect(page.locator("#main")).not.toContainText(/\b(16|18)\b/, { useInnerText: true });
  await page.keyboard.press("a");
  await expect(page.locator("#answer")).toHaveText("18");
});

test("the five lessons show what they say, block nothing, and end with solutions", async ({ page }) => {
  await open(page);
  const figures = async (row) =>
    (await page.locator("#comparison tr").nth(row).locator("td").allTextContents()).map(Number);
  await press(page, "Take five short lessons");
  await expect(page.locator("#lesson")).toContainText("1/5");
  await page.locator("#step-forward").click();
  await expect(page.locator("#timeline")).toHaveValue("1");
  await press(page, "Next");
  await expect(page.locator("#answer-detail")).toContainText("1 switch");
  await press(page, "Next");
  await expect(page.locator("#answer-detail .wrong")).toContainText("Plain queue");
  await press(page, "Next");
  expect(await figures(1)).toEqual([5, 5]);
  await press(page, "Next");
  const [[plain, guided], results] = [await figures(2), await figures(1)];
  expect(guided * 2).toBeLessThan(plain);
  expect(results[0]).toBe(results[1]);
  await press(page, "Solutions to copy");
  await page.locator("#solution-language").selectOption("Python");
  await expect(page.locator("#solution")).toHaveValue(/import deque/);
});
