// Playwright drives only its own build of Firefox, so Puppeteer drives the one that users have.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { serve } from "../../npm/serve.js";
import { findPrograms } from "../../scripts/lib/commands.js";
import { dist } from "../../scripts/lib/paths.js";

const installed = [
  "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
  "/Applications/Firefox.app/Contents/MacOS/firefox",
];
const executablePath = [...findPrograms("firefox-esr"), ...findPrograms("firefox"), ...installed].find(
  existsSync,
);
const skip = !executablePath && !process.env.CI && "Firefox is not installed";

test("the page and the offline file work in Firefox", { skip }, async (t) => {
  const extraPrefsFirefox = { "intl.accept_languages": "en" };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  const site = await serve(dist, { port: 0 });
  t.after(() => Promise.all([browser.close(), site.close()]));

  for (const address of [site.url, pathToFileURL(join(dist, "applese-maze.html")).href]) {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const shows = (selector, text) =>
      page.waitForFunction(
        (selector, text) =>
          (
            document.querySelector(selector)?.value || document.querySelector(selector)?.textContent
          )?.includes(text),
        { timeout: 20_000, polling: 50 },
        selector,
        text,
      );
    await page.setViewport({ width: 1366, height: 768 });
    await page.goto(address);
    await shows("#answer", "18");
    await page.select("#speed", "-1");
    await page.click("#play");
    await shows("#position", "step 37 of 37");

    // The first cell of the fourth row, which is water's only way to an item.
    await page.click('#brushes [value="#"]');
    await page.mouse.click(200, 465);
    await shows("#answer", "-1");
    await page.click("[data-opens=open]");
    await shows("#recent", "open now");
    await page.reload();
    await shows("#maze-text", "#w..~");

    await page.click("[data-opens=share]");
    await shows("#link", "#v=1&");
    const link = await page.$eval("#link", (field) => field.value);
    await page.keyboard.press("Escape");
    await page.click("[data-opens=examples]");
    await page.click("#example-list [value=relay]");
    await shows("#answer", "31");
    await page.evaluate((link) => location.assign(link), link);
    await shows("#maze-text", "#w..~");
    assert.deepEqual(errors, []);
    await page.close();
  }
});
