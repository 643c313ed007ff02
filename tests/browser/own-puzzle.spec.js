// A user's own puzzle file.

import { downloaded, expect, open, paste, SAMPLE, test } from "./helpers.js";

const ODD = "<img src=x> {time} {constructor} {";
const FILE = `version = 1
name = "Mud ${ODD}"

[input]
header = ["rows", "columns"]
limits = { rows = [1, 9], columns = [1, 9] }

[output]
unreachable = "None ${ODD}"

[rules]
layers = 2
start = "S"
goal = "G"

[tiles]
"." = { name = "ground ${ODD}" }
"{" = { do = ["rotate 1"], cost = 4, name = "mud ${ODD}" }
"<" = { do = ["is 1"], name = "gate ${ODD}", rule = "Rule ${ODD}", refusal = "Refusal ${ODD}" }

[[layers]]
name = "dry ${ODD}"

[[layers]]
name = "wet ${ODD}"

[words]
"help.rules" = "Rules ${ODD}"
"library.delete" = "Keep for ever"

[mazes]
sample = "{S<G"
`;

const openFile = (page, text, name = "mud.toml") =>
  page.locator("#open-file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const chosen = (page) => page.locator("#puzzle option:checked");

async function choose(page, id) {
  await page.locator("#puzzle").selectOption(id);
  await expect(page.locator("html")).toHaveAttribute("data-puzzle", id);
}

test("a file becomes a puzzle whose words stay text, and no change of puzzle loses a maze", async ({
  page,
}) => {
  await open(page, "1 3\nS.T");
  await openFile(page, `\uFEFF${FILE.replaceAll("\n", "\r\n")}`);
  await expect(chosen(page)).toHaveText(`Mud ${ODD}`);
  await expect(page.locator("#answer")).toHaveText("8");
  const [own, box] = [await page.locator("#puzzle").inputValue(), page.locator("#maze-text")];

  await page.locator("#step-forward").click();
  await box.fill("1 3\nS<G");
  await expect(page.locator("#answer")).toHaveText(`None ${ODD}`);
  await page.locator("#modes [value=walk]").click();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#walk")).toContainText(`Refusal ${ODD}`);
  await page.locator("#modes [value=watch]").click();
  await page.locator("[data-opens=help]").click();
  await expect(page.locator("#help")).toContainText(`Rules ${ODD}`);
  await page.keyboard.press("Escape");
  await page.locator("[data-opens=open]").click();
  await expect(page.locator("#library-bar")).toContainText("Delete");
  await page.keyboard.press("Escape");
  const said = await page.locator("body").textContent();
  expect(said.split("<img").length).toBeGreaterThan(10);
  expect(said.replaceAll(ODD, "").match(/.{0,40}<img.{0,40}/g)).toBeNull();
  await expect(page.locator("img[src=x]")).toHaveCount(0);

  await page.locator("[data-opens=share]").click();
  expect(String(await downloaded(page, "#save-puzzle"))).toBe(FILE);
  await page.keyboard.press("Escape");

  await choose(page, "applese");
  await expect(box).toHaveValue("1 3\nS.T\n");
  await page.locator("[data-opens=open]").click();
  await expect(page.locator("#recent .current")).toContainText("1×3");
  await page.reload();
  await choose(page, own);
  await expect(box).toHaveValue("1 3\nS<G\n");
  await choose(page, "applese");
  await paste(page, FILE);
  await expect(page.locator("#puzzle")).toHaveValue(own);
  await expect(box).toHaveValue("1 3\nS<G\n");
});

test("a bad file has its line and cause and can be mended, and a huge one is refused unread", async ({
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await open(page);
  const [problem, box] = [page.locator("#problem"), page.locator("#maze-text")];
  await openFile(page, FILE + "#".repeat(200_000));
  await expect(problem).toContainText("at most 128 KiB");
  await expect(box).toHaveValue(SAMPLE);
  expect(fetched.filter((url) => /extras|decode/.test(url))).toEqual([]);

  const bad = FILE.replace("layers = 2", "layers = 0");
  await paste(page, bad);
  await expect(problem).toContainText("line 12: there are 1 to");
  await expect(box).toHaveValue(bad);
  await page.locator("#language").click();
  await expect(problem).toContainText("第 12 行");
  await box.fill(FILE.split("[mazes]")[0]);
  await expect(chosen(page)).toHaveText(`Mud ${ODD}`);
  await expect(box).toHaveValue(/^8 8\nS\.{7}\n/);
  await expect(problem).toBeEmpty();
});
