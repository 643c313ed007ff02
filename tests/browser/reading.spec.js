import { expect, open, paste, test } from "./helpers.js";

const choose = (page, buffer) =>
  page.locator("#open-file").setInputFiles({ name: "maze.txt", mimeType: "text/plain", buffer });
const SINGLE_FILE = new URL("../../dist/applese-maze.html", import.meta.url).href;
const bytes = (text) => Buffer.from(text, "latin1");
/** "样例输入" and `S…T`, in GBK. */
const GBK = bytes("\xd1\xf9\xc0\xfd\xca\xe4\xc8\xeb\n1 5\nS\xa1\xadT\n");

test("the decoder is fetched only when a file is opened", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(page);
  expect(fetched.join()).not.toContain("decode");
  await choose(page, GBK);
  await expect(page.locator("#answer")).toHaveText("4");
  expect(fetched.join()).toContain("decode");
});

test("the single file decodes offline", async ({ page, context }) => {
  await context.setOffline(true);
  await open(page, undefined, SINGLE_FILE);
  await choose(page, GBK);
  await expect(page.locator("#answer")).toHaveText("4");
});

test("a file is read, or refused for what it is", async ({ page }) => {
  await open(page);
  await choose(page, Buffer.from("1 3\r\nS.T\r\n", "utf16le"));
  await expect(page.locator("#answer")).toHaveText("2");
  await choose(page, bytes("\xef\xbb\xbfS..T\xff"));
  await expect(page.locator("#problem")).toContainText("cannot be decoded");
  await choose(page, bytes("\x89PNG\r\n\x1a\n\0\0\0\rIHDR"));
  await expect(page.locator("#problem")).toContainText("a picture");
  await expect(page.locator("#answer")).toHaveText("2");
});

test("only a warning is highlighted", async ({ page }) => {
  await open(page);
  const background = () => page.locator("#messages").evaluate((it) => getComputedStyle(it).backgroundColor);
  await page.locator("#maze-text").fill("s.t");
  await expect(page.locator("#notes")).toContainText("case");
  const quiet = await background();
  await page.locator("#maze-text").fill("1 5\nS…T");
  await expect(page.locator("#notes")).toContainText("…");
  expect(await background()).not.toBe(quiet);
});

/** Too long to be read on the page's own thread. */
const BLOG = '<p class="x">A long page, with <b>one</b> maze in it.</p>\n'.repeat(6000);

test("a large text is read in the worker, with its cases, its notes and its errors in either language", async ({
  page,
}) => {
  await open(page);
  await choose(page, Buffer.concat([Buffer.from(BLOG), GBK]));
  await expect(page.locator("#answer")).toHaveText("4");
  await expect(page.locator("#notes")).toContainText("…");
  await expect(page.locator("#messages")).toContainText("GBK");

  await paste(page, `${BLOG}2 3\nS..\n.?T\n`);
  await expect(page.locator("#problem")).toContainText("6003");
  await expect(page.locator("#answer")).toHaveText("4");
  await page.locator("#language").click();
  await expect(page.locator("#problem")).toContainText("第 6003 行");

  await paste(page, `${"1 3 9\n@.^\n\n".repeat(30_000)}1 4 9\n@..^\n`);
  await page.locator("#offers [value=hdu-1429]").click();
  await expect(page.locator("#answer")).toHaveText("2");
  await expect(page.locator("#case-count")).toContainText("30001");
  await page.locator("#undo").click();
  await expect(page.locator("#answer")).toHaveText("4");
});

test("a large text of another puzzle is offered to it, in the single file too", async ({ page, context }) => {
  await context.setOffline(true);
  await open(page, undefined, SINGLE_FILE);
  await paste(page, `600 600\n${`${"0".repeat(600)}\n`.repeat(600)}`);
  await page.locator("#offers [value=boj-2206]").click();
  await expect(page.locator("#answer")).toHaveText("1199");
});

test("Cancel ends the reading of a large text, and keeps the maze", async ({ page, context }) => {
  await open(page);
  await context.route("**/extras*.wasm", () => {});
  const started = page.waitForEvent("worker");
  await paste(page, `${BLOG}S.T\n`);
  const worker = await started;
  await Promise.all([worker.waitForEvent("close"), page.getByRole("button", { name: "Cancel" }).click()]);
  await expect(page.locator("#busy")).toBeHidden();
  await expect(page.locator("#answer")).toHaveText("18");
});
