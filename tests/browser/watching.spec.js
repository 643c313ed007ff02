import { applese, expect, generate, open, paste, picture, test } from "./helpers.js";

test("the sample shows its answer at once, and one click plays it to the end", async ({ page }) => {
  await open(page);
  await expect(page.locator("#answer")).toHaveText("18");
  await expect(page.locator("#answer-detail")).toHaveText("16 moves + 2 switches");
  await page.locator("#speed").selectOption("-1");
  await page.locator("#play").click();
  await expect(page.locator("#position")).toHaveText("step 37 of 37");
  await expect(page.locator("#steps")).toContainText("It is the target");
  await expect(page.locator("#play")).toHaveText("Play");
  const walking = await picture(page);
  await expect.poll(() => picture(page)).not.toBe(walking);
});

test("Space plays and pauses, also after a click on another button", async ({ page }) => {
  await open(page);
  await page.keyboard.press("Space");
  await expect(page.locator("#play")).toHaveText("Pause");
  await page.locator("#first").click();
  await page.keyboard.press("Space");
  await expect(page.locator("#play")).toHaveText("Pause");
  await page.keyboard.press("Space");
  await expect(page.locator("#play")).toHaveText("Play");
});

test("a pasted 100×100 maze plays to the answer of the command line", async ({ page }) => {
  await open(page);
  await generate(page, "caves", 100, 100, 7);
  const maze = await page.locator("#maze-text").inputValue();
  await page.locator("#undo").click();
  await paste(page, maze);
  await page.locator("#speed").selectOption("-1");
  for (const algorithm of ["dijkstra", "bfs"]) {
    const { time, visited } = JSON.parse(applese(["solve", "--json", "--algorithm", algorithm], maze));
    await page.locator("#algorithm").selectOption(algorithm);
    await page.locator("#first").click();
    await page.locator("#play").click();
    await expect(page.locator("#position")).toHaveText(`step ${visited} of ${visited}`);
    await expect(page.locator("#steps")).toContainText(`at time ${time}.`);
    await expect(page.locator("#answer")).toHaveText(String(time));
  }
});

test("a step looks the same whether played to, stepped back to or scrubbed to", async ({ page }) => {
  await open(page);
  const timeline = page.locator("#timeline");
  await page.locator("#play").click();
  await expect.poll(async () => Number(await timeline.inputValue())).toBeGreaterThan(5);
  await page.locator("#play").click();
  const [step, played] = [await timeline.inputValue(), await picture(page)];
  await page.locator("#step-forward").click();
  expect(await picture(page)).not.toBe(played);
  await page.locator("#step-back").click();
  expect(await picture(page)).toBe(played);
  await timeline.fill("37");
  await timeline.fill(step);
  expect(await picture(page)).toBe(played);
});

test("the wheel and the buttons zoom, and Fit brings the picture back", async ({ page }) => {
  await open(page);
  await generate(page, "corridors", 41, 41);
  const fitted = await picture(page);
  await page.locator("#zoom-in").click();
  expect(await picture(page)).not.toBe(fitted);
  await page.locator("#zoom-out").click();
  expect(await picture(page)).toBe(fitted);
  await page.mouse.move(300, 300);
  await page.mouse.wheel(0, -600);
  await expect(page.locator("#legend .queued")).toBeVisible();
  await page.locator("#fit").click();
  expect(await picture(page)).toBe(fitted);
});

test("an unreachable target shows -1 and says so, and a large maze says that it is", async ({ page }) => {
  await open(page, "1 3\nSwT");
  await expect(page.locator("#answer")).toHaveText("-1");
  await expect(page.locator("#answer-detail")).toContainText("cannot be reached");
  await generate(page, "mixed", 101, 20);
  await expect(page.getByText("judge's 100")).toBeVisible();
});

test("each example opens with its sentence and its answer", async ({ page }) => {
  await open(page);
  const answers = {
    rooms: 19,
    backtrack: 15,
    shortcut: 9,
    relay: 31,
    locked: -1,
    islands: 63,
    crossing: 289,
    sample: 18,
  };
  for (const [name, answer] of Object.entries(answers)) {
    await page.locator("[data-opens=examples]").click();
    await page.locator(`#example-list [value=${name}]`).click();
    await expect(page.locator("#answer")).toHaveText(String(answer));
    await expect(page.locator("#caption")).toBeVisible();
  }
});

test.describe("in Chinese, dark, at a fractional pixel ratio", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark", deviceScaleFactor: 1.25 });

  test("the page follows the browser, can be switched, and is sharp", async ({ page }) => {
    await open(page);
    await expect(page.locator("#play")).toHaveText("播放");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await page.locator("#language").click();
    await expect(page.locator("#play")).toHaveText("Play");
    const stretch = await page
      .locator("#stage")
      .evaluate((canvas) => canvas.getBoundingClientRect().width * 1.25 - canvas.width);
    expect(Math.abs(stretch)).toBeLessThan(0.05);
  });
});

test("after a fast scrub the panel tells of the step that it ended on", async ({ page }) => {
  await open(page);
  await page.locator("#timeline").evaluate(async (timeline) => {
    for (let step = 1; step <= 14; step++) {
      timeline.value = step;
      timeline.dispatchEvent(new Event("input"));
      await new Promise(requestAnimationFrame);
    }
  });
  await expect(page.locator("#steps")).toContainText(/Took \(2,2\).*as fire at time 9/);
  await expect(page.locator("#queues .chip")).toHaveCount(3);
});
