import { expect, frames, open, openGrid, rowsShown, SAMPLE, test } from "./helpers.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function tabTo(page, selector) {
  while (!(await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)))
    await press(page, "Tab");
}

test("Walk is finished by keyboard alone, and its buttons still take Space", async ({ page }) => {
  await open(page, "1 4\nS@wT");
  await tabTo(page, "#modes [value=walk]");
  await press(page, "Enter", "ArrowRight", "Space");
  await expect(page.locator("#walk")).toContainText("as fire");
  await tabTo(page, "#restart");
  await press(page, "Space");
  await expect(page.locator("#answer-detail")).toHaveText("Your time: 0");
  await press(page, "ArrowRight", "Space", "ArrowRight", "ArrowRight");
  await expect(page.locator("#walk")).toContainText("You reached T in 4");
});

test("Space plays after a click on Next, and presses Next after Tab", async ({ page }) => {
  await open(page);
  await page.locator("#show-lessons").click();
  await page.locator("#lesson .primary").click();
  await press(page, "Space");
  await expect(page.locator("#play")).toHaveText("Pause");
  await expect(page.locator("#lesson h3")).toContainText("2/5");
  await press(page, "Shift+Tab", "Tab", "Space");
  await expect(page.locator("#lesson h3")).toContainText("3/5");
});

test("arrows step and Ctrl+Z undoes after an algorithm is chosen", async ({ page }) => {
  await open(page, openGrid(3, 3));
  const list = page.locator("#algorithm");
  await list.click();
  await press(page, "ArrowDown", "Enter");
  const chosen = await list.inputValue();
  await press(page, "ArrowDown", "ArrowRight", "ArrowRight");
  await expect(page.locator("#timeline")).toHaveValue("2");
  await expect(list).toHaveValue(chosen);

  await tabTo(page, "#algorithm");
  await press(page, "ArrowUp");
  await expect(list).not.toHaveValue(chosen);
  await press(page, "ArrowRight", "Control+z");
  await expect(list).not.toHaveValue(chosen);
  await expect(list).toBeFocused();
  await expect(page.locator("#maze-text")).toHaveValue(SAMPLE);
});

test("the size dialog forgets a cancelled size, and refuses one without room", async ({ page }) => {
  await open(page);
  const typeSize = async (rows, columns) => {
    await page.locator("#size-button").click();
    await expect(page.locator("#size-rows")).toHaveValue("5");
    await page.locator("#size-rows").fill(rows);
    await page.locator("#size-columns").fill(columns);
  };
  await typeSize("9", "9");
  await press(page, "Escape");
  await typeSize("1", "1");
  await press(page, "Enter");
  await expect(page.locator("#problem")).toContainText("1 × 1");
  await expect(page.locator("#maze-text")).toHaveValue(SAMPLE);
  await typeSize("6", "7");
  await press(page, "Enter");
  await expect(page.locator("#size-label")).toHaveText("6×7");
  expect((await rowsShown(page))[0]).toBe(".w@....");
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("a tap outside a dialog only closes it", async ({ page }) => {
    await open(page);
    const { x, y } = await page.locator("#modes [value=walk]").boundingBox();
    await page.locator("[data-opens=settings]").tap();
    await page.touchscreen.tap(x + 10, y + 10);
    await expect(page.locator("#settings")).toBeHidden();
    await frames(page);
    await expect(page.locator("body")).toHaveAttribute("data-mode", "watch");
  });
});

for (const [name, use] of Object.entries({
  laptop: { viewport: { width: 1366, height: 650 } },
  phone: PHONE,
})) {
  test.describe(`on a ${name}`, () => {
    test.use(use);

    /** Returns the control's middle, and a check that it is still there. */
    async function mark(page, control) {
      await control.evaluate((element) => element.scrollIntoView({ block: "center" }));
      await frames(page);
      const { x, y, width, height } = await control.boundingBox();
      const expectStill = async () => {
        await frames(page);
        expect(Math.abs((await control.boundingBox()).y - y)).toBeLessThan(2);
      };
      return [[x + width / 2, y + height / 2], expectStill];
    }

    test("a Jump button stays still, to the last jump and past it", async ({ page }) => {
      await open(page);
      await page.locator("#step-forward").click();
      const [middle, expectStill] = await mark(page, page.locator("[data-jump=switch]"));
      while (await page.locator("#finding").isHidden()) {
        await page.mouse.click(...middle);
        await expectStill();
      }
      await expect(page.locator("#finding")).toBeInViewport();
    });

    test("Shrink stays still, and a double click shrinks once", async ({ page }) => {
      await open(page);
      await page.locator("#algorithm").selectOption("free-switch");
      const [middle, expectStill] = await mark(page, page.locator("#actions button", { hasText: "Shrink" }));
      await page.mouse.dblclick(...middle);
      await expect(page.locator("#finding")).toContainText("5×5");
      await expectStill();
      await expect(page.locator("#finding")).toBeInViewport();
    });

    test("the text box stays still while a cell is retyped", async ({ page }) => {
      await open(page);
      const box = page.locator("#maze-text");
      await box.evaluate((element) => {
        element.focus();
        element.setSelectionRange(5, 5);
      });
      const [, expectStill] = await mark(page, box);
      for (const key of ["Backspace", "#", "Backspace", "."]) {
        await press(page, key);
        await expectStill();
      }
      await expect(box).toHaveValue(SAMPLE);
    });
  });
}
