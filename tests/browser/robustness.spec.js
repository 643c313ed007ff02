import {
  applese,
  expect,
  frames,
  generate,
  locateCells,
  open,
  openGrid,
  paste,
  SAMPLE,
  test,
} from "./helpers.js";

/** @param {number} seed */
function dice(seed) {
  const below = (limit) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
  return { below, pick: (choices) => choices[below(choices.length)] };
}

test("a random walk through real events always shows the right answer", async ({ page }) => {
  test.slow();
  const { below, pick } = dice(7);
  const spot = () => [100 + below(900), 80 + below(560)];
  const clickAny = async (selector) => {
    const buttons = await page.locator(selector).locator("visible=true").all();
    if (buttons.length > 0) await pick(buttons).click();
  };
  const stroke = async () => {
    const button = pick(["left", "left", "right", "middle"]);
    await page.mouse.move(...spot());
    await page.mouse.down({ button });
    await page.mouse.move(...spot());
    await page.mouse.up({ button });
  };
  const actions = [
    stroke,
    stroke,
    () => page.mouse.wheel(0, below(800) - 400),
    () =>
      page.keyboard.press(
        pick(
          "Space ArrowRight ArrowLeft ArrowDown End Home e Enter Escape t x r m Control+z Control+y".split(
            " ",
          ),
        ),
      ),
    () =>
      clickAny("#modes button, #brushes button, #shapes button, #history button:enabled:not([data-opens])"),
    () =>
      clickAny(
        "#keys button, #pad button, #camera button, #jumps button, #actions button, #finding button, #answer-detail button",
      ),
    () => page.locator("#algorithm").selectOption({ index: below(13) }, { force: true }),
    () =>
      generate(page, pick(["mixed", "caves", "bands", "corridors"]), 2 + below(25), 2 + below(25), below(99)),
    () => page.setViewportSize({ width: 1100 + below(500), height: 700 + below(200) }),
  ];
  await open(page);
  const checked = new Set();
  for (let count = 0; count < 150; count++) {
    await pick(actions)();
    // Enter presses whichever button has the focus.
    if (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
    const [maze, answer] = await page.evaluate(() => [
      document.getElementById("maze-text").value,
      document.getElementById("answer").textContent,
    ]);
    if (answer === "" || checked.has(maze + answer)) continue;
    expect(answer, maze).toBe(applese([], maze).trim());
    checked.add(maze + answer);
  }
  expect(checked.size).toBeGreaterThan(15);
});

test("so does one through puzzles, the library and the checker", async ({ page }) => {
  test.slow();
  const { below, pick } = dice(3);
  const shown = (selector) => page.locator(selector).locator("visible=true");
  // By events, since a reply may lie over a button, or replace it.
  const pressAny = (selector) =>
    shown(selector).evaluateAll((all, index) => all[index % all.length]?.click(), below(99));
  const turnTo = async (name) => {
    await page.locator("#show-checker").dispatchEvent("click");
    await page.locator(`#checker-tabs [value=${name}]`).dispatchEvent("click");
  };
  const numbers = () => [below(4), below(4), below(2), below(9)].join(" ");
  const actions = [
    async () => {
      const [id] = await page.locator("#puzzle").selectOption({ index: below(15) });
      await expect(page.locator("html")).toHaveAttribute("data-puzzle", id);
    },
    async () => {
      await page.locator("[data-opens=open]").click();
      await page.locator("#library-file").waitFor({ state: "attached" });
      await pressAny("#recent button");
    },
    async () => {
      await turnTo("trace");
      await page.locator("#trace").fill(Array.from({ length: 1 + below(9) }, numbers).join("\n"));
      await pressAny("#watch-trace");
    },
    async () => {
      await turnTo("guided");
      // The last answer may still be at work, and may end the check.
      await page
        .locator("#printed")
        .evaluate((field, value) => Object.assign(field, { value }), below(20) - 1);
      await pressAny("#guided-page button:not(figcaption *)");
    },
    () => paste(page, `import sys\nprint(${below(9)})\n`),
    () => pressAny("#checker > .heading button, .reading button, #language, #hide-answer"),
    () => pressAny("#modes button, #keys button, #undo, #redo, #actions button, #finding button"),
    () => pressAny("#keys button, #camera button, #edges button, #pad button"),
  ];
  await open(page);
  const checked = new Set();
  for (let count = 1; count <= 60; count++) {
    await pick(actions)();
    await expect(page.locator("#crash")).toBeHidden();
    while (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
    if (count % 25 === 0) await open(page);
    const [puzzle, maze, answer] = await page.evaluate(() => [
      document.documentElement.dataset.puzzle,
      document.getElementById("maze-text").value,
      document.getElementById("answer").textContent,
    ]);
    if (!/^\d+$/.test(answer) || checked.has(puzzle + maze + answer)) continue;
    expect(applese(["--puzzle", puzzle], maze).split("\n"), maze).toContain(answer);
    checked.add(puzzle + maze + answer);
  }
  expect(checked.size).toBeGreaterThan(3);
});

test("an idle page draws nothing", async ({ page }) => {
  await open(page);
  await page.locator("#step-forward").click();
  await frames(page);
  const requested = await page.evaluate(async () => {
    let count = 0;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => ++count && request(callback);
    for (let frame = 0; frame < 30; frame++) await new Promise(request);
    return count;
  });
  expect(requested).toBe(0);
});

/** Keeps the module's exports in `window.wasm`, where a test can read its memory or break them. */
function exposeModule() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...parameters) => {
    const { module, instance } = await instantiate(...parameters);
    // The page's own module is the first.
    if (window.wasm) return { module, instance };
    window.wasm = { ...instance.exports };
    return { module, instance: { exports: window.wasm } };
  };
}

