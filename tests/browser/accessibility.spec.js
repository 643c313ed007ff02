import { expect, expectNoViolation, open, paste, test } from "./helpers.js";

for (const [name, use] of Object.entries({
  "in English, light, on a desktop": {},
  "in Chinese, dark, on a phone": {
    locale: "zh-CN",
    colorScheme: "dark",
    viewport: { width: 390, height: 844 },
  },
})) {
  test.describe(name, () => {
    test.use(use);

    test("axe finds nothing in any mode", async ({ page }) => {
      await open(page);
      await expectNoViolation(page, "at first");
      await page.locator("#algorithm").selectOption("closed-start");
      await page.locator("#actions button").first().click();
      await page.keyboard.press("e");
      await page.locator("#tabs [value=code-box]").click();
      await page.locator("#maze-text").fill("1 2\nS?");
      await page.evaluate(() => scrollTo(0, 0));
      await expectNoViolation(page, "Watch, with every card");
      await page.locator("#maze-text").fill("S#t");
      await page.locator("#answer-detail button").click();
      await expectNoViolation(page, "why -1, with a note");
      await page.locator("#modes [value=compare]").click();
      await expectNoViolation(page, "Compare");
      await page.locator("#modes [value=walk]").click();
      await page.locator("[data-go=right]").click();
      await expectNoViolation(page, "Walk");
      await page.goto("./#v=1&embed=1&maze=BQAFAAEAAQAEAAQA");
      await expect(page.locator("body")).toHaveClass(/embed/);
      await expectNoViolation(page, "embedded");
    });

    test("axe finds nothing in any dialog", async ({ page }) => {
      await open(page, "1 2\nST");
      for (const opener of await page.locator("#app [data-opens]").all()) {
        await opener.click();
        await expectNoViolation(page, await opener.getAttribute("data-opens"));
        await page.keyboard.press("Escape");
        await expect(opener).toBeFocused();
      }
      await page.locator("#show-lessons").click();
      await page.locator("#lesson").waitFor();
      await expectNoViolation(page, "a lesson");
      for (let lesson = 0; lesson < 5; lesson++) await page.locator("#lesson .primary").click();
      await expectNoViolation(page, "solutions");
    });

    test("axe finds nothing in other puzzles, handouts or the checker", async ({ page }) => {
      test.slow();
      const inDialog = async (opener, content) => {
        await page.locator(opener).click();
        await page.locator(content).first().waitFor();
        await expectNoViolation(page, opener);
        await page.keyboard.press("Escape");
      };
      await open(page);
      await paste(page, "%%%%\n%P .\n%%%%");
      await inDialog("#ask-symbols", "#symbols select");
      await paste(page, "2 8 99\ncba@ABC^\n********\n\n2 2 9\n@.\n.^\n");
      await page.locator("#offers [value=hdu-1429]").click();
      await page.locator("#cases").waitFor();
      await page.locator("#last").click();
      await page.getByRole("listbox").waitFor();
      await expectNoViolation(page, "cases, a parameter and many layers");
      await inDialog("#show-outputs", "#all-outputs");
      for (const [opener, content] of [
        ["#open-figure", "#save-svg"],
        ["#open-print", "#print-sheet"],
      ]) {
        await page.locator("[data-opens=share]").click();
        await inDialog(opener, content);
        await page.keyboard.press("Escape");
      }
      await page.locator("#show-checker").click();
      await page.locator("#code-page .scroller button:visible").first().waitFor();
      await expectNoViolation(page, "an empty editor");
    });
  });
}

test("Tab goes round the page, and the focus can always be seen", async ({ page }) => {
  await open(page);
  const regions = [];
  while (regions.at(-1) !== "text-box") {
    await page.keyboard.press("Tab");
    const focused = page.locator(":focus");
    await expect(focused).toHaveCSS("outline-style", "solid");
    await expect(focused).toBeInViewport();
    regions.push(await focused.evaluate((element) => element.closest("#text-box, #top, section").id));
  }
  expect([...new Set(regions)]).toEqual([
    "top",
    "result",
    "guide",
    "tools",
    "board",
    "queues",
    "transport",
    "panel",
    "text-box",
  ]);
});

test("a screen reader hears a manual step and a new answer, and nothing of a playing search", async ({
  page,
}) => {
  await open(page, "1 4\nS@wT");
  await expect(page.locator("#announcer")).toHaveText("Least time: 4");
  await page.locator("#step-forward").click();
  await expect(page.locator("#announcer")).toContainText("step 1 of 6: Took (1,1)");
  await page.evaluate(() => {
    window.heard = 0;
    const observer = new MutationObserver(() => window.heard++);
    for (const region of document.querySelectorAll("[aria-live], [role=status], [role=alert]")) {
      observer.observe(region, { childList: true, characterData: true, subtree: true });
    }
  });
  await page.locator("#speed").selectOption("10");
  await page.locator("#play").click();
  await expect(page.locator("#position")).toHaveText("step 6 of 6");
  expect(await page.evaluate(() => window.heard)).toBe(0);
});
