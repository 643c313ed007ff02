import { applese, expect, expectNoViolation, open, paste, rowsShown, test } from "./helpers.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function openPage(page, name, maze) {
  await open(page, maze);
  await press(page, "Check my program");
  await press(page, name);
}

/** Answers as an algorithm of the command line does, until the check ends. */
async function answerAs(page, algorithm) {
  const told = page.locator("#guided-page > :last-child p");
  for (let count = (await told.count()) + 1; await page.locator("#printed").isVisible(); count++) {
    const maze = await page.locator("#guided-page pre").first().textContent();
    const [, result] = applese(["solve", "--algorithm", algorithm], maze).match(
      `${algorithm}: (?:time )?(-?\\d+)`,
    );
    await page.locator("#printed").fill(result);
    await page.locator("#printed").press("Enter");
    await expect(told).toHaveCount(count);
  }
}

test("a guided check names a mistake, though never from one number, and shows it", async ({ page }) => {
  await openPage(page, "Check by hand");
  await page.locator("#printed").fill("sixteen");
  await press(page, "Next");
  await expect(page.locator("#guided-page [role=alert]")).not.toBeEmpty();
  await page.locator("#printed").fill("16");
  await press(page, "Next");
  await expect(page.locator("#suspects")).toContainText("Still possible");
  await expect(page.locator("#suspects")).not.toContainText("Free switch");
  await expectNoViolation(page, "a question");
  await answerAs(page, "free-switch");
  await expect(page.locator("#suspects li")).toHaveText([/Free switch/]);
  await press(page, "Watch the known mistake");
  await expect(page.locator("#answer-detail .wrong")).toContainText("Free switch");

  await press(page, "Start again");
  await answerAs(page, "bfs");
  await expect(page.locator("#suspects")).toHaveAttribute("data-outcome", "right");
});

test("a hidden answer is not given away", async ({ page }) => {
  await openPage(page, "Check by hand");
  await page.locator("#hide-answer").click();
  await page.locator("#printed").fill("1");
  await press(page, "Next");
  await expect(page.locator("#guided-page [role=alert]")).toContainText("give it away");
  await expect(page.locator("#guided-page")).not.toContainText("18");
});

test("Java's pasted trace is watched at its wrong step, and its reading can be corrected", async ({
  page,
}) => {
  await open(page, "2 4\nS.#T\n#...");
  await paste(page, "import java.util.*;\npublic class Main {}\n");
  await expect(page.locator("#code-page")).toContainText("Java cannot run in this page");
  await page.locator("#code-page").getByRole("button", { name: "Paste a trace" }).click();
  await page.locator("#trace").fill("Exception in thread main");
  await press(page, "Watch my program");
  await expect(page.locator("#trace-page .notice")).toBeVisible();

  // It goes through the wall in the first row.
  await page.locator("#trace").fill("0 0 0\n0 1 1\n0 2 2\n1 1 2\n1 2 3\n0 3 3\n");
  await press(page, "Watch my program");
  await expect(page.locator("#trace-page .wrong-step")).toContainText("(1, 3, water)");
  const reading = page.locator("#trace-page .reading");
  await expect(reading).toContainText("row = number 1, column = number 2, counted from 0, time = number 3");
  await reading.evaluate((details) => Object.assign(details, { open: true }));
  await reading.locator("[name=time]").selectOption("none");
  await expect(reading.locator("summary")).toHaveText(/counted from 0$/);
  await expectNoViolation(page, "a trace");
  expect(await rowsShown(page)).toEqual(["S.#T", "#..."]);
  await page.reload();
  await expect(page.locator("#trace")).toBeVisible();
});
