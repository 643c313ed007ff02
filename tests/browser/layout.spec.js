import { expect, frames, open, test } from "./helpers.js";

const NEEDED = ["stage", "queues", "steps", "answer", "play"];

async function lesson(page, number) {
  await page.locator("#show-lessons").click();
  await expect(page.locator("#lesson")).toBeVisible();
  for (let at = 1; at < number; at++) await page.locator("#lesson .primary").click();
}

/** Wholly in the window, not cut short by its own box, and under nothing else. */
async function expectInSight(page, ids, where) {
  await frames(page);
  const missing = await page.evaluate(
    (ids) =>
      ids.filter((id) => {
        const element = document.getElementById(id);
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const middle = (left + right) / 2;
        const points = [top + 4, (top + bottom) / 2, bottom - 4].map((y) =>
          document.elementFromPoint(middle, y),
        );
        const cut =
          getComputedStyle(element).overflowY !== "visible" &&
          element.scrollHeight > element.clientHeight + 3;
        return cut || left < 0 || right > innerWidth || !points.every((point) => element.contains(point));
      }),
    ids,
  );
  expect(missing, where).toEqual([]);
}

for (const [width, height, leastWidth, leastHeight] of [
  [1366, 650, 880, 380],
  [390, 844, 390, 200],
  [768, 1024, 768, 380],
]) {
  for (const locale of ["en-US", "zh-CN"]) {
    test.describe(`at ${width}×${height} in ${locale}`, () => {
      test.use({ viewport: { width, height }, locale });

      test("the maze, the queue, the sentence, the answer and Play are in sight together", async ({
        page,
      }) => {
        const expectAll = async (where, ...more) => {
          await expectInSight(page, [...NEEDED, ...more], where);
          const stage = await page.locator("#stage").boundingBox();
          expect(stage.width, where).toBeGreaterThanOrEqual(leastWidth);
          expect(stage.height, where).toBeGreaterThanOrEqual(leastHeight);
        };
        await open(page);
        await page.locator("#timeline").fill("9");
        await expectAll("Watch", "goal", "algorithm");
        await page.locator("#algorithm").selectOption("closed-start");
        await expectAll("a mistake", "actions");
        await page.locator("#actions button").first().click();
        await page.locator("#finding").waitFor();
        await expectInSight(page, [...NEEDED, "finding"], "where it goes wrong");
        await lesson(page, 3);
        await page.locator("#timeline").fill("4");
        await expectAll("lesson 3", "lesson", "actions");
        await page.locator("#lesson .primary").click();
        await expectInSight(page, [...NEEDED, "lesson"], "a lesson in Compare");
      });
    });
  }
}

test.describe("on a laptop", () => {
  test.use({ viewport: { width: 1366, height: 650 } });

  test("the sentence and the pseudocode fit together", async ({ page }) => {
    await open(page);
    await page.locator("#timeline").fill("9");
    await page.locator("#tabs [value=code-box]").click();
    for (const algorithm of ["dijkstra", "bfs", "fifo"]) {
      await page.locator("#algorithm").selectOption(algorithm);
      await expect(page.locator("#pseudocode li").last()).toBeInViewport({ ratio: 0.9 });
      await expectInSight(page, NEEDED, algorithm);
    }
  });

  test("a lesson's Next and the inspector's buttons stay still", async ({ page }) => {
    const boxes = (selector) =>
      page.locator(selector).evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    await open(page);
    await page.keyboard.press("e");
    const buttons = await boxes("#inspector button");
    expect(buttons).toHaveLength(5);
    for (const button of await page.locator(".inspected button").all()) {
      await button.click();
      expect(await boxes("#inspector button")).toEqual(buttons);
    }
    await lesson(page, 1);
    const [{ x, y }] = await boxes("#lesson .primary");
    for (const number of [2, 3, 4, 5]) {
      await page.mouse.click(x + 10, y + 10);
      await expect(page.locator("#lesson h3")).toContainText(`${number}/5`);
    }
  });

  test("presenting leaves the maze, the queue and the sentence, in large type", async ({ page }) => {
    await open(page);
    await page.locator("#present").click();
    await page.keyboard.press("g");
    await expect(page.locator("#top")).toBeVisible();
    await page.keyboard.press("g");
    await page.keyboard.press("ArrowRight");
    await expect(page.locator("#steps")).toContainText("Took (2,2)");
    await expectInSight(page, ["stage", "queues", "steps"], "presenting");
    for (const id of ["top", "tools", "answer", "algorithm", "pages"])
      await expect(page.locator(`#${id}`)).toBeHidden();
    expect(
      await page.locator("#steps").evaluate((it) => Number.parseFloat(getComputedStyle(it).fontSize)),
    ).toBeGreaterThan(20);
    await page.keyboard.press("Escape");
    await expectInSight(page, NEEDED, "afterwards");
  });
});

for (const [width, height] of [
  [320, 568],
  [568, 320],
]) {
  test(`at ${width}×${height} no control is covered or crushed, and no label is under 11 px`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await open(page);
    await page.locator("#step-forward").click();
    await expectInSight(page, ["stage", "queues", "answer", "play"], "at first");
    await expect(page.locator("#steps p").first()).toBeInViewport({ ratio: 0.9 });
    await lesson(page, 1);
    for (const mode of ["watch", "compare", "walk"]) {
      await page.locator(`#modes [value=${mode}]`).click();
      await frames(page);
      const faults = await page.evaluate(() => {
        const shown = (selector) =>
          [...document.querySelectorAll(`#app ${selector}`)].filter((it) =>
            it.checkVisibility({ visibilityProperty: true }),
          );
        const tiny = shown("*").filter((it) => {
          const hasText = [...it.childNodes].some((node) => node instanceof Text && node.data.trim());
          return hasText && Number.parseFloat(getComputedStyle(it).fontSize) < 11;
        });
        const unusable = shown(":is(button:not(.link), select, #timeline, #stage)").filter((it) => {
          it.scrollIntoView({ block: "center", inline: "center" });
          const { x, y, width, height } = it.getBoundingClientRect();
          const least = it.id === "stage" ? 120 : 24;
          return (
            Math.min(width, height) < least ||
            !it.contains(document.elementFromPoint(x + width / 2, y + height / 2))
          );
        });
        const wide = document.documentElement.scrollWidth > innerWidth;
        return [...tiny, ...unusable].map((it) => it.id || it.textContent).concat(wide ? "too wide" : []);
      });
      expect(faults, mode).toEqual([]);
    }
  });
}
