// Play, the step buttons, the speed, and the timeline with its plot of the queue.

import { css } from "./colour.js";
import { button, byId, fill, icon, keepSharp, make, onClick, setOptions } from "./dom.js";
import { t } from "./i18n.js";
import { layerInfo } from "./puzzle.js";
import { configure, engine, guarded, latest, send, sendSoon, watch } from "./session.js";

const SPEEDS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 1e5, 1e6];
const WAVE_SPEEDS = [1, 2, 5, 10, 20, 50];
/** Begins the value of a speed that counts waves. */
const WAVES = "w";

export function setUpTransport() {
  const timeline = byId("timeline", HTMLInputElement);
  const speed = byId("speed", HTMLSelectElement);
  onClick("play", () => send({ play: !latest().playing }));
  onClick("first", () => send({ seek: 0 }));
  onClick("step-back", () => send({ step: -1 }));
  onClick("step-forward", () => send({ step: 1 }));
  onClick("last", () => send("last"));
  timeline.addEventListener("input", () => sendSoon({ scrub: timeline.valueAsNumber }));
  timeline.addEventListener("change", () => sendSoon({ seek: timeline.valueAsNumber }));
  speed.addEventListener("change", () =>
    configure({ speed: Number(speed.value.replace(WAVES, "")), waves: speed.value.startsWith(WAVES) }),
  );
  byId("step-back").before(waveButton("back", -1));
  byId("step-forward").after(waveButton("forward", 1));

  // The same two elements stay in the button, or a press on them would be lost when it changes.
  const label = make("span", {});
  const symbols = make("span", { className: "symbols" }, icon("i-play"), icon("i-pause"));
  fill(byId("play"), symbols, label);
  watch(
    ({ playing }) => playing,
    (playing) => {
      byId("play").classList.toggle("playing", playing);
      label.textContent = t(playing ? "transport.pause" : "transport.play");
    },
  );
  watch(
    ({ step, steps, recorded }) => ({ step, steps, recorded }),
    ({ step, steps, recorded }) => {
      timeline.max = String(steps);
      timeline.value = String(step);
      byId("position").textContent = t("transport.position", { step, steps: recorded ? steps : `${steps}+` });
      byId("future").style.left = `${steps === 0 ? 0 : (100 * step) / steps}%`;
    },
  );
  watch(
    ({ steps, suitableSpeed, suitsWaves, settings }) => ({
      suitableSpeed: suitsWaves ? undefined : suitableSpeed,
      chosen: `${settings.waves && settings.speed > 0 ? WAVES : ""}${settings.speed}`,
      rates: SPEEDS.filter((rate) => rate < steps || rate <= Math.max(10, settings.speed)),
    }),
    ({ suitableSpeed, chosen, rates }) => {
      const short = (/** @type {number} */ rate) =>
        rate < 1e4 ? rate : rate.toLocaleString(latest().settings.language, { notation: "compact" });
      /** @type {[string, string][]} */
      const fixed = rates.map((rate) => [String(rate), t("speed.fixed", { rate: short(rate) })]);
      /** @type {[string, string][]} */
      const waves = WAVE_SPEEDS.map((rate) => [WAVES + rate, t("speed.waves", { rate })]);
      // The rate that suits waves would hint at a hidden answer.
      const suitable = suitableSpeed
        ? t("speed.suitable", { rate: short(suitableSpeed) })
        : t("speed.byWaves");
      setOptions(speed, [["0", suitable], ...waves, ...fixed, ["-1", t("speed.whole")]], chosen);
    },
  );

  const plot = byId("plot", HTMLCanvasElement);
  keepSharp(plot, () => guarded(() => drawPlot(plot)));
  watch(
    ({ revision, steps, searches, layers, program }) => [
      program,
      revision,
      steps,
      layers.count,
      searches.map((search) => [search.algorithm, search.form]),
    ],
    () => drawPlot(plot),
  );
}

/**
 * @param {"back" | "forward"} way
 * @param {number} by
 */
function waveButton(way, by) {
  const made = button(icon(`i-wave-${way}`), () => send({ wave: by }));
  made.id = `wave-${way}`;
  watch(
    () => null,
    () => {
      made.title = made.ariaLabel = t(`transport.wave.${way}`);
    },
  );
  return made;
}

/**
 * A band for each search, with each layer's share of the queue on top of the one before.
 * @param {HTMLCanvasElement} canvas
 */
function drawPlot(canvas) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { width, height } = canvas;
  const points = Math.min(latest().steps + 1, 400);
  const sizes = engine().queuePlot(points);
  const { listed, count } = latest().layers;
  // Many layers have one share between them.
  const layers = (listed.length === count ? listed : [0]).map(layerInfo);
  const bars = Array.from({ length: sizes.length / layers.length }, (_, bar) =>
    sizes.subarray(bar * layers.length, (bar + 1) * layers.length),
  );
  const band = height / Math.max(1, bars.length / points);
  const scale = (band * 0.92) / Math.max(1, ...bars.map((bar) => bar.reduce((sum, size) => sum + size)));
  const edge = (/** @type {number} */ point) => Math.round(((point - 0.5) / Math.max(1, points - 1)) * width);
  pen.clearRect(0, 0, width, height);
  bars.forEach((shares, bar) => {
    const point = bar % points;
    const [left, across] = [edge(point), edge(point + 1) - edge(point)];
    let floor = band * (Math.floor(bar / points) + 1);
    layers.forEach(({ shades: [, colour] }, layer) => {
      const share = (shares[layer] ?? 0) * scale;
      if (share === 0) return;
      pen.fillStyle = css(colour);
      pen.fillRect(left, floor, across, -share);
      // A hairline between layers tells them apart without colour.
      floor -= share + 1;
    });
  });
}
