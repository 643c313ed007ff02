import { applese, expect, locateCells, open, paste, SAMPLE, test } from "./helpers.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function expectHidden(page) {
  await expect(page.locator("#answer-mask")).toHaveText("?");
  await expect(page.locator("#answer")).toBeEmpty();
}

test("with the answer hidden, the target tells nothing until the search gets there", async ({ page }) => {
  await open(page);
  await page.locator("#hide-answer").click();
  await page.mouse.click(...(await locateCells(page))(4, 4));
  await expect(page.locator("#inspector")).toContainText("not queued so far");
  await expect(page.locator("#announcer")).toContainText("target");
  await expect(page.locator("#main")).not.toContainText(/\b18\b/);
  await page.locator("#step-forward").click();
  await press(page, "route state");
  await expect(page.locator("#finding")).toContainText("would give it away");
  await page.locator("#last").click();
  await expect(page.locator("#inspector")).toContainText("time 18");
});

test("sharing a step that gives the answer away says so, and offers step 0", async ({ page }) => {
  await open(page);
  await page.locator("#last").click();
  await page.locator("#hide-answer").click();
  await page.locator("[data-opens=share]").click();
  await expect(page.locator("#spoiler")).toBeVisible();
  await press(page, "Share step 0 instead");
  await expect(page.locator("#spoiler")).toBeHidden();
  await expect(page.locator("#link")).toHaveValue(/#v=1&hide=1&maze=/);
});

test("a hidden link stays hidden on a later visit, after lessons and after A in Walk", async ({
  page,
  context,
}) => {
  await open(
    page,
    undefined,
    applese(["link", "--page", "./"], "1 4\nS@wT").trim().replace("&maze", "&hide=1&maze"),
  );
  await page.locator("#show-lessons").click();
  await expect(page.locator("#answer")).toHaveText(/\d/);
  await page.locator("#undo").click();
  await expectHidden(page);
  await press(page, "Walk");
  await page.keyboard.press("a");
  await press(page, "Watch");
  await expectHidden(page);
  const later = await context.newPage();
  await open(later);
  await expect(later.locator("#size-label")).toHaveText("1×4");
  await expectHidden(later);
  await paste(later, SAMPLE);
  await expect(later.locator("#answer")).toHaveText("18");
});

test("a link from Walk hides the answer until the student asks", async ({ page }) => {
  await open(page, "1 2\nST");
  await press(page, "Walk");
  await page.locator("[data-opens=share]").click();
  await expect(page.locator("#link")).toHaveValue(/maze=/);
  await page.goto(await page.locator("#link").inputValue());
  await page.reload();
  await page.locator("[data-go=right]").click();
  await expectHidden(page);
  await press(page, "Show the least time");
  await expect(page.locator("#walk")).toContainText("Nobody can do better");
});

test("version 1's preference for a hidden answer still hides it", async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem("applese-maze.preferences.v1", JSON.stringify({ settings: { hideAnswer: true } })),
  );
  await open(page);
  await expectHidden(page);
  await page.locator("#hide-answer").click();
  await page.reload();
  await expect(page.locator("#answer")).toHaveText("18");
});
