// Choosing, editing and walking puzzles other than the default.

import { expect, open, paste, test } from "./helpers.js";

async function choose(page, id, maze = undefined) {
  await page.locator("#puzzle").selectOption(id);
  await expect(page.locator("html")).toHaveAttribute("data-puzzle", id);
  if (maze) await paste(page, maze);
}

async function press(page, keys) {
  await page.evaluate(() => document.activeElement.blur());
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("every puzzle's sample has an answer, and words of its own with nothing left to fill in", async ({
  page,
}) => {
  await open(page);
  await page.locator("[data-opens=help]").click();
  await expect(page.locator("#key-list")).not.toBeEmpty();
  await page.keyboard.press("Escape");
  const ids = await page.locator("#puzzle optgroup option").evaluateAll((all) => all.map((it) => it.value));
  expect(ids).toHaveLength(15);
  for (const id of ids.slice(1)) {
    await choose(page, id);
    await expect(page.locator("#answer")).toHaveText(/^\d+$/);
    await press(page, ". . .");
    const said = await page.evaluate(() =>
      ["result", "goal", "steps", "jumps", "key-list", "walk-rules"].map(
        (part) => document.getElementById(part).textContent,
      ),
    );
    expect(said.join(" "), id).not.toMatch(/element|item|water|undefined|NaN|[{}]/);
  }
  await page.locator("#show-gallery").click();
  await expect(page.locator("#kinds li")).toHaveCount(8);
  await expect(
    page.locator("#kinds li", { hasText: "Each door needs its key" }).locator("button"),
  ).toHaveCount(3);
  await page.locator("#kinds [value=lc-864]").click();
  await expect(page.locator("#puzzle")).toHaveValue("lc-864");
  await expect(page.locator("#goal")).toContainText("every key");
  await expect(page.locator("#brushes [value=target]")).toHaveCount(0);
});

test("the answer is the judge's, follows its parameter, and says why there is none", async ({ page }) => {
  await open(page);
  const [answer, finding, t] = ["#answer", "#finding", "#parameters [name=t]"].map((it) => page.locator(it));
  await choose(page, "cses-1193", "2 2\nA#\n.B");
  await page.getByRole("button", { name: "Output", exact: true }).click();
  await expect(page.locator("#output")).toHaveValue("YES\n2\nDR\n");
  await page.locator("#hide-answer").click();
  await expect(page.locator("#output")).toHaveCount(0);
  await paste(page, "1 3\nA#B");
  await expect(answer).toHaveText("NO");

  await choose(page, "hdu-1429", "2 4 3\n@aA^\n....");
  await expect(answer).toHaveText("-1");
  await expect(page.locator("#answer-detail")).toContainText("There is a route of 3, but t is 3.");
  await page.getByRole("button", { name: "Why?" }).click();
  await finding.getByRole("button", { name: "Set t = 4" }).click();
  await expect(answer).toHaveText("3");
  await t.fill("-2");
  await t.press("Enter");
  await expect(page.locator("#problem")).toContainText("t must be a whole number");
  await expect(t).toHaveValue("4");
  await t.fill("2");
  await t.press("Enter");
  await expect(answer).toHaveText("-1");
  await page.locator("#undo").click();
  await expect(t).toHaveValue("4");

  await paste(page, "2 4 9\n@aB^\n****");
  await press(page, "Home .");
  await expect(page.locator("#steps")).toContainText("Picked up key a.");
  await press(page, ".");
  await expect(page.locator("#steps")).toContainText("door B needs key b.");
  await page.getByRole("button", { name: "Why?" }).click();
  await expect(finding).toContainText("There is no key b in this maze, so door B never opens.");
});

test("keys and doors have a brush each, and share its letter", async ({ page }) => {
  await open(page);
  await choose(page, "hdu-1429", "2 4 9\n@..^\n....");
  await expect(page.locator("#brushes button")).toHaveCount(7);
  await press(page, "2 2 2 e ArrowRight Enter 3 ArrowRight Enter");
  await expect(page.locator("#letter option:checked")).toHaveText("C");
  await page.locator("#letter").selectOption({ label: "J" });
  await press(page, "e ArrowDown Enter");
  await expect(page.locator("#maze-text")).toHaveValue("2 4 9\n@cC^\n..J.\n");
});

test("Walk turns, goes diagonally and chooses a start, and a reload keeps it", async ({ page }) => {
  await open(page);
  const walk = page.locator("#walk");
  await choose(page, "aoc-2024-16", "#####\n#.E.#\n#S..#\n#####");
  await page.locator("#modes [value=walk]").click();
  await press(page, "ArrowRight h");
  await expect(walk).toContainText("Hint: turn left.");
  await page.locator("#ways").getByRole("button", { name: "Turn left" }).click();
  await page.reload();
  await expect(walk).toContainText("facing up, at time 1001");
  await press(page, "ArrowUp");
  await expect(walk).toContainText("You finished in 1002. Nobody can do better!");

  await choose(page, "lc-1091", "grid = [[0,1],[1,0]]");
  await page.locator("#modes [value=walk]").click();
  await press(page, "c");
  await expect(page.locator("#answer")).toHaveText("2");
  await expect(page.locator("#answer-detail")).toContainText("cells are counted");

  await choose(page, "hdu-1242", "1 4\nrxar");
  await page.locator("#modes [value=walk]").click();
  await press(page, "ArrowRight ArrowRight");
  await expect(walk).toContainText("not at the best start, lost 2.");
  await page.locator("#next-start").click();
  await page.locator("[data-go=left]").click();
  await expect(walk).toContainText("You finished in 1. Nobody");
});

test("a walk that an earlier version kept in the tab is taken up", async ({ page }) => {
  await open(page, "1 4\nS@wT");
  await page.locator("#modes [value=walk]").click();
  await page.addInitScript(() => {
    const kept = JSON.parse(sessionStorage.getItem("applese-maze.work.v1"));
    sessionStorage.setItem(
      "applese-maze.work.v1",
      JSON.stringify({ ...kept, walk: ["right", null, "right"] }),
    );
  });
  await page.reload();
  await expect(page.locator("#walk")).toContainText("as fire, at time 3");
});
