import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import {
  applese,
  downloaded,
  expect,
  generate,
  locateCells,
  open,
  paste,
  picture,
  SAMPLE,
  test,
} from "./helpers.js";

const { links } = JSON.parse(readFileSync(new URL("../fixtures/version-1.json", import.meta.url), "utf8"));

async function share(page) {
  await page.locator("[data-opens=share]").click();
  await expect(page.locator("#link")).toHaveValue(/#v=1&/);
  return page.locator("#link").inputValue();
}

test("a link holds the maze, the algorithms, the view and the step", async ({ page, browser }) => {
  await open(page);
  await generate(page, "caves", 100, 100);
  await page.locator("#algorithm").selectOption("fifo");
  await page.locator("#modes [value=compare]").click();
  await page.locator("#merge").click();
  await page.locator("#timeline").fill("2345");
  const [link, shown] = [await share(page), await picture(page)];
  expect(link.length).toBeLessThan(5000);
  await expect(page.locator("#link-note")).toContainText("only on this computer");
  const friend = await browser.newPage();
  await open(friend, undefined, link);
  await expect(friend.locator("#timeline")).toHaveValue("2345");
  expect(await picture(friend)).toBe(shown);
  await friend.close();
});

test("a link to another copy of the page opens when pasted", async ({ page }) => {
  await open(page, "1 2\nST");
  await paste(page, `See https://example.org/maze/#${links.busy.replace("&embed=1", "")} please`);
  await expect(page.locator("#maze-text")).toHaveValue(SAMPLE);
  await expect(page.locator("#timeline")).toHaveValue("12");
  await expect(page.locator("#answer")).toBeEmpty();
});

test("cut-off and newer links get a message", async ({ page }) => {
  await open(page, undefined, `./#${links.walk.slice(0, -3)}`);
  await expect(page.locator("#problem")).toContainText("cut off or damaged");
  await page.goto("./#v=9&maze=AAAA");
  await expect(page.locator("#problem")).toContainText("version 9");
});

test("a maze too large for a link is offered as a file", async ({ page }) => {
  await open(page);
  await generate(page, "mixed", 900, 900);
  await page.locator("[data-opens=share]").click();
  await expect(page.locator("#link-note")).toContainText("too large for a link");
  const text = await downloaded(page, "#save-text");
  await expect(page.locator("#answer")).toHaveText(applese([], text).trim());
});

test("the text is copied, with or without the clipboard API", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page);
  await share(page);
  await page.locator("#copy-text").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(SAMPLE);
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await page.locator("#copy-text").click();
  await expect(page.locator("#spare-text")).toHaveValue(SAMPLE);
});

/** A step down and back loses 2. */
async function walkWithDetour(page) {
  await open(page, "2 4\nS@wT\n..#.");
  await page.locator("#modes [value=walk]").click();
  for (const way of ["down", "up", "right"]) await page.locator(`[data-go=${way}]`).click();
  await page.locator("#switch").click();
  await page.locator("[data-go=right]").click({ clickCount: 2 });
}

test("a walk's link shows the teacher where time was lost, whatever their tab had", async ({
  page,
  context,
}) => {
  await walkWithDetour(page);
  const link = await share(page);
  expect(link).toContain("&route=DURSRR&");
  await page.locator("#share-route").uncheck();
  const empty = await page.locator("#link").inputValue();
  expect(empty).not.toContain("route=");

  const teacher = await context.newPage();
  await open(teacher, undefined, link.replace("DURSRR", "RSRR"));
  await expect(teacher.locator("#walk")).toContainText("Nobody can do better");
  await teacher.goto("about:blank");
  await open(teacher, undefined, link);
  await expect(teacher.locator("#walk")).toContainText("You reached T in 6. The best is 4");
  await expect(teacher.locator("#walk li")).toHaveText(/From \(1,1\).* at time 0.* lost 2/);
  await teacher.locator("#take-back").click();
  await teacher.reload();
  await expect(teacher.locator("#walk")).toContainText("at time 5");
});

test("a link with a route that cannot be walked is refused", async ({ page }) => {
  await open(page, "1 2\nST");
  await paste(page, `#${links.plain.replace("&maze", "&mode=walk&route=LUU&maze")}`);
  await expect(page.locator("#problem")).toContainText("Move 3 of the link's route cannot be made");
  await expect(page.locator("#answer")).toHaveText("1");
});

const NAME = `</script><b a="$&">迷宫'`;

async function saveOffline(page, path) {
  await page.locator("[data-opens=share]").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.locator("#save-offline").click(),
  ]);
  await download.saveAs(path);
  return pathToFileURL(path).href;
}

test("the offline file opens on its maze, and saves itself with another", async ({ page, context }, info) => {
  const name = Buffer.from(NAME).toString("base64url");
  await open(
    page,
    undefined,
    `./#${links.plain.replace("&maze", `&algorithm=fifo&hide=1&step=3&name=${name}&maze`)}`,
  );
  const first = await saveOffline(page, info.outputPath("first.html"));
  await context.setOffline(true);
  await open(page, undefined, first);
  await expect(page).toHaveTitle(`${NAME} · Applese Maze`);
  await expect(page.locator("#maze-text")).toHaveValue(SAMPLE);
  await expect(page.locator("#algorithm")).toHaveValue("fifo");
  await expect(page.locator("#timeline")).toHaveValue("3");
  await expect(page.locator("#answer")).toBeEmpty();

  await paste(page, "1 4\nS@wT");
  await page.reload();
  await expect(page.locator("#answer")).toHaveText("4");
  const second = await saveOffline(page, info.outputPath("second.html"));
  await page.goto("about:blank");
  await open(page, undefined, first);
  await expect(page.locator("#maze-text")).toHaveValue(SAMPLE);
  await open(page, undefined, second);
  await expect(page.locator("#maze-text")).toHaveValue("1 4\nS@wT\n");
});

