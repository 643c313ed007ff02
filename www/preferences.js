// The user's choices, kept in storage, and what the browser says about language, theme and motion.

import { css } from "./colour.js";
import { byId, make, onClick, setOptions } from "./dom.js";
import { loadLanguage, t } from "./i18n.js";
import { setSaving, tellUnloaded } from "./messages.js";
import { NAMED_BRUSHES } from "./puzzles/applese/brushes.js";
import { configure, engine, latest, onConfigure, send, watch } from "./session.js";

/** @import { Language, Settings } from "./pkg/applese_maze.js" */

const KEY = "applese-maze.preferences.v1";
/** What the user chose holds for every visit. What a link or a lesson set holds for its tab. */
const AREAS = /** @type {const} */ (["localStorage", "sessionStorage"]);
const THEMES = /** @type {const} */ (["system", "light", "dark"]);
const KEPT = /** @type {const} */ ([
  "mode",
  "algorithm",
  "form",
  "rival",
  "merged",
  "countFromZero",
  "tool",
  "speed",
  "waves",
  "arrows",
]);

const darkScreen = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {{ theme: string, shortcuts: boolean }} */
export const preferences = { theme: "system", shortcuts: true };

/**
 * @param {boolean} embedded
 * @returns {Language}
 */
export function startingLanguage(embedded) {
  const chosen = embedded ? undefined : stored("localStorage").language;
  if (chosen === "en" || chosen === "zh") return chosen;
  return navigator.language.startsWith("zh") ? "zh" : "en";
}

/**
 * @param {boolean} embedded An embedded page neither reads nor writes what is stored.
 * @returns To call once the last maze is back: its puzzle may have choices that the default one refused.
 */
export function setUpPreferences(embedded) {
  // A finger that lands on the maze more often means to look than to build a wall.
  if (embedded || matchMedia("(pointer: coarse)").matches) configure({ tool: "inspect", readOnly: embedded });
  /** @type {typeof store} */
  const keep = (...change) => embedded || store(...change);
  const [kept, { puzzle }] = [embedded ? [] : AREAS.map(stored), latest()];
  kept.forEach(restore);
  const apply = () =>
    configure({
      dark: preferences.theme === "dark" || (preferences.theme !== "light" && darkScreen.matches),
      reducedMotion: reducedMotion.matches,
    });
  const choose = (/** @type {Partial<typeof preferences>} */ choice) => {
    Object.assign(preferences, choice);
    keep("localStorage", choice, {});
    apply();
  };
  apply();
  onConfigure((changes) => keep("localStorage", {}, changes));
  darkScreen.addEventListener("change", apply);
  reducedMotion.addEventListener("change", apply);

  const theme = byId("theme", HTMLSelectElement);
  const fromZero = byId("from-zero", HTMLInputElement);
  const shortcuts = byId("shortcuts", HTMLInputElement);
  onClick("language", () => {
    const language = latest().settings.language === "zh" ? "en" : "zh";
    keep("localStorage", { language }, {});
    loadLanguage(language).then(() => send({ settings: { ...latest().settings, language } }), tellUnloaded);
  });
  theme.addEventListener("change", () => choose({ theme: theme.value }));
  shortcuts.addEventListener("change", () => choose({ shortcuts: shortcuts.checked }));
  fromZero.addEventListener("change", () => configure({ countFromZero: fromZero.checked }));

  watch(
    ({ settings }) => KEPT.map((name) => settings[name]),
    () => {
      keep("sessionStorage", {}, latest().settings);
      const other =
        latest().settings.language === "zh" ? { lang: "en", name: "EN" } : { lang: "zh-CN", name: "中文" };
      byId("language").replaceChildren(make("span", { lang: other.lang }, other.name));
      setOptions(
        theme,
        THEMES.map((name) => [name, t(`theme.${name}`)]),
        preferences.theme,
      );
      fromZero.checked = latest().settings.countFromZero;
      shortcuts.checked = preferences.shortcuts;
    },
  );
  watch(
    ({ settings }) => settings.dark,
    (dark) => {
      const root = document.documentElement;
      root.dataset.theme = dark ? "dark" : "light";
      for (const [name, colour] of Object.entries(engine().palette()))
        root.style.setProperty(`--${name}`, css(colour));
    },
  );
  return () => latest().puzzle !== puzzle && kept.forEach(restore);
}

export function hasChosenAnything() {
  return "settings" in stored("localStorage");
}

/** Hiding the answer was once a preference, which still decides for saves that don't say. */
export function hidesOlderSaves() {
  const [everywhere, inThisTab] = AREAS.map((area) => stored(area).settings?.hideAnswer);
  return (inThisTab ?? everywhere) === true;
}

/** @param {(typeof AREAS)[number]} area */
function stored(area) {
  try {
    return { ...JSON.parse(window[area].getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * Changes only what it is given, since another tab may have changed the rest.
 * @param {(typeof AREAS)[number]} area
 * @param {Partial<typeof preferences & { language: Language }>} choices
 * @param {Partial<Settings>} changes
 */
function store(area, choices, changes) {
  const old = stored(area);
  const settings = { ...old.settings };
  for (const name of KEPT) settings[name] = changes[name] ?? settings[name];
  try {
    window[area].setItem(KEY, JSON.stringify({ ...old, ...choices, settings }));
    setSaving("preferences", true);
  } catch {
    setSaving("preferences", false);
  }
}

/**
 * Takes each stored value that makes sense, so that one bad value doesn't cost the others.
 * @param {any} kept
 */
function restore({ theme, shortcuts, settings }) {
  if (THEMES.includes(theme)) preferences.theme = theme;
  if (shortcuts === false) preferences.shortcuts = false;
  for (const name of KEPT) {
    try {
      const value = (name === "tool" && NAMED_BRUSHES.get(settings.tool)) || settings[name];
      if (name in settings) send({ settings: { ...latest().settings, [name]: value } });
    } catch {
      // This version doesn't know the value: keep the default.
    }
  }
}
