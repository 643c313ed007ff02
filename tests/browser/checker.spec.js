import { readFileSync } from "node:fs";
import { expect, expectNoViolation, open, paste, rowsShown, test } from "./helpers.js";

const source = (name) => readFileSync(new URL(`../../www/puzzles/applese/${name}`, import.meta.url), "utf8");
const lineOf = (text, part) => text.split("\n").findIndex((line) => line.includes(part)) + 1;
const editor = (page) => page.locator("#editor .cm-content");
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const PATIENT = { timeout: 240_000 };

async function check(page, verdict) {
  await page.locator("#check").click();
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", verdict, PATIENT);
}

async function pasteCode(page, text) {
  await paste(page, text);
  await expect(editor(page)).toContainText(text.split("\n")[0]);
}

test("C++ goes from a compile error to its faulty line, a fix and a pass", async ({ page }) => {
  test.setTimeout(480_000);
  const wrong = source("wrong.cpp");
  await open(page, "2 3\nS.#\n..T");
  await pasteCode(page, wrong.replace("q.pop();", "q.pup();"));
  await check(page, "compile-error");
  await press(page, `Line ${lineOf(wrong, "q.pop();")}`);
  await expect(page.locator("#editor .cm-lintRange-error")).toHaveText("pup");
  for (const key of ["Delete", "Delete", "Delete", ..."pop"]) await page.keyboard.press(key);
  await expect(page.locator("#verdict")).toContainText("The code has changed");
  await expect(page.locator("#editor .cm-lintRange-error")).toHaveCount(0);

  await page.keyboard.press("Control+Enter");
  await expect(page.locator("#verdict")).not.toHaveAttribute("data-verdict");
  await expect(page.locator("#verdict")).toHaveAttribute("data-verdict", "wrong-answer", PATIENT);
  await expect(page.locator("#fault")).toHaveAttribute("data-line", `${lineOf(wrong, "!s.fire, s.step}")}`);
  await expect(page.locator("#editor .faulty")).toContainText("!s.fire, s.step}");

  await press(page, "Watch my program");
  await expect(page.locator("#timeline")).toHaveValue("2");
  // Once it is on the stage, the button plays it up to the wrong step.
  await page.locator("#speed").selectOption("1");
  await press(page, "Watch my program");
  await expect(page.locator("#play")).toHaveText("Pause");
  await expect(page.locator("#play")).toHaveText("Play");
  await expect(page.locator("#timeline")).toHaveValue("2");
  await expect(page.locator("#editor .faulty.queued")).toHaveCount(1);
  await expect(page.locator("#code-page .reading summary")).toContainText(
    "row = x, column = y, counted from 1, layer = fire, time = step",
  );
  await expectNoViolation(page, "a verdict, watched");
  await press(page, "Back to my maze");
  expect(await rowsShown(page)).toEqual(["S.#", "..T"]);

  await page.locator("#fault").click();
  for (const key of ["End", "ArrowLeft", "ArrowLeft", "ArrowLeft", ..."+1"]) await page.keyboard.press(key);
  await expect(page.locator("#editor .faulty")).toHaveCount(0);
  await check(page, "passed");
  await expect(page.locator("#fault")).toHaveCount(0);
  expect(await rowsShown(page)).toEqual(["S.#", "..T"]);
});

