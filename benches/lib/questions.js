// Questions about huge mazes: why -1, whether a printed number is right, and the whole route.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { say } from "../../scripts/lib/commands.js";
import { dist } from "../../scripts/lib/paths.js";
import { hasAnswer, openProduct, peakMemory, timeUntil } from "./measuring.js";
import { megabytes, ms, task, times, within } from "./report.js";
import { corridor, sized, solid } from "./texts.js";

const LAVA_SIDES = [512, 1024, 2048];

const hasText = (id) => document.getElementById(id).textContent !== "";

/** Opens a maze, and times the last of some presses until an element has a text. */
async function ask(bench, rows, answer, prepare, lastPress, id) {
  writeFileSync(bench.path("maze.txt"), sized(rows));
  const { page, probe } = await openProduct(bench);
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await page.locator("#open-file").setInputFiles(bench.path("maze.txt"));
  await page.waitForFunction(hasAnswer, answer);
  await prepare(page, press);
  await probe("longestTask");
  const time = await timeUntil(page, () => press(lastPress), hasText, id);
  const longestTask = await probe("longestTask");
  await page.close();
  return { time, longestTask };
}

async function typeANumber(page, press) {
  await press("Check my program");
  await press("Check by hand");
  await page.locator("#printed").fill("7");
}

function memoryOfRoute(bench, method) {
  const script = `import { readFileSync } from "node:fs";
    import { parse } from ${JSON.stringify(pathToFileURL(join(dist, "api.js")))};
    parse(readFileSync(process.argv[1], "utf8")).${method}("bfs");`;
  return peakMemory([
    process.execPath,
    "--max-old-space-size=4096",
    "--input-type=module",
    "-e",
    script,
    bench.path("maze.txt"),
  ]);
}

export async function measureQuestions(bench) {
  say("Asking about huge mazes");
  const whys = [];
  for (const side of LAVA_SIDES)
    whys.push(await ask(bench, solid(side, "w"), -1, () => {}, "Why?", "finding"));
  const number = await ask(bench, solid(2048), 4094, typeANumber, "Next", "suspects");
  writeFileSync(bench.path("maze.txt"), sized(corridor(4096)));
  const timed = ({ time, longestTask }) => [ms(time), task(longestTask)];
  return {
    goals: [
      within(
        "Why -1 on solid lava, 2048² beside 512², which has a 16th of the cells",
        whys[2].time / whys[0].time,
        24,
        times,
      ),
      within("Longest task while a printed number is checked, 2048²", number.longestTask, 100, task),
    ],
    tables: [
      [
        ["Question", "Takes", "Longest task"],
        ...LAVA_SIDES.map((side, at) => [`Why -1, solid lava ${side}²`, ...timed(whys[at])]),
        ["A printed number, open 2048²", ...timed(number)],
      ],
      [
        ["The route of corridor 4096², 8.4 million states", "Peak memory in Node"],
        ...["solve", "solveCompact"].map((method) => [
          `\`${method}\``,
          megabytes(memoryOfRoute(bench, method)),
        ]),
      ],
    ],
  };
}
