import AxeBuilder from "@axe-core/playwright";
import { downloaded, expect, open, picture, test } from "./helpers.js";

const CORRIDOR = "2 8 99\ncba@ABC^\n********\n";

async function choose(page, id, maze) {
  await page.locator("#puzzle").selectOption(id);
  await expect(page.locator("html")).toHaveAttribute("data-puzzle", id);
  await page.locator("#maze-text").fill(maze);
}

test("a layer is chosen in the strip by pointer and by keys, and let go again", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page);
  await choose(page, "hdu-1429", CORRIDOR);
  await page.locator("#last").click();
  const strip = page.getByRole("listbox", { name: "Layers reached so far" });
  const focus = strip.getByRole("option", { selected: true });
  const follow = page.getByRole("button", { name: "Follow the search" });
  await expect(strip.getByRole("option")).toHaveCount(4);
  await expect(focus).toHaveAccessibleName("keys a, b, c");
  await expect(page.locator("#legend")).toContainText(/key a–c.*door A–C/);
  const followed = await picture(page);

  await strip.getByRole("option", { name: "key a", exact: true }).click();
  await expect(focus).toHaveAccessibleName("key a");
  expect(await picture(page)).not.toBe(followed);
  const { violations } = await new AxeBuilder({ page }).include("#board").setLegacyMode().analyze();
  expect(violations).toEqual([]);
  await follow.click();
  await expect(follow).toBeHidden();
  expect(await picture(page)).toBe(followed);

  const step = await page.locator("#timeline").inputValue();
  await strip.press("Home");
  await strip.press("ArrowRight");
  await strip.press("ArrowRight");
  await expect(focus).toHaveAccessibleName("keys a, b");
  await expect(page.locator("#timeline")).toHaveValue(step);

  await page.locator("[data-opens=share]").click();
  await page.locator("#open-figure").click();
  expect(String(await downloaded(page, "#save-svg"))).toMatch(/Keys a, b<.*4 layers so far.*no keys/s);
  await page.reload();

  await choose(page, "cses-1193", "1 2\nAB\n");
  await expect(page.locator("#merge")).toBeHidden();
  await expect(strip).toBeHidden();
});

test("mazes of several puzzles print together, each with its own rules and route", async ({ page }) => {
  await open(page);
  for (const [id, maze] of [
    ["lc-1293", "grid = [[0,1,0],[1,1,0]], k = 1"],
    ["luogu-p1825", "1 7\n@A###A=\n"],
  ]) {
    await choose(page, id, maze);
    await page.locator("#top input").fill(`Maze of ${id}`);
    await page.locator("#top input").press("Enter");
  }
  await page.evaluate(() => Object.assign(window, { print: () => {} }));
  await page.locator("[data-opens=open]").click();
  for (const id of ["lc-1293", "luogu-p1825"])
    await page.getByRole("checkbox", { name: `Maze of ${id}` }).check();
  await page.getByRole("button", { name: "Print…" }).click();
  const paper = page.locator("#paper");
  await expect(paper).toContainText("2×3 · k = 1 · S (1,1) · T (2,3)");
  await expect(paper).toContainText("uses up one break");
  await expect(paper.locator("li", { hasText: "Teleport" })).toHaveCount(1);
  await page.locator("#print-key").click();
  await expect(paper).toContainText("Route: →1 [no breaks left] →1 ↓1");
  await expect(paper).toContainText("Route: →1 ↷(1,6) →1");
});
