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
  touch,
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

const MAZE = "4 6\nS.....\n.#w...\n.@....\n.....T\n";

async function keys(page, list) {
  for (const key of list.split(" ")) await page.keyboard.press(key);
}

/** The same edits by a mouse or a finger. `stroke` takes points, and `press` a button. */
async function useEachTool(page, stroke, press) {
  await open(page, MAZE);
  const use = (selector) => press(page.locator(selector));
  const history = [await rowsShown(page)];
  const expectMaze = async (maze) => {
    history.push(maze.split("/"));
    await expect.poll(() => rowsShown(page)).toEqual(history.at(-1));
  };
  await use('#brushes [value="#"]');
  const cell = await locateCells(page);
  await stroke([cell(2, 1), cell(1, 1), cell(2, 0)]);
  await expectMaze("S...../.#w.../@...../.....T");
  await use("#shapes [value=line]");
  await stroke([cell(0, 4), cell(2, 0), cell(3, 4)]);
  await expectMaze("S...#./.#w.#./@...#./....#T");
  await expect(page.locator("#answer")).toHaveText("-1");
  await use('#brushes [value="~"]');
  await use("#shapes [value=fill]");
  await stroke([cell(1, 4)]);
  await expectMaze("S...~./.#w.~./@...~./....~T");
  await use("#shapes [value=rectangle]");
  await stroke([cell(3, 2), cell(0, 0), cell(2, 1)]);
  await expectMaze("S...~./.#w.~./@~~.~./.~~.~T");

  await use("#shapes [value=region]");
  await expect(page.locator("#region")).toBeHidden();
  await stroke([cell(0, 0), cell(1, 2)]);
  await expect(page.locator("#region-size")).toHaveText("2×3");
  await use("#region-mirror");
  await expectMaze("..S.~./w#..~./@~~.~./.~~.~T");
  await use("#region-flip");
  await expectMaze("w#..~./..S.~./@~~.~./.~~.~T");
  await stroke([cell(0, 0), cell(2, 0), cell(0, 2)]);
  await expectMaze("..w#../....S./@~~.~./.~~.~T");
  await use("#region-copy");
  await use("#region-paste");
  await expectMaze("..w#../...wS./@~~.../.~~.~T");
  await stroke([cell(3, 0)]);
  await stroke([cell(3, 0), cell(2, 1)]);
  await use("#region-delete");
  await expectMaze("..w#../...wS./..~.../..~.~T");

  await use("#size-button");
  await use('#edges [value="add.left"]');
  await expectMaze("...w#../....wS./...~.../...~.~T");
  await use('#edges [value="remove.up"]');
  await expectMaze("....wS./...~.../...~.~T");
  await use("#size .heading button");
  await use("[data-opens=new]");
  await page.locator("#new-rows").fill("2");
  await page.locator("#new-columns").fill("3");
  await use("#new [type=submit]");
  await expectMaze("S../..T");
  for (const rows of history.reverse().slice(1)) {
    await use("#undo");
    expect(await rowsShown(page)).toEqual(rows);
  }
}

test("each tool works by mouse, as one undo", ({ page }) =>
  useEachTool(
    page,
    (points) => drag(page, points),
    (button) => button.click(),
  ));

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("each tool works by touch, as one undo", ({ page }) =>
    useEachTool(
      page,
      (points) => touch(page, ...points.map((point) => [point])),
      (button) => button.tap(),
    ));
});

test("each tool works by keyboard", async ({ page }) => {
  await open(page);
  await page.locator("#stage").focus();
  for (const [pressed, maze] of [
    ["n 3 Tab 5 Enter", "S..../...../....T"],
    ["e 1 l ArrowRight Enter ArrowDown ArrowDown Enter", "S#.../.#.../.#..T"],
    ["3 f Enter", "Sw.../.w.../.w..T"],
    ["2 u ArrowRight Shift+ArrowUp Shift+ArrowRight Enter", "Sw.../.w~~./.w~~T"],
    ["Enter ArrowUp ArrowLeft Escape", "Sw.../.w~~./.w~~T"],
    ["s Shift+ArrowLeft Shift+ArrowDown h", "S.w../.~w~./.w~~T"],
    ["Control+c ArrowRight ArrowRight", "S...w/...~w/.w~~T"],
    ["Enter ArrowLeft ArrowLeft Control+v", "S...w/..w~w/.~w~T"],
    ["Control+x", "S...w/...~w/.w~~T"],
    ["Control+a v", ".w~~T/...~w/S...w"],
    ["Delete", "....T/...../S...."],
  ]) {
    await keys(page, pressed);
    expect((await rowsShown(page)).join("/"), pressed).toBe(maze);
  }
  await keys(page, "z");
  await page.locator('#edges [value="add.down"]').press("Enter");
  await expect(page.locator("#size-label")).toHaveText("4×5");
});

test("after a region is copied, a maze from outside still opens, and the copy is cut to fit it", async ({
  page,
}) => {
  await open(page);
  await page.locator("#stage").focus();
  await keys(page, "Control+a Control+c");
  await paste(page, "1 4\nS..T");
  expect(await rowsShown(page)).toEqual(["S..T"]);
  await keys(page, "Control+v");
  expect(await rowsShown(page)).toEqual(["Sw@T"]);
  await expect(page.locator("#notes")).toContainText("5×5, and only 1×4");
});

test("every tool is in view on a small laptop", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 625 });
  await open(page);
  for (const button of await page.locator("#tools button").all())
    await expect(button).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#shapes [aria-pressed=true]")).toHaveText("Brush");
});

test("panning with the middle button pastes nothing", async ({ page }) => {
  await open(page);
  const before = await page.locator("#maze-text").inputValue();
  await page.locator("#goal").click({ clickCount: 3 });
  const [x, y] = (await locateCells(page))(2, 2);
  await page.mouse.click(x, y, { button: "middle" });
  await page.locator("#step-forward").click();
  await expect(page.locator("#maze-text")).toHaveValue(before);
});
