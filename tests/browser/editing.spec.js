import {
  applese,
  drag,
  expect,
  generate,
  locateCells,
  open,
  openGrid,
  paste,
  rowsShown,
  SAMPLE,
  test,
} from "./helpers.js";

test("painting, erasing, undo and redo, in both layers", async ({ page }) => {
  await open(page, openGrid(4, 6));
  const [water, fire] = [await locateCells(page, 0), await locateCells(page, 1)];
  await drag(page, [water(0, 3), water(3, 3)]);
  expect(await rowsShown(page)).toEqual(["S..#..", "...#..", "...#..", "...#.T"]);
  await expect(page.locator("#answer")).toHaveText("-1");
  for (const [tool, cell] of Object.entries({ w: [1, 3], "@": [1, 1], "~": [3, 0] })) {
    await page.locator(`#brushes [value="${tool}"]`).click();
    await page.mouse.click(...fire(...cell));
  }
  expect(await rowsShown(page)).toEqual(["S..#..", ".@.w..", "...#..", "~..#.T"]);
  await expect(page.locator("#answer")).toHaveText("9");
  await drag(page, [fire(2, 3), fire(3, 3)], "right");
  await expect(page.locator("#answer")).toHaveText("8");
  await page.locator("#undo").click();
  await expect(page.locator("#answer")).toHaveText("9");
  await page.keyboard.press("Control+y");
  await expect(page.locator("#answer")).toHaveText("8");
});

test("S and T can be dragged, and a finished search stays finished", async ({ page }) => {
  await open(page, openGrid(4, 6));
  const cell = await locateCells(page);
  await page.locator("#last").click();
  await drag(page, [cell(0, 0), cell(1, 1), cell(2, 1)]);
  await drag(page, [cell(3, 5), cell(2, 4)]);
  expect(await rowsShown(page)).toEqual(["......", "......", ".S..T.", "......"]);
  await expect(page.locator("#position")).toHaveText(/step (\d+) of \1$/);
  await expect(page.locator("#answer")).toHaveText("3");
});

test("a button let go outside the maze stops painting", async ({ page }) => {
  await open(page, openGrid(4, 6));
  const cell = await locateCells(page);
  await drag(page, [cell(1, 2), [cell(1, 2)[0], 5]]);
  await page.mouse.move(...cell(3, 0));
  expect(await rowsShown(page)).toEqual(["S.#...", "..#...", "......", ".....T"]);
});

test("bad text names the line, the column and the cause, and the maze stays", async ({ page }) => {
  await open(page);
  await page.locator("#maze-text").fill("2 3\nS.!\n..T");
  await expect(page.locator("#problem")).toContainText(/line 2, column 3.*!/i);
  await expect(page.locator("#answer")).toHaveText("18");
  await page.locator("#maze-text").fill("2 3\nS..\n..T");
  await expect(page.locator("#problem")).toBeEmpty();
  await expect(page.locator("#answer")).toHaveText("3");
});

test("a paste, a resize and a clear can each be undone", async ({ page }) => {
  await open(page);
  await paste(page, "1 4\nS@wT");
  await page.locator("#size-button").click();
  await page.locator("#size-rows").fill("2");
  await page.keyboard.press("Enter");
  await page.locator("#size-button").click();
  await page.locator("#clear").click();
  for (const rows of [["S..T", "...."], ["S@wT", "...."], ["S@wT"]]) {
    expect(await rowsShown(page)).toEqual(rows);
    await page.locator("#undo").click();
  }
  await expect(page.locator("#maze-text")).toHaveValue(SAMPLE);
});

test("the keyboard alone edits, steps and lists its keys", async ({ page }) => {
  await open(page, openGrid(3, 4));
  await page.locator("#stage").focus();
  for (const key of "4 ArrowRight Enter 3 ArrowRight Shift+ArrowDown Shift+ArrowDown Delete 6 ArrowUp ArrowRight Enter".split(
    " ",
  )) {
    await page.keyboard.press(key);
  }
  expect(await rowsShown(page)).toEqual(["S@w.", "..wT", "...."]);
  await expect(page.locator("#announcer")).toContainText("(2,4) target");
  for (const key of ["Escape", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(page.locator("#timeline")).toHaveValue("1");
  await expect(page.locator("#announcer")).toContainText("Took (1,1)");
  await page.keyboard.press("?");
  await expect(page.locator("#key-list")).toContainText("Paint at the cursor");
});

test("in Walk, Ctrl+Z takes back a move and leaves the maze", async ({ page }) => {
  await open(page, "1 3\nS.T\n");
  await page.locator("#modes [value=walk]").click();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#walk .chip")).toContainText("(1,2)");
  await page.keyboard.press("Control+z");
  await expect(page.locator("#walk .chip")).toContainText("(1,1)");
  await expect(page.locator("#maze-text")).toHaveValue("1 3\nS.T\n");
});

test("a seed gives the same maze in the page as on the command line", async ({ page }) => {
  await open(page);
  for (const style of ["mixed", "corridors", "caves", "bands"]) {
    await generate(page, style, 37, 61, 4_000_000_007);
    const recipe = ["--style", style, "--rows", "37", "--columns", "61", "--seed", "4000000007"];
    await expect(page.locator("#maze-text")).toHaveValue(applese(["generate", "--solvable", ...recipe]));
  }
});
