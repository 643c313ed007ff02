import { readFileSync } from "node:fs";
import { BUILT_IN } from "../../www/pkg/puzzles.js";
import { expect, open, test } from "./helpers.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const content = (kind, name) => import(`../../www/puzzles/${kind}/${name}.js`);

async function choose(page, id) {
  await page.locator("#puzzle").selectOption(id);
  await expect(page.locator("html")).toHaveAttribute("data-puzzle", id);
}

test("each kind has its own welcome, lessons, solutions and examples", async ({ page }) => {
  await open(page);
  const lastOfKind = new Map(BUILT_IN.slice(1).map(({ id, kind }) => [kind, id]));
  for (const [kind, id] of lastOfKind) {
    await choose(page, id);
    await expect(page.locator("#lesson")).toBeHidden();
    await page.locator("#caption button").click();
    for (const { text } of (await content(kind, "lessons")).LESSONS[id]) {
      await expect(page.locator("#lesson")).toContainText(text.en);
      await page.locator("#lesson .primary").press("Enter");
    }
    await expect(page.locator("#solution")).toHaveValue(read(`www/puzzles/${kind}/${id}.cpp`));
    await page.keyboard.press("Escape");

    const { name, note } = (await content(kind, "examples")).EXAMPLES[id][0];
    await page.locator("[data-opens=examples]").click();
    await page.locator(`#example-list [value=${name}]`).click();
    await expect(page.locator("#caption")).toHaveText(note.en);
  }
});

test("a question for a cell, in a lesson that outlasts a reload but not its parameter", async ({ page }) => {
  const lesson = page.locator("#lesson");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await open(page);
  await choose(page, "lc-1293");
  await page.locator("#show-lessons").click();
  await page.locator("#lesson .primary").click();
  await page.reload();
  await expect(lesson).toContainText("2/3");
  await page.getByRole("button", { name: "Check yourself" }).press("Enter");
  await press("ArrowDown", "Enter");
  await expect(lesson).toContainText("No, not (2,1). It takes the quickest way");
  await press("ArrowUp", "ArrowRight", "Enter");
  await expect(lesson).toContainText("Right: (1,2). That saved 4 steps");
  await page.locator("#language").click();
  await expect(lesson).toContainText("省了 4 步");

  await page.locator("input[name=k]").fill("2");
  await press("Enter");
  await expect(lesson).toContainText("已经不是本节所讲的");
});

test.describe("on a first visit", () => {
  test.use({ firstVisit: true });

  test("a link to another puzzle is met by that puzzle's rules", async ({ page }) => {
    const { link } = JSON.parse(read("tests/fixtures/version-2.json"))["several starts"];
    await open(page, undefined, `./#${link}`);
    await expect(page.locator("#caption")).toContainText(/a guard takes 2\. New to this\?/);
  });
});

test("a user's own puzzle offers no lessons, examples or solutions", async ({ page }) => {
  const buffer = Buffer.from(read("docs/puzzles.md").match(/```toml\n(.*?)```/s)[1]);
  await open(page);
  await page.locator("#open-file").setInputFiles({ name: "frog.toml", mimeType: "text/plain", buffer });
  await expect(page.locator("#answer")).toHaveText("7");
  await page.locator("[data-opens=help]").click();
  const offers = "#caption, #show-lessons, [data-opens=examples], [data-opens=solutions]";
  await expect(page.locator(offers).filter({ visible: true })).toHaveCount(0);
  await expect(page.locator("#help")).not.toContainText("Nowcoder");
});
