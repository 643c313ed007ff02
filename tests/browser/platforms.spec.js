// Chromium imitating what other browsers are documented to do.

import { drag, expect, locateCells, open, openGrid, picture, rowsShown, test } from "./helpers.js";

async function exportPicture(page, type) {
  await page.locator("[data-opens=share]").click();
  await page.locator("#open-figure").click();
  await page.locator("#figure-show").selectOption(type === "gif" ? "range" : "step");
  await page.locator(`#save-${type}`).click();
  const image = page.locator("#preview-image");
  await expect(image).toHaveAttribute("src", new RegExp(`^data:image/${type}`), { timeout: 60_000 });
  return image.getAttribute("src");
}

test("the page leaves it to iOS to keep clear of the notch", async ({ page }) => {
  await open(page);
  await expect(page.locator("meta[name=viewport]")).not.toHaveAttribute("content", /viewport-fit/);
});

test("a drag paints when coalesced events have no pointer id, as on iOS 18.2", async ({ page }) => {
  await page.addInitScript(() => {
    PointerEvent.prototype.getCoalescedEvents = function () {
      return [new PointerEvent("pointermove", { clientX: this.clientX, clientY: this.clientY })];
    };
  });
  await open(page, openGrid(5, 5));
  await page.locator('#brushes [value="#"]').click();
  const cell = await locateCells(page);
  await drag(page, [cell(1, 0), cell(1, 2), cell(3, 2)]);
  expect((await rowsShown(page)).slice(1, 4)).toEqual(["###..", "..#..", "..#.."]);
});

test("on a Mac, Control-click erases, and Help names Command, which pans", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "platform", { value: "MacIntel" }));
  await open(page, "3 3\nS..\n.w.\n..T");
  await page.locator('#brushes [value="#"]').click();
  const cell = await locateCells(page);
  await page.keyboard.down("Control");
  await page.mouse.click(...cell(1, 1));
  await page.keyboard.up("Control");
  await expect(page.locator("#maze-text")).toHaveValue(openGrid(3, 3));

  await page.locator("#maze-text").fill(openGrid(30, 30));
  await page.locator("#zoom-in").click({ clickCount: 3 });
  const before = await picture(page);
  await page.keyboard.press("Meta+ArrowUp");
  expect(await picture(page)).not.toBe(before);
  await page.locator("[data-opens=help]").click();
  await expect(page.locator("#key-list")).toContainText("⌘↑");
  await expect(page.locator("#key-list")).not.toContainText("Ctrl");
});

test("a browser without downloads or compression gets a link and a picture to hold", async ({ page }) => {
  await page.addInitScript(() => {
    delete window.CompressionStream;
    HTMLAnchorElement.prototype.click = () => {};
  });
  await open(page);
  expect(await exportPicture(page, "png")).toMatch(/^data:image\/png/);
  await expect(page.locator("#link")).toHaveValue(/#v=1&maze=/);
  await expect(page.locator("#preview")).toContainText("press and hold");
});

test("a GIF is the same if the window is resized while it records", async ({ page }) => {
  await open(page, "1 4\nS@wT");
  const undisturbed = await exportPicture(page, "gif");
  await page.keyboard.press("Escape");
  // Recording waits on a timer between frames, so holding the timers holds it midway.
  await page.evaluate(() => {
    const wait = setTimeout;
    const resized = new Promise((done) => addEventListener("resize", () => wait(done, 200)));
    window.setTimeout = (action, delay) =>
      document.getElementById("figure-progress").matches(":not([hidden] *)[value^='0.']")
        ? resized.then(action)
        : wait(action, delay);
  });
  const disturbed = exportPicture(page, "gif");
  await expect(page.locator("#figure-progress")).toHaveAttribute("value", /^0\./);
  await page.setViewportSize({ width: 900, height: 600 });
  expect((await disturbed) === undisturbed).toBe(true);
});

test("no title runs off the PNG of a maze one column wide", async ({ page }) => {
  await open(page, openGrid(30, 1));
  await exportPicture(page, "png");
  const coloursAtEdge = await page.locator("#preview-image").evaluate(async (image) => {
    await image.decode();
    const pen = new OffscreenCanvas(8, image.naturalHeight).getContext("2d");
    pen.drawImage(image, 8 - image.naturalWidth, 0);
    return new Set(new Uint32Array(pen.getImageData(0, 0, 8, image.naturalHeight).data.buffer)).size;
  });
  expect(coloursAtEdge).toBe(1);
});
