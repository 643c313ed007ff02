// Watching a program that ran elsewhere, from the lines that it wrote to stderr.

import { fill, make } from "../dom.js";
import { paragraph, t } from "../i18n.js";
import { engine, latest, watch } from "../session.js";
import { copyable, isInView, named, row, saying, textArea, textButton } from "./parts.js";
import { Watcher } from "./watching.js";

const EXAMPLES = {
  Java: 'System.err.println(x + " " + y + " " + state + " " + step);',
  "C++": 'cerr << x << " " << y << " " << state << " " << step << "\\n";',
  C: 'fprintf(stderr, "%d %d %d %d\\n", x, y, state, step);',
  Python: "print(x, y, state, step, file=sys.stderr)",
};

export function tracePage() {
  const [stderr, stdout] = [textArea({ id: "trace", rows: 4 }), textArea({ id: "trace-output", rows: 1 })];
  const [maze, problem, watcher] = [
    make("div", {}),
    make("div", { className: "flow", role: "alert" }),
    new Watcher(true),
  ];

  function watchTrace() {
    const packed = engine().pack();
    const reason = latest().answerHidden ? "withheld.text" : !packed && "checker.noMemory";
    fill(problem, reason && paragraph(reason, {}, "notice"));
    if (reason || !packed) return;
    watcher.watch({
      maze: packed,
      stderr: stderr.value,
      stdout: stdout.value.trim() || undefined,
      reading: undefined,
    });
  }
  stderr.addEventListener("input", () => watcher.forget());

  const example = make("div", { className: "example" });
  const languages = make("select", {}, ...Object.keys(EXAMPLES).map((name) => make("option", {}, name)));
  const showExample = () => fill(example, make("code", {}, Object.values(EXAMPLES)[languages.selectedIndex]));
  languages.addEventListener("change", showExample);
  showExample();

  const page = make(
    "div",
    { id: "trace-page", className: "scroller flow" },
    saying(make("p", {}), "checker.trace.intro"),
    row(named(languages, "checker.language"), example),
    maze,
    make("label", {}, saying(make("span", {}), "checker.trace.lines"), stderr),
    make("label", {}, saying(make("span", {}), "checker.trace.output"), stdout),
    row(textButton("checker.watch", watchTrace, { id: "watch-trace", className: "primary" })),
    problem,
    watcher.element,
  );
  watch(
    ({ revision, inStroke }) => isInView(page) && !inStroke && [revision],
    (settled) => {
      if (!settled) return;
      fill(maze, copyable(t("checker.trace.maze"), engine().text()));
      fill(problem);
    },
  );
  return page;
}
