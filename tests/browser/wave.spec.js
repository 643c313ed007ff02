import { expect, frames, generate, open, openGrid, paste, picture, test } from "./helpers.js";

/** How many of the stage's pixels have the colour of a CSS variable. */
async function pixelsOf(page, variable) {
  await frames(page);
  return page.locator("#stage").evaluate((canvas, variable) => {
    const hex = getComputedStyle(canvas).getPropertyValue(variable).slice(1);
    const [red, green, blue] = hex.match(/../g).map((pair) => Number.parseInt(pair, 16));
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let count = 0;
    for (let at = 0; at < data.length; at += 4)
      if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) count++;
    return count;
  }, variable);
}

async function openGround(page, side) {
  await open(page);
  await paste(page, openGrid(side, side));
  await page.locator("#first").click();
}

test("waves have their own buttons and keys, and the rest still counts states", async ({ page }) => {
  await openGround(page, 30);
  const timeline = page.locator("#timeline");
  await expect(page.locator("#speed option:checked")).toHaveText("Auto: waves");
  for (const step of ["1", "3", "6"]) {
    await page.locator("#wave-forward").click();
    await expect(timeline).toHaveValue(step);
  }
  await expect(page.locator("#latest-time")).toHaveText("2");
  await page.locator("#step-forward").click();
  await expect(timeline).toHaveValue("7");
  await page.keyboard.press("]");
  await expect(timeline).toHaveValue("10");
  await page.keyboard.press("[");
  await expect(timeline).toHaveValue("6");
});

test("a speed in waves and the arrows survive a reload", async ({ page }) => {
  await open(page);
  await page.locator("#timeline").fill("20");
  const plain = await picture(page);
  await page.locator("#parents").click();
  expect(await picture(page)).not.toBe(plain);
  await page.locator("#speed").selectOption({ label: "2 waves/s" });
  await page.reload();
  await expect(page.locator("#speed option:checked")).toHaveText("2 waves/s");
  await expect(page.locator("#legend")).toContainText("to parent");
  await page.keyboard.press("p");
  await expect(page.locator("#parents")).toHaveAttribute("aria-pressed", "false");
});

for (const colorScheme of ["light", "dark"]) {
  test(`in the ${colorScheme} theme the queue has its chips' colour, far and near`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await openGround(page, 100);
    await page.locator("#timeline").fill("3000");
    for (let zooms = 0; zooms < 3; zooms++) {
      expect(await pixelsOf(page, "--layer-0")).toBeGreaterThan(200);
      for (const key of ["+", "+"]) await page.locator("#stage").press(key);
      await page.locator("#step-forward").click();
    }
  });
}

test("terrain goes quiet as the search starts, and a brush brings it back", async ({ page }) => {
  await open(page, "2 4\nS..~\n...T");
  await page.locator("#first").click();
  const pool = await pixelsOf(page, "--tile-2");
  await page.locator("#step-forward").click();
  expect(await pixelsOf(page, "--tile-2")).toBeLessThan(pool / 4);
  await page.keyboard.press("3");
  expect(await pixelsOf(page, "--tile-2")).toBe(pool);
});

test("no route flickers while a large maze plays", async ({ page }) => {
  await open(page);
  await generate(page, "mixed", 60, 60);
  await page.locator("#speed").selectOption("w1");
  await page.locator("#timeline").fill("2000");
  await page.locator("#play").click();
  expect(await pixelsOf(page, "--route")).toBe(0);
  await page.locator("#play").click();
  expect(await pixelsOf(page, "--route")).toBeGreaterThan(50);
});

test("the legend's scale keeps a hidden answer, and names the layers of a merged view", async ({ page }) => {
  await open(page);
  await page.locator("#hide-answer").click();
  await page.locator("#timeline").fill("14");
  await expect(page.locator("#latest-time")).toHaveText("9");
  await expect(page.locator("#legend")).not.toContainText(/18|fire/);
  await page.locator("#merge").click();
  await expect(page.locator("#legend")).toContainText(/water.*fire/);
});
