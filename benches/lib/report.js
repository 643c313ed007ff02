// The benchmark's results as Markdown.

const ms = (time) => `${time >= 100 ? Math.round(time) : Number(time.toPrecision(2))} ms`;
const percentile = (times, part) => times.toSorted((a, b) => a - b)[Math.ceil(times.length * part) - 1];
const ratio = ({ ours, theirs }) => theirs / ours;
const race = (pair) =>
  `${ratio(pair).toFixed(ratio(pair) < 10 ? 1 : 0)}× (${ms(pair.ours)} against ${ms(pair.theirs)})`;
const task = (time) => (time === 0 ? "under 50 ms" : ms(time));
const megabytes = (bytes) => `${Math.round(bytes / 1e6)} MB`;
const named = ({ kind, side }) => `${kind} ${side}²`;

function table(head, rows) {
  for (const cells of [head, head.map(() => "---"), ...rows]) console.log(`| ${cells.join(" | ")} |`);
  console.log();
}

export function printTables(mazes, family, firstLoad) {
  const find = (kind, side) => mazes.find((maze) => maze.kind === kind && maze.side === side);
  const played = mazes.filter((maze) => maze.page);
  const at = (side) => played.filter((maze) => maze.side === side);
  const worst = (some, measure) => Math.max(...some.map(measure));
  const faster = (what, pair, times) => [
    what,
    times === 1 ? "no slower" : `${times}× faster`,
    race(pair),
    ratio(pair) >= times,
  ];
  const within = (what, value, limit, show) => [
    what,
    show(limit),
    Number.isNaN(value) ? "not measured" : show(value),
    value <= limit,
  ];
  const stroke = (side) => worst(at(side), ({ page }) => Math.max(...page.strokes));
  const frame = ({ page }) => percentile(Object.values(page.frames).flat(), 0.95);
  const goals = [
    faster("Answer, native, mixed 1024², beside the `pathfinding` crate", find("mixed", 1024), 25),
    faster("The same at 4096²", find("mixed", 4096), 25),
    faster("Answer, Chromium, mixed 1024², beside a typed-array BFS", find("mixed", 1024).inBrowser, 3),
    faster("Recorded `bfs`, Chromium, walls 1024², beside PathFinding.js", find("walls", 1024).recorded, 12),
    within("Work in a frame, 95th percentile, worst maze", worst(played, frame), 16, ms),
    within(
      "A seek across half the search, median, worst maze",
      worst(played, ({ page }) => percentile(page.seeks.far, 0.5)),
      16,
      ms,
    ),
    within("A stroke to the new answer, slowest, 100²", stroke(100), 16, ms),
    within("The same at 1024²", stroke(1024), 50, ms),
    within(
      "Longest task while solving, seeking, painting and saving, 4096²",
      worst(at(4096), ({ page }) => page.longestTask),
      100,
      task,
    ),
    within(
      "Memory for each state recorded, 4096², worst maze",
      worst(at(4096), ({ page }) => page.bytesPerState),
      28,
      (bytes) => `${Number(bytes.toFixed(1))} bytes`,
    ),
    within(
      "Peak memory of `applese FILE`, 4096², worst maze",
      worst(mazes, (maze) => maze.peakMemory),
      1e8,
      megabytes,
    ),
    faster(
      "`applese --puzzle ID` beside C++, worst judge",
      family.toSorted((a, b) => ratio(a) - ratio(b))[0],
      1,
    ),
    within(
      "Its peak memory, worst judge",
      worst(family, (it) => it.peakMemory),
      256e6,
      megabytes,
    ),
    within("First load, gzipped", firstLoad, 3.5e5, (bytes) => `${Number((bytes / 1000).toFixed(1))} KB`),
  ];
  table(
    ["What", "Goal", "Measured", "Met"],
    goals.map(([what, goal, got, met]) => [what, goal, got, met ? "yes" : "**no**"]),
  );
  table(
    ["Puzzle", "Input", "Beside C++", "Peak memory"],
    family.map((it) => [`\`${it.id}\``, it.size, race(it), megabytes(it.peakMemory)]),
  );
  table(
    ["Answer only", "Native, beside `pathfinding`", "Chromium, beside a typed-array BFS"],
    mazes.map((maze) => [named(maze), race(maze), race(maze.inBrowser)]),
  );
  table(
    [
      "In the page",
      "Play",
      "Scrub",
      "Zoom",
      "Pan",
      "Seek: near, far",
      "Stroke",
      "Longest task: opening, after",
    ],
    played.map(({ page, ...maze }) => [
      named(maze),
      ...Object.values(page.frames).map((times) => ms(percentile(times, 0.95))),
      [page.seeks.near, page.seeks.far].map((times) => ms(percentile(times, 0.5))).join(", "),
      ms(Math.max(...page.strokes)),
      [page.opening, page.longestTask].map(task).join(", "),
    ]),
  );
}
