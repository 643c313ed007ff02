import { expect, locateCells } from "./helpers.js";

export async function paint(page, row, column) {
  await expect(page.locator("#app")).toBeVisible({ timeout: 20_000 });
  await page.mouse.click(...(await locateCells(page))(row, column));
}

/** Opens the library, which waits for every write before it. */
export async function recent(page) {
  await page.locator("[data-opens=open]").click();
  await expect(page.locator("#recent .current")).toHaveCount(1);
  return page.locator("#recent .saved");
}

/** Puts records in the database before the page has ever run. */
export async function store(page, saves) {
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: "<link rel=icon href=icon.svg>" }),
  );
  await page.goto("./blank");
  await page.evaluate(async (saves) => {
    const request = indexedDB.open("applese-maze", 1);
    request.onupgradeneeded = () => {
      const [summaries, mazes] = ["summaries", "mazes"].map((name) => request.result.createObjectStore(name));
      for (const { summary, packed } of saves) {
        const [width, rgba] = summary.thumbnail;
        summaries.put({ ...summary, thumbnail: [width, Uint8Array.from(rgba)] }, summary.key);
        mazes.put(Uint8Array.from(packed), summary.key);
      }
    };
    await new Promise((done) => request.addEventListener("success", done));
  }, saves);
}

/** Every record's summary, as it is stored. */
export function records(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((done) => request.addEventListener("success", () => done(request.result)));
    const database = await result(indexedDB.open("applese-maze"));
    const summaries = await result(database.transaction("summaries").objectStore("summaries").getAll());
    return summaries.map(({ thumbnail, ...rest }) => rest);
  });
}
