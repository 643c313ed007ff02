import { applese, expect, frames, locateCells, open, SAMPLE, test } from "./helpers.js";

const step = async (page) => Number(await page.locator("#timeline").inputValue());

async function expectStill(page) {
  await page.waitForTimeout(500);
  await frames(page);
  expect(await step(page)).toBe(0);
}

test.describe("on a first visit", () => {
  test.use({ firstVisit: true });

  test("the goal is stated, and the search runs once and rewinds", async ({ page }) => {
    await open(page);
    await expect(page.locator("#goal")).toHaveText(/from S to T.*one maze, seen as water and fire/);
    await expect.poll(() => step(page)).toBeGreaterThan(2);
    await expect(page.locator("#play")).toHaveText("Play");
    await expect(page.locator("#timeline")).toHaveValue("0", { timeout: 25_000 });
    await expectStill(page);
    await page.reload();
    await expectStill(page);
  });

  test("the preview gives way to a script's click, which starts from step 0", async ({ page }) => {
    await open(page);
    await expect.poll(() => step(page)).toBeGreaterThan(2);
    await page.locator("#step-forward").dispatchEvent("click");
    await page.waitForTimeout(500);
    expect(await step(page)).toBe(1);
  });

  test("reduced motion has no preview, and a click on the maze only looks", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page);
    await expectStill(page);
    await page.mouse.click(...(await locateCells(page))(3, 0));
    await expect(page.locator("#inspector")).toContainText("(4,1)");
    await expect(page.locator("#maze-text")).toHaveValue(SAMPLE);
  });

  test("shapes wait for a brush, and jumps for a step", async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page);
    for (const [folded, opener] of [
      ["#shapes", '#brushes [value="#"]'],
      ["#jumps", "#step-forward"],
    ]) {
      await expect(page.locator(folded)).toBeHidden();
      await page.locator(opener).click();
      await expect(page.locator(folded)).toBeVisible();
    }
  });

  test("a link has no preview", async ({ page }) => {
    await open(page, undefined, applese(["link", "--page", "./"], SAMPLE).trim());
    await expectStill(page);
  });
});

test("examples have thumbnails, and the large ones need their switches", async ({ page }) => {
  await open(page);
  for (const [name, size] of Object.entries({ islands: "30×30", crossing: "100×100" })) {
    await page.locator("[data-opens=examples]").click();
    await expect(page.locator("#example-list button")).toHaveCount(8);
    const pictures = await page
      .locator("#example-list canvas")
      .evaluateAll((all) => all.map((it) => it.toDataURL()));
    expect(new Set(pictures).size).toBe(8);
    await page.locator(`#example-list [value=${name}]`).click();
    await expect(page.locator("#size-label")).toHaveText(size);
    await expect(page.locator("#answer")).toHaveText(/^\d+$/);
    const withoutItems = (await page.locator("#maze-text").inputValue()).replaceAll("@", ".");
    expect(applese(["solve"], withoutItems)).toContain("dijkstra: -1,");
  }
});

test("each lesson's question takes the state that its search really takes, by keyboard", async ({ page }) => {
  await open(page);
  await page.locator("#show-lessons").click();
  for (const [index, search] of [0, 0, undefined, 0, 1].entries()) {
    if (index > 0) await page.locator("#lesson .primary").click();
    if (search === undefined) continue;
    const ask = () => page.getByRole("button", { name: "Check yourself" }).press("Enter");
    await ask();
    await page.locator("#step-forward").click();
    const taken = await page.locator("#steps .current").nth(search).textContent();
    await page.locator("#first").click();

    await ask();
    const rows = (await page.locator("#maze-text").inputValue()).split("\n");
    const from = rows.findIndex((row) => row.includes("S"));
    const [row, column] = taken.match(/\d+/g).map(Number);
    const move = async (by, less, more) => {
      for (let done = 0; done < Math.abs(by); done++) await page.keyboard.press(by < 0 ? less : more);
    };
    await move(row - from, "ArrowUp", "ArrowDown");
    await move(column - 1 - rows[from].indexOf("S"), "ArrowLeft", "ArrowRight");
    await page.keyboard.press("Enter");
    await expect(page.locator("#lesson .right")).toContainText(taken);
  }
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a question refuses the wrong cell and the wrong grid", async ({ page }) => {
    await open(page);
    await page.locator("#show-lessons").tap();
    for (const _ of [2, 3]) await page.locator("#lesson .primary").tap();
    const [water, fire] = [await locateCells(page, 0), await locateCells(page, 1)];
    await page.getByRole("button", { name: "Check yourself" }).tap();
    for (const [point, said] of [
      [fire(0, 0), "No, not (1,1)"],
      [fire(2, 2), "in another grid"],
      [water(2, 2), "Right: (3,3) water"],
    ]) {
      await page.touchscreen.tap(...point);
      await expect(page.locator("#lesson")).toContainText(said);
      await expect(page.locator("#inspector")).toBeHidden();
    }
  });
});
