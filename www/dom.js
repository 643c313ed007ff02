// Small helpers for finding and making elements. Text only ever enters the page as text nodes.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`#${id} is missing`);
  return /** @type {T} */ (found);
}

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function all(selector) {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children. If that removes the focused button, its successor gets the focus.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const buttons = () => [...element.querySelectorAll("button")];
  const focused = element.contains(document.activeElement)
    ? buttons().indexOf(/** @type {HTMLButtonElement} */ (document.activeElement))
    : -1;
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
  if (focused >= 0) (buttons()[focused] ?? buttons().at(-1))?.focus({ preventScroll: true });
}

/**
 * Fills an element, and hides it if there is nothing to show.
 * @param {string} id
 * @param {Child[]} children
 */
export function show(id, ...children) {
  byId(id).hidden = !children.some(Boolean);
  fill(byId(id), ...children);
}

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => void} onclick
 */
export function button(label, onclick, className = "") {
  return make("button", { type: "button", className, onclick }, label);
}

/** @param {string} symbol The id of a symbol in the page's sprite. */
export function icon(symbol) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "use")).setAttribute("href", `#${symbol}`);
  return svg;
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onClick(id, action) {
  byId(id).addEventListener("click", action);
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * @param {HTMLSelectElement} select
 * @param {[value: string, label: string][]} options
 */
export function setOptions(select, options, value = select.value) {
  fill(select, ...options.map(([value, label]) => make("option", { value }, label)));
  select.value = value || (options[0]?.[0] ?? "");
}

/**
 * Sizes a canvas's pixels to its box at the screen's pixel ratio, now and whenever either changes.
 * @param {HTMLCanvasElement} canvas
 * @param {(stage: import("./pkg/applese_maze.js").Stage) => void} resized
 */
export function keepSharp(canvas, resized) {
  const box = /** @type {HTMLElement} */ (canvas.parentElement);
  const measure = () => {
    if (box.clientWidth === 0 || box.clientHeight === 0) return;
    const ratio = devicePixelRatio;
    canvas.width = Math.floor(box.clientWidth * ratio);
    canvas.height = Math.floor(box.clientHeight * ratio);
    // A whole number of device pixels, so that the browser doesn't stretch and blur it.
    const [width, height] = [canvas.width / ratio, canvas.height / ratio];
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    resized({ width, height, ratio });
  };
  const watchRatio = () => {
    measure();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, {
      once: true,
    });
  };
  new ResizeObserver(measure).observe(box);
  watchRatio();
}
