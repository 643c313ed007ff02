// Runs in the page before it starts: stopwatches that drive it with events, as a user would.

const $ = (id) => document.getElementById(id);
const instantiate = WebAssembly.instantiateStreaming;
let memory;
WebAssembly.instantiateStreaming = async (...parameters) => {
  const made = await instantiate(...parameters);
  memory = made.instance.exports.memory;
  return made;
};
let longestTask = 0;
new PerformanceObserver((tasks) => {
  longestTask = Math.max(longestTask, ...tasks.getEntries().map((task) => task.duration));
}).observe({ type: "longtask" });

/** Milliseconds of work for each frame: `act` before it, and then from its start until it is painted. */
function frameTimes(count, act) {
  return new Promise((resolve) => {
    const times = [];
    let acting = 0;
    const frame = (index) => () => {
      const began = performance.now();
      // Asked for before the page asks, so that this runs first in the next frame too.
      if (index < count) requestAnimationFrame(frame(index + 1));
      // A message posted in a frame arrives once its style, layout and paint are done.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        const painted = performance.now();
        if (index > 0) times.push(acting + painted - began);
        if (index === count) return resolve(times);
        act(index);
        acting = performance.now() - painted;
      };
      port2.postMessage(0);
    };
    requestAnimationFrame(frame(0));
  });
}

function onStage(Kind, type, x, y, extra) {
  const box = $("stage").getBoundingClientRect();
  const place = { clientX: box.left + box.width * x, clientY: box.top + box.height * y };
  $("stage").dispatchEvent(
    new Kind(type, { ...place, pointerId: 1, bubbles: true, cancelable: true, ...extra }),
  );
}

function seek(step) {
  $("timeline").value = step;
  $("timeline").dispatchEvent(new Event("input"));
}

const steps = () => Number($("timeline").max);
const wheel = (deltaY) => onStage(WheelEvent, "wheel", 0.25, 0.5, { deltaY });
const rest = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

globalThis.probes = {
  memory: () => memory.buffer.byteLength,

  async longestTask() {
    await rest(600);
    const longest = longestTask;
    longestTask = 0;
    return longest;
  },

  async frames(side) {
    seek(Math.floor(steps() * 0.5));
    $("play").click();
    const playing = await frameTimes(60, () => {});
    const scrubbing = await frameTimes(60, (index) => seek(Math.floor((steps() * ((index * 37) % 61)) / 61)));
    seek(Math.floor(steps() * 0.8));
    // From the whole maze in to cells of about 60 pixels, and out again.
    const turn = (400 * Math.log(side / 7)) / 30;
    const zooming = await frameTimes(60, (index) => wheel(index < 30 ? -turn : turn));
    const panning = [];
    for (const turns of [10, 20]) {
      $("fit").click();
      for (let count = 0; count < turns; count++) wheel(-turn);
      onStage(PointerEvent, "pointerdown", 0.3, 0.5, { button: 1 });
      panning.push(
        ...(await frameTimes(30, (index) => onStage(PointerEvent, "pointermove", 0.3 + index / 300, 0.5))),
      );
      onStage(PointerEvent, "pointerup", 0.4, 0.5);
    }
    $("fit").click();
    return { playing, scrubbing, zooming, panning };
  },

  /** Frames that arrive at the same steps, from one step away and from half the search away. */
  async seeks() {
    const [low, high] = [0.25, 0.75].map((part) => Math.floor(steps() * part));
    const near = [];
    for (const step of [low, high]) near.push(...(await frameTimes(15, (index) => seek(step + (index % 2)))));
    return { near, far: await frameTimes(30, (index) => seek(index % 2 ? low : high)) };
  },

  /** Milliseconds from each press that paints a wall, or erases it, until the answer is back. */
  async strokes() {
    // A first visit starts with Inspect, which paints nothing.
    $("brushes").querySelector("button").click();
    const times = [];
    for (let index = 0; index < 20; index++) {
      const [x, button] = [0.1 + (index >> 1) * 0.03, 2 * (index % 2)];
      const began = performance.now();
      onStage(PointerEvent, "pointerdown", x, 0.5, { button });
      while ($("answer").textContent === "") await rest(0);
      times.push(performance.now() - began);
      onStage(PointerEvent, "pointerup", x, 0.5, { button });
      await rest(index % 5 === 4 ? 400 : 50);
    }
    if ($("undo").disabled) throw new Error("the strokes missed the maze");
    return times;
  },
};
