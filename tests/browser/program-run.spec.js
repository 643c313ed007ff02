import { readFileSync } from "node:fs";
import { downloaded, expect, open, test } from "./helpers.js";

const { fragment } = JSON.parse(readFileSync(new URL("../fixtures/run-version-1.json", import.meta.url)));

const told = (page) => page.locator("#steps .told").first();

test("a linked run rests at its wrong step, and lasts until another algorithm is chosen", async ({
  page,
}) => {
  await open(page, undefined, `./#${fragment}`);
  await expect(page.locator("#finding h3")).toContainText("Your program goes wrong at step 3, line 20");
  await expect(page.locator("#wrong-step")).toContainText("(1, 1, fire)");
  await expect(told(page)).toContainText(
    /Took \(1,1\).* at time 2 \(line 20\)\. Queued \(1,2\).* \(line 26\)/,
  );
  await expect(page.locator("#answer-detail")).toContainText("Your program prints 4");
  await expect(page.locator("#queues .strip").first().locator(".chip b")).toHaveText(["1", "3", "3"]);

  await page.locator("#last").click();
  await expect(told(page)).toContainText("It printed 4.");
  await page.locator("#to-wrong-step").click();
  await page.locator("#language").click();
  await expect(page.locator("#finding h3")).toContainText("你的程序在第 3 步出错（第 20 行）");
  await expect.poll(() => new URL(page.url()).hash).toBe("");
  await page.reload();
  await expect(page.locator("#wrong-step")).toHaveAttribute("data-line", "20");

  await page.locator("#algorithm").selectOption("dijkstra");
  await expect(page.locator("#algorithm option[value=program]")).toHaveCount(0);
  await expect(page.locator("#panel")).not.toContainText("你的程序");
});

test("a run is shared and pictured, and a damaged one leaves its maze", async ({ page }) => {
  await open(page, undefined, `./#${fragment}`);
  await expect(page.locator("#wrong-step")).toBeVisible();
  await page.locator("#step-forward").click();
  await page.locator("[data-opens=share]").click();
  await expect(page.locator("#link-note")).toContainText("none of its code");
  const link = await page.locator("#link").inputValue();
  await page.locator("#open-figure").click();
  expect(String(await downloaded(page, "#save-svg"))).toContain("Your program");

  await page.goto(link);
  await expect(page.locator("#position")).toContainText("step 4 of");
  await expect(told(page)).toContainText(/Your program Took \(2,2\)/);

  await page.goto(link.replace("&run=", "&run=AAAA"));
  await expect(page.locator("#problem")).toContainText("run in the link is damaged");
  await expect(page.locator("#algorithm")).toHaveValue("dijkstra");
  await expect(page.locator("#answer")).toHaveText("3");
});
