import { expect, open, test } from "./helpers.js";

const OVERTAKING = "3 4\n@w.T\n.~@w\nS..@";

test("Compare marks a late state, says which search has finished, and finds where they part", async ({
  page,
}) => {
  await open(page, OVERTAKING);
  await page.locator("#algorithm").selectOption("fifo");
  await page.locator("#modes [value=compare]").click();
  const [plain, priority] = await page.locator("#queues .strip").all();
  await page.locator("#first-difference").click();
  await expect(page.locator("#steps .current")).toHaveText([/\(1,1\) fire/, /\(2,2\) water/]);
  await page.locator("#step-back").click();
  await expect(plain.locator(".chip")).toHaveText(["(1,1) fire 3", "(2,2) water 2", "(3,3) water 2"]);
  await expect(plain.locator(".late")).toHaveText(["!(1,1) fire 3"]);
  await expect(plain).toContainText("ahead of an earlier time");
  await expect(priority.locator(".late")).toHaveCount(0);

  await page.locator("#algorithm").selectOption("astar");
  const visited = await page.locator("#comparison tr").nth(2).locator("td").first().textContent();
  await page.locator("#timeline").fill(visited);
  await expect(plain).toContainText(`finished at step ${visited}`);
  await expect(priority).not.toContainText("finished");
});

for (const [reducedMotion, expected] of [
  ["no-preference", ["(2,1) water 1", "(3,2) water 1", "(3,1) water 0"]],
  ["reduce", []],
]) {
  test(`with motion at ${reducedMotion}, ${expected.length} states slide in or out`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await open(page, OVERTAKING);
    // Steps in quick succession are not animated.
    await page.waitForTimeout(250);
    const moving = await page.locator("#step-forward").evaluate((button) => {
      button.click();
      return document
        .querySelector("#queues")
        .getAnimations({ subtree: true })
        .map(({ effect }) => effect.target.textContent);
    });
    expect(moving).toEqual(expected);
    await expect(page.locator("#queues .chip")).toHaveCount(2);
  });
}
