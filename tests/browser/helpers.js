import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export { expect };

export const SAMPLE = "5 5\n.w@..\n.S#..\n~w#..\n.w..~\n@w.~T\n";

/** Fails any test in which a page logs an error, throws, or asks another site for anything. */
export const test = base.extend({
  firstVisit: [false, { option: true }],
  // Anything stored makes a later visit of it: with no preview, and a brush in hand.
  storageState: async ({ firstVisit, baseURL }, use) => {
    const localStorage = [{ name: "applese-maze.preferences.v1", value: '{"settings":{}}' }];
    await use({
      cookies: [],
      origins: firstVisit ? [] : [{ origin: new URL(baseURL).origin, localStorage }],
    });
  },
  complaints: [
    async ({ context, baseURL }, use) => {
      const complaints = [];
      context.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
      context.on("weberror", (error) => complaints.push(error.error().stack));
      context.on("request", (request) => {
        const url = request.url();
        if (/^https?:/.test(url) && new URL(url).origin !== new URL(baseURL).origin) complaints.push(url);
      });
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

export async function open(page, maze = undefined, address = "./") {
  await page.goto(address);
  await expect(page.locator("#app")).toBeVisible();
  if (maze) await page.locator("#maze-text").fill(maze);
  await page.evaluate(() => scrollTo(0, 0));
  await frames(page);
}

export function applese(args, input = "") {
  return execFileSync(process.env.APPLESE, args, {
    input,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 1 << 26,
  });
}

/** The bytes of the file that a button downloads. */
export async function downloaded(page, selector) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator(selector).click()]);
  return readFileSync(await download.path());
}

export function frames(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

export async function picture(page) {
  await frames(page);
  return page.locator("#stage").evaluate((canvas) => canvas.toDataURL());
}

export function openGrid(rows, columns) {
  const cells = `S${".".repeat(rows * columns - 2)}T`;
  return `${rows} ${columns}\n${cells.match(new RegExp(`.{${columns}}`, "g")).join("\n")}\n`;
}

export async function rowsShown(page) {
  return (await page.locator("#maze-text").inputValue()).trim().split("\n").slice(1);
}

export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

export async function generate(page, style, rows, columns, seed = 1) {
  await page.locator("[data-opens=generate]").click();
  await page.locator("#recipe-style").selectOption(style);
  await page.locator("#recipe-rows").fill("1");
  await page.locator("#recipe-switches").fill("0");
  await page.locator("#recipe-rows").fill(String(rows));
  await page.locator("#recipe-columns").fill(String(columns));
  await page.locator("#recipe-seed").fill(String(seed));
  await page.locator("#recipe [type=submit]").click();
  await expect(page.locator("#size-label")).toHaveText(`${rows}×${columns}`, { timeout: 30_000 });
}

/**
 * Finds cells as a user does, by looking: the discs of S and T in a pane fix its grid.
 * Returns a function from a row and a column, counted from 0, to a point on the page.
 */
export async function locateCells(page, pane = 0) {
  await frames(page);
  const rows = await rowsShown(page);
  const [start, target] = ["S", "T"].map((end) => {
    const row = rows.findIndex((cells) => cells.includes(end));
    return { row, column: rows[row].indexOf(end) };
  });
  const [from, to] = await page.locator("#stage").evaluate((canvas, pane) => {
    const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const box = canvas.getBoundingClientRect();
    return ["--start", "--target"].map((name) => {
      const colour = Number.parseInt(document.documentElement.style.getPropertyValue(name).slice(1), 16);
      const discs = [];
      for (let at = 0; at < data.length; at += 4) {
        if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) !== colour) continue;
        const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)].map((n) => n / devicePixelRatio);
        const disc = discs.find(({ left, top }) => Math.abs(x - left) < 110 && y - top < 110);
        if (!disc) discs.push({ left: x, right: x, top: y, bottom: y });
        else Object.assign(disc, { left: Math.min(disc.left, x), right: Math.max(disc.right, x), bottom: y });
      }
      const { left, right, top, bottom } = discs[pane];
      return { x: box.left + (left + right) / 2, y: box.top + (top + bottom) / 2 };
    });
  }, pane);
  const side =
    Math.hypot(to.x - from.x, to.y - from.y) /
    Math.hypot(target.row - start.row, target.column - start.column);
  return (row, column) => [from.x + (column - start.column) * side, from.y + (row - start.row) * side];
}

export async function drag(page, points, button = "left") {
  await page.mouse.move(...points[0]);
  await page.mouse.down({ button });
  for (const point of points.slice(1)) await page.mouse.move(...point);
  await page.mouse.up({ button });
}

/** Puts fingers down on the first list of points, moves them through the others, and lifts them. */
export async function touch(page, ...moments) {
  const device = await page.context().newCDPSession(page);
  for (const [index, points] of moments.entries()) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await device.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
    await frames(page);
  }
  await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await device.detach();
}

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Of axe's rules, and that no label is the bare key of a string which had not loaded. */
export async function expectNoViolation(page, where) {
  const bareKeys = await page.$$eval("[data-t], [data-label]", (all) =>
    all.flatMap((it) => [it.textContent, it.ariaLabel]).filter((text) => /^[a-z]+(\.[a-zA-Z]+)+$/.test(text)),
  );
  expect(bareKeys, where).toEqual([]);
  const { violations } = await new AxeBuilder({ page })
    .options({ preload: false })
    .withTags(WCAG_22_AA)
    .setLegacyMode()
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
  );
  expect(found, where).toEqual([]);
}
