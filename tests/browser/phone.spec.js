import {
  applese,
  expect,
  generate,
  locateCells,
  open,
  openGrid,
  picture,
  rowsShown,
  test,
  touch,
} from "./helpers.js";

for (const [held, viewport] of Object.entries({
  upright: { width: 390, height: 844 },
  sideways: { width: 844, height: 390 },
})) {
  test.describe(`on a phone held ${held}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

    test("touch alone opens a link, edits, zooms, scrubs and plays", async ({ page }) => {
      await open(page, undefined, applese(["link", "--page", "./"], openGrid(5, 5)).trim());
      for (const id of ["answer", "play", "timeline", "stage"])
        await expect(page.locator(`#${id}`)).toBeInViewport({ ratio: 0.98 });
      const cell = await locateCells(page);
      await touch(page, [cell(2, 0)], [cell(2, 3)]);
      expect(await rowsShown(page)).toContain(".....");
      await page.locator('#brushes [value="#"]').tap();
      await touch(page, [cell(2, 0)], [cell(2, 2)], [cell(2, 4)]);
      await expect(page.locator("#answer")).toHaveText("-1");
      await page.locator("#undo").tap();

      const fitted = await picture(page);
      await touch(page, [cell(2, 1), cell(2, 3)], [cell(2, 0.5), cell(2, 3.5)], [cell(2, 0), cell(2, 4)]);
      expect(await picture(page)).not.toBe(fitted);
      await expect(page.locator("#maze-text")).toHaveValue(openGrid(5, 5));

      const { x, y, width, height } = await page.locator("#timeline").boundingBox();
      await touch(page, ...[0.05, 0.3, 0.5].map((part) => [[x + width * part, y + height / 2]]));
      await expect(page.locator("#timeline")).toHaveValue(/^1[23]$/);
      await page.locator("#play").tap();
      await expect(page.locator("#position")).toHaveText("step 25 of 25", { timeout: 20_000 });
    });

    test("taps walk the maze", async ({ page }) => {
      await open(page, "2 2\nS@\nwT");
      await page.locator("#modes [value=walk]").tap();
      await page.evaluate(() => scrollTo(0, 0));
      await page.locator("[data-go=right]").tap();
      const cell = await locateCells(page);
      await page.touchscreen.tap(...cell(0, 1));
      await expect(page.locator("#walk")).toContainText("as fire");
      await page.touchscreen.tap(...cell(1, 1));
      await expect(page.locator("#walk")).toContainText("You reached T in 3");
    });

    test("nothing makes the page scroll sideways, in either language", async ({ page }) => {
      await open(page);
      await generate(page, "mixed", 1024, 1024);
      for (const mode of ["compare", "walk", "watch", "compare", "walk", "watch"]) {
        await page.locator(`#modes [value=${mode}]`).tap();
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
        if (mode === "watch") await page.locator("#language").tap();
      }
    });
  });
}

test("the header fits at every width, with no button over another", async ({ page }) => {
  await open(page);
  for (const width of [320, 390, 561, 667, 821, 861, 1000, 1101, 1366]) {
    for (const height of [380, 1400]) {
      await page.setViewportSize({ width, height });
      const covered = await page.locator("#top button:visible").evaluateAll((buttons) =>
        buttons
          .filter((button) => {
            const { left, right, top, height } = button.getBoundingClientRect();
            const at = (x) => document.elementFromPoint(x, top + height / 2);
            return !button.contains(at(left + 2)) || !button.contains(at(right - 2));
          })
          .map((button) => button.textContent),
      );
      expect(covered, `${width}×${height}`).toEqual([]);
    }
  }
});
