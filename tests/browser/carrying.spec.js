// Links and saves carry their puzzle.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { downloaded, expect, open, paste, SAMPLE, test } from "./helpers.js";

const VERSION_2 = JSON.parse(readFileSync(new URL("../fixtures/version-2.json", import.meta.url), "utf8"));
const OWN = VERSION_2["a file"];

async function expectOpen(page, { id = /^own/, answer }) {
  await expect(page.locator("html")).toHaveAttribute("data-puzzle", id);
  await expect(page.locator("#answer")).toHaveText(String(answer));
  await expect(page.locator("#problem")).toBeEmpty();
}

test("a link opens its puzzle, which stays through a reload and in the library", async ({
  page,
  browser,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const [first, ...others] = Object.values(VERSION_2);
  await open(page, undefined, `./#${first.link}`);
  await expectOpen(page, first);
  expect(fetched.filter((url) => /extras|lc-1091|chinese/.test(url))).toEqual([]);
  for (const fixture of others) {
    await paste(page, `Look: https://example.org/#${fixture.link}`);
    await expectOpen(page, fixture);
  }
  await page.reload();
  await expectOpen(page, OWN);

  await page.locator("[data-opens=open]").click();
  await expect(page.locator("#recent .saved").first()).toContainText("Stepping stones");
  const buffer = await downloaded(page, "#recent button:text-is('Export')");
  const { version, mazes } = JSON.parse(buffer);
  expect(version).toBe(2);
  expect(mazes.map(({ packed }) => packed).reverse()).toEqual([first, ...others].map(({ save }) => save));

  const friend = await browser.newPage();
  await open(friend, undefined, page.url().split("#")[0]);
  await friend.locator("#open-file").setInputFiles({ name: "all.json", mimeType: "text/plain", buffer });
  await expect(friend.locator("#library-news")).toHaveText("Imported 7 mazes.");
  await friend.locator("#library-search").fill("1293");
  await friend.locator("#recent .saved").click();
  await expectOpen(friend, VERSION_2["a parameter"]);
  await friend.close();
});

test("an embed and the offline file open on a user's own puzzle", async ({ page }, testInfo) => {
  await open(page, undefined, `./#${OWN.link.replace("&", "&embed=1&")}`);
  await expectOpen(page, OWN);
  await page.goto("about:blank");
  await open(page, undefined, `./#${OWN.link}`);
  await page.locator("[data-opens=share]").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator("#save-offline").click(),
  ]);
  await download.saveAs(testInfo.outputPath("own.html"));
  await open(page, undefined, pathToFileURL(testInfo.outputPath("own.html")).href);
  await expectOpen(page, OWN);
  await paste(page, `#${VERSION_2["no target"].link}`);
  await expectOpen(page, VERSION_2["no target"]);
});

test("a puzzle that cannot be fetched is said to be so, and costs no maze", async ({ page, complaints }) => {
  await page.route(/extras|boj-2206/, (route) => route.abort());
  await open(page);
  for (const { link } of [OWN, VERSION_2["one cell"]]) {
    await paste(page, `#${link}`);
    await expect(page.locator("#problem")).toContainText("puzzle could not be loaded");
    await expect(page.locator("#maze-text")).toHaveValue(SAMPLE);
  }
  complaints.splice(0, Infinity, ...complaints.filter((text) => !text.includes("ERR_FAILED")));
});
