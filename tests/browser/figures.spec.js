import { strFromU8, unzipSync } from "fflate";
import { downloaded, expect, generate, open, picture, test } from "./helpers.js";

async function openFigures(page, show) {
  await page.locator("[data-opens=share]").click();
  await page.locator("#open-figure").click();
  await page.locator("#figure-show").selectOption(show);
  await expect(page.locator("#preview")).toHaveAttribute("aria-busy", "false");
}

async function choose(page, numbers) {
  for (const [name, value] of Object.entries(numbers)) {
    await page.locator(`#figure-${name}`).fill(String(value));
    await page.locator(`#figure-${name}`).blur();
  }
}

function wordsOf(svg) {
  return [...String(svg).matchAll(/<text[^>]*>([^<]*)/g)].map((match) => match[1]).join(" ");
}

/** The part of their pixels in which two pictures clearly differ, at the size of the first. */
function difference(page, ...pictures) {
  const addresses = pictures.map(([type, bytes]) => `data:image/${type};base64,${bytes.toString("base64")}`);
  return page.evaluate(async (addresses) => {
    const images = addresses.map((src) => Object.assign(new Image(), { src }));
    await Promise.all(images.map((image) => image.decode()));
    const { width, height } = images[0];
    const [one, other] = images.map((image) => {
      const pen = new OffscreenCanvas(width, height).getContext("2d");
      pen.drawImage(image, 0, 0, width, height);
      return pen.getImageData(0, 0, width, height).data;
    });
    return one.filter((value, at) => Math.abs(value - other[at]) > 90).length / (3 * width * height);
  }, addresses);
}

/** How long each frame stays, in milliseconds. */
function delaysOf(page, gif) {
  return page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const decoder = new ImageDecoder({ type: "image/gif", data });
    await decoder.decode();
    const delays = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++)
      delays.push((await decoder.decode({ frameIndex })).image.duration / 1000);
    return delays;
  }, gif.toString("base64"));
}

test("a figure shows why the plain queue fails, and leaves the page as it was", async ({ page }) => {
  await open(page);
  await page.locator("#algorithm").selectOption("fifo");
  await page.getByRole("button", { name: "Counterexample" }).click();
  const [answer, before] = [await page.locator("#answer").textContent(), await picture(page)];
  await openFigures(page, "step");
  await page.locator("#figure").getByRole("button", { name: "Where it goes wrong" }).click();
  await page.locator("#figure-queue").check();
  const words = wordsOf(await downloaded(page, "#save-svg"));
  const step = await page.locator("#figure-step").inputValue();
  expect(words).toMatch(
    new RegExp(`Wrong: .* step ${step} of \\d+ · Least time ${answer} Queue.* Took .* wrong at step ${step}`),
  );

  await choose(page, { step: 9999 });
  const [, result] = wordsOf(await downloaded(page, "#save-svg")).match(/gives (\d+), which is wrong/);
  expect(Number(result)).toBeGreaterThan(Number(answer));
  await page.keyboard.press("Escape");
  expect(await picture(page)).toBe(before);
});

for (const side of [6, 100]) {
  test(`the SVG and the PNG of a ${side}×${side} maze are the same picture`, async ({ page }) => {
    await open(page);
    await generate(page, "caves", side, side);
    await openFigures(page, "step");
    const start = ["png", await downloaded(page, "#save-png")];
    await choose(page, { step: side * side });
    const [png, svg] = [await downloaded(page, "#save-png"), await downloaded(page, "#save-svg")];
    const same = await difference(page, ["png", png], ["svg+xml", svg]);
    expect(same).toBeLessThan(0.005);
    expect(await difference(page, start, ["svg+xml", svg])).toBeGreaterThan(2 * same);
  });
}

test("on a phone, the preview and the downloads are in sight", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page);
  await openFigures(page, "step");
  for (const id of ["#preview-image", "#save-svg"])
    await expect(page.locator(id)).toBeInViewport({ ratio: 1 });
});

test("the bare maze has a legend, and nothing of the search or the answer", async ({ page }) => {
  await open(page);
  await page.locator("#last").click();
  await openFigures(page, "bare");
  const words = wordsOf(await downloaded(page, "#save-svg"));
  expect(words).toContain("Lava: fire only.");
  expect(words).not.toMatch(/Dijkstra|step|time|\b([06-9]|\d\d)\b/);
});

test("a GIF has the chosen steps at the chosen pace, and can be cancelled", async ({ page }) => {
  await open(page);
  await openFigures(page, "range");
  await choose(page, { from: 3, to: 6 });
  await page.locator("#figure-pace").selectOption("0.5");
  expect(await delaysOf(page, await downloaded(page, "#save-gif"))).toEqual([500, 500, 500, 2500]);

  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  await page.evaluate(() => ["save-gif", "figure-cancel"].map((id) => document.getElementById(id).click()));
  await expect(page.locator("#figure-busy")).toBeHidden();
  await downloaded(page, "#save-png-zip");
  expect(names).toEqual([expect.stringMatching(/\.zip$/)]);
});

test("a zip has a picture for each step, all of one size, up to a limit", async ({ page }) => {
  await open(page);
  await openFigures(page, "range");
  await choose(page, { from: 0, to: 10 });
  await page.locator("#figure-sentence").check();
  const files = Object.entries(unzipSync(await downloaded(page, "#save-svg-zip")));
  expect(files).toHaveLength(11);
  files.forEach(([name, bytes], step) => {
    expect(name).toBe(`step-${String(step).padStart(2, "0")}.svg`);
    expect(wordsOf(strFromU8(bytes))).toContain(`step ${step} of 37`);
  });
  expect(new Set(files.map(([, bytes]) => strFromU8(bytes).match(/viewBox="(.*?)"/)[1])).size).toBe(1);
  await choose(page, { from: 9 });
  const pngs = unzipSync(await downloaded(page, "#save-png-zip"));
  expect(Object.keys(pngs)).toEqual(["step-09.png", "step-10.png"]);
  expect(strFromU8(pngs["step-10.png"].subarray(1, 4))).toBe("PNG");

  await page.keyboard.press("Escape");
  await generate(page, "caves", 40, 40);
  await openFigures(page, "range");
  await expect(page.locator("#save-png-zip")).toBeDisabled();
  await expect(page.locator("#figure-note")).toContainText("at most 150 steps");
});

test("no figure gives a hidden answer away", async ({ page }) => {
  await open(page);
  await page.locator("#last").click();
  await page.locator("#hide-answer").click();
  await openFigures(page, "step");
  await page.locator("#figure-sentence").check();
  await page.locator("#figure-queue").check();
  await expect(page.locator("#figure-note")).toContainText("give the hidden answer away");
  const still = await downloaded(page, "#save-svg");
  await page.locator("#figure-show").selectOption("range");
  await choose(page, { from: 30, to: 37 });
  const series = Object.values(unzipSync(await downloaded(page, "#save-svg-zip"))).map((it) => strFromU8(it));
  for (const words of [still, ...series].map(wordsOf)) {
    expect(words).toContain("Dijkstra");
    expect(words).not.toMatch(/Least time|\(5,5\)|step 37/);
  }
});
