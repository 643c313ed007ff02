import { applese, expect, generate, open, test } from "./helpers.js";

/** Opens Print, where the printer only counts its jobs. */
async function openPrint(page) {
  await page.evaluate(() => Object.assign(window, { jobs: 0, print: () => window.jobs++ }));
  await page.locator("[data-opens=share]").click();
  await page.locator("#open-print").click();
}

/** All the text that the printer would get. */
async function printed(page, button = undefined) {
  if (button) {
    const jobs = await page.evaluate(() => window.jobs);
    await page.locator(button).click();
    await page.waitForFunction((jobs) => window.jobs > jobs, jobs);
  }
  const pdf = (await page.pdf()).toString("latin1");
  await page.emulateMedia({ media: "print" });
  const text = await page.locator("body").innerText();
  const colours = await page
    .locator("#paper, #paper *")
    .evaluateAll((all) =>
      all.flatMap((it) => ["color", "fill", "stroke"].map((name) => getComputedStyle(it)[name])),
    );
  await page.emulateMedia({ media: null });
  expect(colours.filter((colour) => !/^none$|^rgb\((\d+), \1, \1\)$/.test(colour))).toEqual([]);
  return { text, pages: pdf.match(/\/Type \/Page\b/g).length };
}

test("the browser's own Print gives one clean sheet of the open maze, in any theme", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page);
  await page.locator("#last").click();
  const { text, pages } = await printed(page);
  expect(text).toMatch(/Applese starts on S.*Lava: fire only.*5×5 · S \(2,2\) · T \(5,5\).*Least time:\s*$/s);
  expect(text).not.toMatch(/\b18\b|Share|Dijkstra/);
  expect(pages).toBe(1);
  await generate(page, "caves", 100, 100);
  expect(await printed(page)).toEqual({ text: expect.stringContaining("100×100"), pages: 1 });
  await generate(page, "caves", 3, 121);
  expect((await printed(page)).text).toContain("too large to print");
});

test("the key has the least time and a route, and the worksheet has neither", async ({ page }) => {
  await open(page, "2 4\n@SwT\n..#.");
  await openPrint(page);
  await page.locator("#print-heading").fill("<b>Week 3</b>");
  const key = await printed(page, "#print-key");
  expect(key.text).toMatch(/^<b>Week 3<\/b>: answer key.*Least time: 5\s.*Route: ←1 \[switch to fire\] →3/s);
  const sheet = await printed(page, "#print-sheet");
  expect(sheet.text).toMatch(/^<b>Week 3<\/b>\s.*Least time:\s*$/s);
  await expect(page.locator("#paper .route")).toHaveCount(0);

  await printed(page, "#print-key");
  await page.keyboard.press("Escape");
  await expect(page.locator("#paper")).toBeEmpty();
  expect((await printed(page)).text).not.toContain("Route");
});

test("the key's route takes the least time, and an unreachable target has none", async ({ page }) => {
  await open(page);
  await generate(page, "bands", 15, 25);
  const answer = Number(applese([], await page.locator("#maze-text").inputValue()));
  await openPrint(page);
  const [, time, route] = (await printed(page, "#print-key")).text.match(/Least time: (\d+).*Route:(.*)/s);
  const costs = route.match(/\d+|switch/g).map((part) => Number(part) || 1);
  expect([Number(time), costs.reduce((sum, cost) => sum + cost)]).toEqual([answer, answer]);

  await open(page, "1 3\nSwT");
  await openPrint(page);
  expect((await printed(page, "#print-key")).text).toMatch(/Least time: -1\s+The target cannot be reached/);
});

test("a hidden answer's key prints only once it is allowed", async ({ page }) => {
  await open(page);
  await page.locator("#hide-answer").click();
  await openPrint(page);
  await expect(page.locator("#print-key")).toBeDisabled();
  await page.locator("#print-reveal").check();
  expect((await printed(page, "#print-key")).text).toContain("Least time: 18");
});

test("a worksheet's first maze stands under its heading", async ({ page }) => {
  await open(page);
  for (const [rows, columns] of [
    [7, 9],
    [15, 25],
    [5, 8],
  ])
    await generate(page, "mixed", rows, columns);
  await page.evaluate(() => Object.assign(window, { jobs: 0, print: () => window.jobs++ }));
  await page.locator("[data-opens=open]").click();
  for (const size of ["7×9", "15×25", "5×8"])
    await page.locator("#open li", { hasText: size }).getByRole("checkbox").check();
  await page.getByRole("button", { name: "Print…" }).click();
  expect((await printed(page, "#print-sheet")).pages).toBe(2);
});