test.describe("in Chinese, on a phone", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark", viewport: { width: 390, height: 844 } });

  test("Python is stopped in a loop, and goes from its faulty line to a pass", async ({ page }) => {
    test.setTimeout(480_000);
    const wrong = source("wrong.py");
    await open(page);
    await pasteCode(page, "import sys\nwhile True:\n    pass\n");
    await expect(page.locator("#code-language")).toHaveValue("python");
    await page.locator("#check").click();
    await expect(page.locator("#working")).toContainText("已通过 0 / 400", PATIENT);
    await page.locator("#stop").click();
    await expect(page.locator("#verdict")).toHaveText("已停止，没有结论。");
    await expect(page.locator("#verdict")).not.toHaveAttribute("data-verdict");

    await pasteCode(page, wrong);
    await page.locator("#run-here").click();
    await expect(page.locator("#verdict pre")).toHaveText([/^5 5/, "18", "16"], PATIENT);
    await check(page, "wrong-answer");
    await expect(page.locator("#fault")).toHaveAttribute("data-line", `${lineOf(wrong, "1 - fire, step)")}`);
    await expect(page.locator("#fault")).toContainText(/时/);
    await expectNoViolation(page, "a verdict");

    await pasteCode(page, wrong.replace("1 - fire, step)", "1 - fire, step + 1)"));
    await check(page, "passed");
    await page.locator("#puzzle").selectOption("boj-2178");
    await expect(page.locator("#verdict")).toBeEmpty();
    await expect(page.locator("#verdict")).not.toHaveAttribute("data-verdict");
  });
});

test("a faulty line far from the pop is in view, through a reload, until other code comes", async ({
  page,
}) => {
  test.setTimeout(240_000);
  await open(page, "S@wT");
  await pasteCode(page, source("wrong.py").replace("break\n", `break${"\n".repeat(60)}`));
  await page.locator("#watch-here").click();
  await expect(page.locator("#editor .faulty.queued")).toBeInViewport(PATIENT);
  await page.reload();
  await expect(page.locator("#editor .faulty.queued")).toBeInViewport(PATIENT);
  await expect(page.locator("#wrong-step")).toBeVisible();
  await pasteCode(page, "import sys\n");
  await expect(page.locator("#editor .cm-line:is(.faulty, .taken)")).toHaveCount(0);
});

test("code is kept for each puzzle, through a reload, other code and another tab", async ({
  page,
  context,
}) => {
  const [first, second] = ["first", "second"].map(
    (name) => `import sys # ${name}\nprint(sys.stdin.read().count("S"))\n`,
  );
  await open(page);
  await pasteCode(page, first);
  await pasteCode(page, second);
  await page.locator("#check").press("Control+z");
  await expect(editor(page)).toContainText("first");
  await page.locator("#puzzle").selectOption("boj-2178");
  await expect(editor(page)).not.toContainText("first");
  await page.locator("#puzzle").selectOption("applese");
  await expect(editor(page)).toContainText("first");

  const other = await context.newPage();
  await open(other);
  await press(other, "Check my program");
  await editor(other).pressSequentially("#there");
  await editor(page).pressSequentially("#here");
  for (const [tab, typed] of [
    [page, "#here"],
    [other, "#there"],
  ]) {
    await tab.reload();
    await expect(editor(tab)).toContainText(typed);
    await expect(tab.locator("#code-language")).toHaveValue("python");
  }
  await page.getByText("Earlier code").click();
  await page.locator("#code-page details button").last().click();
  await expect(editor(page)).toContainText("second");
});

test("a file opens in its encoding and is not run, and the page's keys leave the editor alone", async ({
  page,
}) => {
  const requested = [];
  page.on("worker", (worker) => requested.push(worker.url()));
  await open(page);
  const maze = await rowsShown(page);
  const buffer = Buffer.from("\uFEFF// 广度优先搜索\r\nint main() {}\r\n", "utf16le");
  await page.locator("#open-file").setInputFiles({ name: "A.C", mimeType: "text/plain", buffer });
  await expect(page.locator("#editor .cm-line")).toHaveText(["// 广度优先搜索", "int main() {}", ""]);
  await expect(page.locator("#code-language")).toHaveValue("c");
  await page.keyboard.type("n g?");
  await expect(editor(page)).toContainText("n g?//");
  await page.keyboard.press("Tab");
  await expect(page.locator("#check")).toBeFocused();

  await paste(page, `import sys\n${"#".repeat(100_000)}`);
  await expect(page.locator("#problem")).toContainText("at most 100000 characters");
  await expect(editor(page)).toContainText("n g?//");
  await press(page, "Close the checker");
  await expect(page.locator("#checker")).toBeHidden();
  await expect(page.locator("#tabs")).toBeVisible();
  expect(await rowsShown(page)).toEqual(maze);
  expect(requested).toEqual([]);
});
