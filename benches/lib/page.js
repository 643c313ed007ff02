// Watching and editing in the page, and its first load.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { say } from "../../scripts/lib/commands.js";
import { dist } from "../../scripts/lib/paths.js";
import { hasAnswer, openProduct } from "./measuring.js";
import { ms, named, percentile, task, within, worst } from "./report.js";

const SEARCHED = ["mixed", "open", "corridor"];

async function use(bench, maze) {
  say(`Watching and editing ${maze.name}`);
  const { page, probe } = await openProduct(bench);
  await page.locator("#open-file").setInputFiles(bench.path(maze.name));
  await page.waitForFunction(hasAnswer, maze.answer);
  // Gives the maze time to be saved. The reload leaves no freed text for the recording to hide in.
  await probe("longestTask");
  await page.reload();
  await page.waitForFunction(hasAnswer, maze.answer);
  await probe("longestTask");
  const before = await probe("memory");
  await page.locator("#step-forward").click();
  await page.locator("#position", { hasText: /of \d+$/ }).waitFor();
  const states = Number(await page.locator("#timeline").getAttribute("max"));
  const bytesPerState = ((await probe("memory")) - before) / states;
  const frames = await probe("frames", maze.side);
  const [seeks, strokes] = [await probe("seeks"), await probe("strokes")];
  const longestTask = await probe("longestTask");
  await page.close();
  return { ...maze, bytesPerState, frames, seeks, stroke: Math.max(...strokes), longestTask };
}

/** The gzipped size of everything that a first visit fetches. */
async function firstLoad({ browser, site }) {
  const page = await browser.newPage();
  const paths = new Set(["icon.svg"]);
  page.on("request", (request) => paths.add(request.url().slice(site.length) || "index.html"));
  await page.goto(site, { waitUntil: "networkidle" });
  await page.close();
  return [...paths].reduce((sum, path) => sum + gzipSync(readFileSync(join(dist, path))).length, 0);
}

export async function measurePage(bench) {
  const used = [];
  for (const maze of bench.mazes()) if (SEARCHED.includes(maze.kind)) used.push(await use(bench, maze));
  const worstAt = (side, key) => worst(used, (maze) => (maze.side === side ? maze[key] : 0));
  const frame = worst(used, ({ frames }) => percentile(Object.values(frames).flat(), 0.95));
  const seek = worst(used, ({ seeks }) => percentile(seeks.far, 0.5));
  const bytes = (count) => `${Number(count.toFixed(1))} bytes`;
  const kilobytes = (count) => `${Number((count / 1000).toFixed(1))} KB`;
  return {
    goals: [
      within("Work in a frame, 95th percentile", frame, 16, ms),
      within("A seek across half the search, median", seek, 16, ms),
      within("A stroke to the new answer, slowest, 100²", worstAt(100, "stroke"), 16, ms),
      within("The same at 1024²", worstAt(1024, "stroke"), 50, ms),
      within(
        "Longest task while solving, seeking, painting and saving, 4096²",
        worstAt(4096, "longestTask"),
        100,
        task,
      ),
      within("Memory for each state recorded, 4096²", worstAt(4096, "bytesPerState"), 28, bytes),
      within("First load, gzipped", await firstLoad(bench), 3.5e5, kilobytes),
    ],
    tables: [
      [
        ["In the page", "Play", "Scrub", "Zoom", "Pan", "Seek: near, far", "Stroke", "Longest task"],
        ...used.map((maze) => [
          named(maze),
          ...Object.values(maze.frames).map((times) => ms(percentile(times, 0.95))),
          [maze.seeks.near, maze.seeks.far].map((times) => ms(percentile(times, 0.5))).join(", "),
          ms(maze.stroke),
          task(maze.longestTask),
        ]),
      ],
    ],
  };
}
