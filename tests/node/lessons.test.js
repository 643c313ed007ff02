import assert from "node:assert/strict";
import { test } from "node:test";
import { BUILT_IN, opened } from "./engine.js";

const same = assert.deepEqual;
const on = (cell) => (state) => String(state.cell) === String(cell);
const times = (states) => states.map(({ time }) => time);
const isSorted = (numbers) => numbers.every((number, at) => at === 0 || numbers[at - 1] <= number);
const turns = (route) => route.filter(({ layer }, at) => at > 0 && layer !== route[at - 1].layer).length;

const inWaves = ({ run }) => assert.ok(isSorted(times(run.taken())));
const findsNoRoute = ({ run }) => assert.ok(run.answer > 0 && run.results[0] === -1);

/** The state asked for is on a cell that was visited in another layer. */
function returnsToCell({ run, next, question }) {
  const earlier = run.taken().slice(0, question.step).filter(on(next.cell));
  assert.ok(earlier.length > 0 && earlier.every(({ layer }) => layer !== next.layer));
}

function takesLaterTimeFirst({ run, queue }) {
  assert.ok(queue[0].time > Math.min(...times(queue)) && run.results[0] > run.answer);
}

/** The state asked for went ahead of all that waited before it, and costs less. */
function overtakes({ run, next, question }) {
  const waited = run.queue(question.step - 1).slice(1);
  assert.ok([...waited, ...run.queue(question.step).slice(1)].every(({ time }) => time > next.time));
  inWaves({ run });
}