test("a thousand edits and runs don't grow memory", async ({ page }) => {
  await page.addInitScript(exposeModule);
  await open(page, openGrid(12, 12));
  const [x, y] = (await locateCells(page))(5, 5);
  const edit = (times) =>
    page.locator("#stage").evaluate(
      (stage, [clientX, clientY, times]) => {
        for (let count = 0; count < times; count++) {
          for (const type of ["pointerdown", "pointerup"]) {
            stage.dispatchEvent(new PointerEvent(type, { clientX, clientY, button: 2 * (count % 2) }));
          }
        }
        return window.wasm.memory.buffer.byteLength;
      },
      [x, y, times],
    );
  // Until the undo history is full.
  const settled = await edit(600);
  expect(await edit(1001)).toBe(settled);
  await expect(page.locator("#maze-text")).toHaveValue(/#/);
});

test("when memory runs out the page says so and keeps the maze", async ({ page }) => {
  await page.addInitScript(exposeModule);
  await open(page);
  await generate(page, "mixed", 2000, 2000);
  await expect(page.locator("#answer")).toHaveText(/\d+/);
  const answer = await page.locator("#answer").textContent();
  await page.evaluate(() => {
    for (let pages = 1 << 15; pages >= 1; pages >>= 1) {
      try {
        window.wasm.memory.grow(pages);
      } catch {
        // Less may still fit.
      }
    }
  });
  await page.locator("#last").click();
  await expect(page.locator("#problem")).toContainText("not enough memory");
  await expect(page.locator("#answer")).toHaveText(answer);
  await expect(page.locator("#crash")).toBeHidden();
  await page.locator("#undo").click();
  await expect(page.locator("#answer")).toHaveText("18");
});

test("a panic gets a message that offers the maze and a reload", async ({ page }) => {
  await page.addInitScript(exposeModule);
  await open(page);
  await page.evaluate(() => {
    window.wasm.page_send = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await page.locator("#play").click();
  await expect(page.locator("#crash-maze")).toHaveValue(SAMPLE);
  await page.locator("#reload").click();
  await page.locator("#step-forward").click();
  await expect(page.locator("#timeline")).toHaveValue("1");
});

test("a browser without WebAssembly gets a plain message", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.locator("#splash")).toContainText(/no WebAssembly.*不支持/s);
});

for (const file of ["main.js", "*.wasm"]) {
  test(`a failed load of ${file} gets a plain message`, async ({ page, complaints }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto("./");
    await expect(page.locator("#splash")).toContainText("could not be loaded");
    await frames(page);
    complaints.length = 0;
  });
}

test("the content security policy stops an injected script", async ({ page, complaints }) => {
  await open(page);
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = 1" })),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => complaints.join()).toContain("Content Security Policy");
  complaints.length = 0;
});

test("edits that outrun the storage cost it one deletion each", async ({ page }) => {
  await open(page, openGrid(12, 12));
  const [clientX, clientY] = (await locateCells(page))(5, 5);
  const deletions = await page.locator("#stage").evaluate(
    async (stage, place) => {
      let count = 0;
      const remove = IDBObjectStore.prototype.delete;
      IDBObjectStore.prototype.delete = function (key) {
        count++;
        return remove.call(this, key);
      };
      for (let edit = 0; edit < 40; edit++) {
        for (const type of ["pointerdown", "pointerup"]) {
          stage.dispatchEvent(new PointerEvent(type, { ...place, button: 2 * (edit % 2) }));
        }
      }
      await new Promise((resolve) => setTimeout(resolve));
      return count;
    },
    { clientX, clientY },
  );
  // A record is in two stores.
  expect(deletions).toBe(2 * 40);
});
