// Playwright drives only its own build of Firefox, so Puppeteer drives the one that users have.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { serve } from "../../npm/serve.js";
import { findPrograms } from "../../scripts/lib/commands.js";
import { dist, root } from "../../scripts/lib/paths.js";

const installed = [
  "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
  "/Applications/Firefox.app/Contents/MacOS/firefox",
];
const executablePath = [...findPrograms("firefox-esr"), ...findPrograms("firefox"), ...installed].find(
  existsSync,
);
const skip = !executablePath && !process.env.CI && "Firefox is not installed";

let browser;
let site;

before(async () => {
  if (skip) return;
  const extraPrefsFirefox = { "intl.accept_languages": "en" };
  browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  site = await serve(dist, { port: 0 });
});
after(() => Promise.all([browser?.close(), site?.close()]));

/** Fails if the page throws. */
async function visit(address, use) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const shows = (selector, text, timeout = 20_000) =>
    page
      .waitForFunction(
        (selector, text) => {
          const element = document.querySelector(selector);
          return (element?.value || element?.textContent)?.includes(text);
        },
        { timeout, polling: 50 },
        selector,
        text,
      )
      .catch(async () =>
        assert.fail(`${selector} lacks "${text}": ${await page.$eval(selector, (it) => it.textContent)}`),
      );
  await page.setViewport({ width: 1366, height: 768 });
  await page.goto(address);
  await page.waitForSelector("#app", { visible: true });
  await use(page, shows);
  assert.deepEqual(errors, []);
  await page.close();
}

async function watchEditAndShare(page, shows) {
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
}

async function checkByHandAndTrace(page, shows) {
  await page.select("#puzzle", "boj-1194");
  await shows("#answer", "20");
  await page.click("[data-opens=open]");
  await shows("#recent", "BOJ 1194");
  await page.keyboard.press("Escape");

  await page.click("#show-checker");
  await page.locator("#checker-tabs [value=guided]").click();
  await page.type("#printed", "-1\n");
  await shows("#suspects", "Still possible");

  await page.click("#checker-tabs [value=trace]");
  // From the start, it goes up through a wall.
  await page.type("#trace", "2 2 0\n2 1 1\n2 3 1\n1 2 1\n2 0 2\n");
  await page.click("#watch-trace");
  await shows("#trace-page .reading", "row = number 1");
  await page.click("#last");
  await shows("#steps", "That was its last step");
}

test("the page and the offline file work in Firefox", { skip }, async () => {
  for (const address of [site.url, pathToFileURL(join(dist, "applese-maze.html")).href]) {
    await visit(address, async (page, shows) => {
      await watchEditAndShare(page, shows);
      await checkByHandAndTrace(page, shows);
    });
  }
});

test("clang and CPython lead to the faulty line in Firefox", { skip }, () =>
  visit(site.url, async (page, shows) => {
    await page.select("#puzzle", "applese");
    await page.waitForSelector("html[data-puzzle=applese]");
    await page.locator("#maze-text").fill("S@wT");
    for (const [name, button, faulty] of [
      ["wrong.cpp", "#check", "!s.fire, s.step}"],
      ["wrong.py", "#watch-here", "1 - fire, step)"],
    ]) {
      const path = join(root, "www/puzzles/applese", name);
      await (await page.$("#open-file")).uploadFile(path);
      await shows("#code-language", name === "wrong.py" ? "python" : "cpp");
      await page.click(button);
      await shows("#fault", faulty, 170_000);
      const line =
        readFileSync(path, "utf8")
          .split("\n")
          .findIndex((it) => it.includes(faulty)) + 1;
      if (button === "#check") await page.click("#watch-program");
      await shows("#steps", `(line ${line})`);
    }
  }),
);
