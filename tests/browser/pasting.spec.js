import { expect, open, paste, test } from "./helpers.js";

/** In an order in which no text is also an input of the puzzle before it. */
const INPUTS = [
  ["boj-2178", "Sample Input\n2 3\n110\n011\nSample Output\n4", "4"],
  ["cses-1193", "```\r\n2 3\r\nA#B\r\n...\r\n```", "4"],
  ["lc-1091", "Input: grid = [[0,0,1],[1,0,1],[1,1,0]]\nOutput: 3", "3"],
  ["noi-6044", "２　３　１\n＠＃＋\n＊＃＃", "2"],
  ["boj-2206", "1 1\n0", "1"],
  ["boj-1194", "  1 5\n  a0.A1", "5"],
  ["lc-1293", "[[0,1,1,0]]\n2", "3"],
  ["hdu-1429", "2 3 9\n@A^\na**", "4"],
  ["lc-864", "grid = [“b.A@a”,\n“####B”]", "5"],
  ["abc420-d", "1 5\nS ? o . G", "6"],
  ["hdu-1242", "1 4\nrx.a", "4"],
  ["boj-1261", "3 2\n011\n110", "2"],
  ["luogu-p1825", "SAMPLE INPUT:\n3 7\n#######\n#@Z#Z.=\n#######\nSAMPLE OUTPUT:\n3", "3"],
  ["aoc-2024-16", "####\n#.E#\n#S.#\n####", "1002"],
];
const CASES = "2 2 9\n@.\n.^\n\n2 2 2\n@.\n.^\n\n2 3 9\n@A^\na**\n";

async function pasteAs(page, id, text) {
  await paste(page, text);
  await page.locator(`#offers [value=${id}]`).click();
  await expect(page.locator("html")).toHaveAttribute("data-puzzle", id);
}

test("each judge's text is offered its puzzle, and answered there", async ({ page }) => {
  await open(page);
  for (const [id, text, answer] of INPUTS) {
    await pasteAs(page, id, text);
    await expect(page.locator("#answer"), id).toHaveText(answer);
    for (const gone of ["#offers", "#draft", "#cases"]) await expect(page.locator(gone)).toBeHidden();
  }
});

test("a value that the open puzzle drops is pointed out, until the message goes", async ({ page }) => {
  await open(page);
  await pasteAs(page, "lc-1091", "[[0]]");
  await paste(page, "grid = [[0,1],[1,0]], k = 1");
  await expect(page.locator("#answer")).toHaveText("2");
  await expect(page.locator("#offers button")).toHaveText([/1293/]);
  await page.locator("#language").click();
  await expect(page.locator("#offers button")).toHaveText([/力扣 1293/]);
  await page.locator("#dismiss").click();
  await expect(page.locator("#offers")).toBeHidden();
});

test("cases are picked, edited, kept through a reload and answered together", async ({ page }) => {
  await open(page);
  await pasteAs(page, "hdu-1429", CASES);
  await expect(page.locator("#case-count")).toHaveText("of 3");
  await page.locator("#case-forward").click();
  await expect(page.locator("#answer")).toHaveText("-1");
  const edited = CASES.replace("@A^", "@.^");
  await page.locator("#maze-text").evaluate((box) => box.focus() || box.setSelectionRange(33, 34));
  await page.keyboard.type(".");
  await expect(page.locator("#case")).toHaveValue("3");
  await page.reload();
  await expect(page.locator("#case")).toHaveValue("3");
  await page.locator("#case").fill("1");
  await page.keyboard.press("Enter");
  await expect(page.locator("#maze-text")).toHaveValue(edited);
  await page.locator("#show-outputs").click();
  await expect(page.locator("#all-outputs")).toHaveValue("2\n-1\n2\n");
  await page.keyboard.press("Escape");
  await page.locator("#hide-answer").click();
  await expect(page.locator("#show-outputs")).toBeDisabled();
});

test("a grid in unknown symbols opens once they are explained", async ({ page }) => {
  await open(page);
  await paste(page, "%%%%%\n%P* .\n%\n%%%%%");
  await page.locator("#ask-symbols").click();
  const role = (symbol) => page.locator(`#symbols select[name="${symbol}"]`);
  await expect(role("P")).toHaveValue("start");
  await role(".").selectOption("target");
  await expect(role("*")).toHaveValue("ground");
  await role("*").selectOption("wall");
  await page.locator("#symbols .primary").click();
  await expect(page.locator("#maze-text")).toHaveValue("4 5\n#####\n#A#.B\n#....\n#####\n");
  await expect(page.locator("#answer")).toHaveText("5");
});