/** What each lesson says of its maze, by the puzzle's kind and the lesson's name. */
const CLAIMS = {
  applese: {
    wave({ run }) {
      inWaves({ run });
      assert.ok(run.taken().every(({ layer }) => layer === 0));
    },
    twice: returnsToCell,
    breaks: takesLaterTimeFirst,
    fixes: ({ run }) => same(run.results, [run.answer, run.answer]),
    astar({ run }) {
      same(run.results, [run.answer, run.answer]);
      assert.ok(run.visited[1] < run.visited[0]);
    },
  },
  plain: {
    wave: inWaves,
    stack({ run, queue }) {
      assert.ok(run.results[0] === run.answer && run.results[1] > run.answer);
      same(queue.at(-1).cell, [0, 1]);
    },
    cells: ({ run, cell }) => same([run.answer, run.route.length, run.route[3].cell], [7, 7, cell]),
    parents: ({ run, cell }) =>
      same([run.route.at(-2).cell, run.route.at(-1).cell], [cell, [cell[0], cell[1] + 1]]),
    diagonals({ run, cell, maze }) {
      same([run.answer, run.route[2].cell], [5, cell]);
      const rows = JSON.parse(maze.split("=")[1]).map((row) => row.join(""));
      same(opened("boj-2178", `5 5\n${rows.join("\n").replace(/\d/g, (digit) => 1 - digit)}`).answer, -1);
    },
  },
  breaking: {
    state({ run, cell }) {
      same(run.route.find(({ layer }) => layer === 1).cell, cell);
      const unbroken = run.rows + run.columns - 2 + 6;
      same(opened("noi-6044", "4 7 0\n@##****\n*##*##*\n*##*##*\n*****#+").answer, unbroken);
      same(run.route.length - 1, unbroken - 6);
    },
    later(lesson) {
      returnsToCell(lesson);
      same([lesson.next.layer, lesson.run.route.find(({ layer }) => layer === 1).cell[1]], [0, 6]);
    },
    flat({ run, right, cell }) {
      findsNoRoute({ run });
      const beyond = on([cell[0], cell[1] + 1]);
      same([run.taken().find(on(cell)).layer, run.taken().at(-1).layer], [1, 1]);
      same(right.route.findIndex(beyond) - run.taken().find(beyond).time, 4);
    },
  },
  keys: {
    state(lesson) {
      returnsToCell(lesson);
      same(lesson.next.layer, 1);
    },
    flat({ run, cell }) {
      findsNoRoute({ run });
      same(
        run
          .taken()
          .filter(({ layer }) => layer > 0)
          .map((state) => state.cell),
        [cell],
      );
    },
    bits({ run, cell }) {
      const both = run.taken().filter(({ layer }) => layer === 3);
      same([times(both.slice(0, 6)), both[4].cell], [[6, 6, 7, 7, 8, 9], cell]);
    },
  },
  switches: {
    state: ({ next }) => same(next, { cell: [2, 1], layer: 1, time: 3 }),
    twice(lesson) {
      returnsToCell(lesson);
      same([lesson.next.layer, lesson.run.answer], [0, lesson.run.columns - 1 + 2]);
    },
    flat({ run, right, cell }) {
      findsNoRoute({ run });
      same(
        right.route.filter(on(cell)).map(({ layer }) => layer),
        [1, 0],
      );
    },
  },
  costs: {
    state(lesson) {
      overtakes(lesson);
      const { route, rows, columns } = lesson.run;
      assert.ok(route.length > rows + columns - 1);
    },
    fifo(lesson) {
      takesLaterTimeFirst(lesson);
      if (lesson.text.en.includes("13")) same([lesson.run.results[0], lesson.run.answer], [13, 12]);
    },
    friends: ({ run, cell }) =>
      same([times(run.queue(0)), run.route[0].cell, run.answer, run.route.length], [[0, 0, 0], cell, 4, 5]),
    deque(lesson) {
      overtakes(lesson);
      same(times(lesson.queue), [0, 1, 1]);
      for (let step = 0; step < lesson.run.steps; step++) {
        const waiting = times(lesson.run.queue(step));
        assert.ok(isSorted(waiting) && new Set(waiting).size <= 2);
      }
    },
  },
  teleports: {
    state({ run, cell }) {
      same(run.taken().find(on(cell)).time, 2);
      same(
        run.route.slice(0, 3).map((state) => state.cell),
        [[1, 1], [1, 2], cell],
      );
    },
    bounce: ({ run, next }) =>
      same(
        [next.cell, run.route.slice(2, 5).map(({ cell }) => cell[0])],
        [
          [1, 3],
          [3, 3, 1],
        ],
      ),
    both({ run, right, cell }) {
      findsNoRoute({ run });
      assert.ok(right.route.some(on(cell)) && !run.taken().some(on(cell)));
    },
  },
  turning: {
    state(lesson) {
      overtakes(lesson);
      same([turns(lesson.run.route), lesson.run.answer], [3, 3012]);
      same(opened("aoc-2024-16", lesson.maze.replace("#.......#", "#########")).answer, 4008);
    },
    junction({ run, right, cell }) {
      same([run.results[0], run.answer], [3012, 3008]);
      same(times(right.taken().filter(on(cell)).slice(0, 2)), [2011, 3007]);
    },
    queued({ run, cell }) {
      const facingUp = run.taken().filter(({ layer }) => layer === 3);
      same([facingUp.find(on([cell[0] - 1, cell[1]])).time, facingUp.find(on(cell)).time], [3011, 3006]);
      assert.ok(run.results[0] > run.answer);
    },
    right(lesson) {
      returnsToCell(lesson);
      same([lesson.next, lesson.run.results], [{ cell: [2, 4], layer: 3, time: 3007 }, [3008]]);
    },
  },
};

for (const { id, kind } of BUILT_IN) {
  test(`the lessons of ${id} are true of their mazes`, async (t) => {
    const { LESSONS } = await import(`../../www/puzzles/${kind}/lessons.js`);
    // The last one's algorithm stays chosen afterwards.
    const last = LESSONS[id].at(-1);
    const { results, answer } = opened(id, last.maze, last.view);
    same(results[0], answer);
    for (const lesson of LESSONS[id]) {
      await t.test(lesson.name, () => {
        const { maze, view, question, title, text, asks, hint, reason } = lesson;
        for (const { zh } of [title, text, asks, hint, reason]) assert.match(zh, /\p{Script=Han}/u);
        const run = opened(id, maze, view);
        // Otherwise the card would say that the maze or the algorithm was changed.
        same([run.text, run.settings], [maze, { ...run.settings, ...view }]);
        assert.ok(question.step <= run.steps);
        const queue = run.queue(question.step, question.search);
        CLAIMS[kind][lesson.name]({
          ...lesson,
          ...question,
          run,
          right: opened(id, maze),
          queue,
          next: queue[0],
        });
      });
    }
  });
}