test("the offline file holds a maze that is too large for a link", async ({ page }, info) => {
  await open(page);
  await paste(page, applese(["generate", "--rows", "700", "--columns", "700", "--solvable"]));
  await expect(page.locator("#size-label")).toHaveText("700×700");
  await expect(page.locator("#answer")).not.toBeEmpty();
  const answer = await page.locator("#answer").textContent();
  await open(page, undefined, await saveOffline(page, info.outputPath("large.html")));
  await expect(page.locator("#size-label")).toHaveText("700×700");
  await expect(page.locator("#answer")).toHaveText(answer);
});

test("the embed snippet plays in another page, and never touches saved work", async ({
  page,
  browser,
  baseURL,
}) => {
  await open(page, "1 4\nS@wT");
  await share(page);
  const snippet = await page.locator("#snippet").inputValue();
  const blog = await browser.newPage({ storageState: { cookies: [], origins: [] } });
  await blog.route("**/post.html", (route) => route.fulfill({ contentType: "text/html", body: snippet }));
  await blog.goto(`${baseURL}post.html`);
  const frame = blog.frameLocator("iframe");
  await expect(frame.locator("#answer")).toHaveText("4");
  await expect(frame.locator("#tools")).toBeHidden();
  await frame.locator("#stage").click({ button: "right" });
  await frame.locator("#last").click();
  await expect(frame.locator("#position")).toHaveText("step 6 of 6");
  expect(await blog.evaluate(async () => [localStorage.length, await indexedDB.databases()])).toEqual([
    0,
    [],
  ]);
  await blog.close();
});

test("an embed shows the queue and the sentence only when asked to", async ({ page }) => {
  await open(page, "1 4\nS@wT");
  await page.locator("#step-forward").click();
  await share(page);
  const address = async () => (await page.locator("#snippet").inputValue()).match(/src="(.*?)"/)[1];
  const plain = await address();
  await page.locator("#share-explain").check();
  const explained = await address();
  await page.setViewportSize({ width: 360, height: 680 });
  await page.goto("about:blank");
  await open(page, undefined, explained);
  await expect(page.locator("#tools")).toBeHidden();
  await expect(page.locator("#steps")).toContainText("Took (1,1)");
  await expect(page.locator("#queues .chip")).toHaveCount(2);
  for (const id of ["#steps", "#queues", "#play"])
    await expect(page.locator(id)).toBeInViewport({ ratio: 1 });
  await page.goto("about:blank");
  await open(page, undefined, plain);
  for (const id of ["#steps", "#queues"]) await expect(page.locator(id)).toBeHidden();
});

test("the single file works from disk, offline", async ({ page, context }) => {
  await context.setOffline(true);
  await open(page, undefined, new URL("../../dist/applese-maze.html", import.meta.url).href);
  await page.locator("#brushes button").first().click();
  await page.mouse.click(...(await locateCells(page))(3, 0));
  await expect(page.locator("#answer")).toHaveText("-1");
  expect(await share(page)).toMatch(/^file:/);
  await expect(page.locator("#link-note")).toContainText("only on this computer");
});

test("files open in any encoding, chosen or dropped, with a note on what was repaired", async ({ page }) => {
  await open(page);
  const utf16 = Buffer.from("2 3\r\nS.w\r\n@.T\r\n", "utf16le");
  const files = [
    [Buffer.concat([Buffer.from([0xff, 0xfe]), utf16]), "UTF-16LE"],
    [Buffer.concat([Buffer.from([0xfe, 0xff]), Buffer.from(utf16).swap16()]), "UTF-16BE"],
    [Buffer.from("\xd1\xf9\xc0\xfd\xca\xe4\xc8\xeb\n1 5\nS\xa1\xadT\n", "latin1"), "GBK"],
    [Buffer.from("1 6\nS\x85T\n", "latin1"), "windows-1252"],
    [Buffer.from("type octile\nheight 2\nwidth 4\nmap\n.@..\n...T\n"), "MovingAI"],
  ];
  for (const [buffer, note] of files) {
    await page.locator("#open-file").setInputFiles({ name: "maze.txt", mimeType: "text/plain", buffer });
    await expect(page.locator("#notes")).toContainText(note);
    await expect(page.locator("#answer")).toHaveText(applese([], buffer).trim());
  }
  const drop = (parts) =>
    page.evaluate((parts) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([parts.length ? parts : new Uint8Array(parts)], "dropped.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, parts);
  await drop("1 3\nSwT");
  await expect(page.locator("#answer")).toHaveText("-1");
  await drop(65 << 20);
  await expect(page.locator("#problem")).toContainText("64 MiB");
  await expect(page.locator("#answer")).toHaveText("-1");
});
