// The algorithms and mistakes of the other puzzles, in their own terms.

import { expect, open, test } from "./helpers.js";

async function choose(page, puzzle, algorithm) {
  await page.locator("#puzzle").selectOption(puzzle);
  await expect(page.locator("html")).toHaveAttribute("data-puzzle", puzzle);
  await page.locator("#algorithm").selectOption(algorithm);
}

test("a mistake's counterexample leads to a fault that is said in the puzzle's terms", async ({ page }) => {
  await open(page);
  for (const [puzzle, mistake, fault] of [
    ["boj-2178", "counts-steps", /the output wrong.*without adding 1/],
    ["boj-1194", "flat-visited", /at step \d+.*with other keys/],
    ["boj-1194", "key-clears-queue", /A new key empties the queue/],
    ["boj-1261", "swapped-header", /before the search.*2×3 maze as 3×2/],
    ["luogu-p1825", "marks-both-ends", /the other end marked both/],
  ]) {
    await choose(page, puzzle, mistake);
    await expect(page.locator("#about del").first()).toBeVisible();
    await page.getByRole("button", { name: "Counterexample" }).click();
    await page.getByRole("button", { name: "Where it goes wrong" }).click();
    await expect(page.locator("#finding")).toContainText(fault);
  }
});

test("whether an algorithm is shortest depends on the puzzle", async ({ page }) => {
  await open(page);
  const chosen = page.locator("#algorithm option:checked");
  await choose(page, "boj-1261", "deque");
  await expect(chosen).toHaveText("Deque (0-1 BFS)");
  await choose(page, "hdu-1242", "deque");
  await expect(chosen).toContainText("not always shortest");
  await expect(page.locator("#about")).toContainText("the costs are 1 and 2");
  await page.getByRole("button", { name: "Counterexample" }).click();
  await expect(page.getByRole("button", { name: "Shrink" })).toBeEnabled();
  await choose(page, "lc-1091", "astar");
  await expect(page.locator("#about")).toContainText("Chebyshev");
});
