import { expect, open, test } from "./helpers.js";

const choose = (page, buffer) =>
  page.locator("#open-file").setInputFiles({ name: "maze.txt", mimeType: "text/plain", buffer });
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
  await open(page, undefined, new URL("../../dist/applese-maze.html", import.meta.url).href);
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
