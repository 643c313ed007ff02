// The user's choices, kept in localStorage, and what the browser says about language, theme and motion.

import { byId, make, onClick, setOptions } from "./dom.js";
import { t } from "./i18n.js";
import { css } from "./paint.js";
import { setSaving } from "./panels/messages.js";
import { configure, page, status, watch } from "./session.js";

/** @import { Language, Settings } from "./pkg/applese_maze.js" */

const KEY = "applese-maze.preferences.v1";
const THEMES = /** @type {const} */ (["system", "light", "dark"]);
const KEPT = /** @type {const} */ ([
  "mode",
  "algorithm",
  "rival",
  "merged",
  "hideAnswer",
  "countFromZero",
  "tool",
  "speed",
]);

const darkScreen = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {{ language?: Language, theme: string, shortcuts: boolean, settings: Partial<Settings> }} */
export const preferences = { theme: "system", shortcuts: true, settings: {} };

/** @param {boolean} embedded An embedded page neither reads nor writes what is stored. */
export function setUpPreferences(embedded) {
  // A finger that lands on the maze more often means to look than to build a wall.
  if (embedded || matchMedia("(pointer: coarse)").matches) configure({ tool: "inspect", readOnly: embedded });
  if (!embedded) restore();
  const store = () => {
    try {
      if (!embedded) localStorage.setItem(KEY, JSON.stringify(preferences));
      setSaving("preferences", true);
    } catch {
      setSaving("preferences", false);
    }
  };
  const apply = () =>
    configure({
      language: (preferences.language ?? navigator.language).startsWith("zh") ? "zh" : "en",
      dark: preferences.theme === "dark" || (preferences.theme !== "light" && darkScreen.matches),
      reducedMotion: reducedMotion.matches,
    });
  const choose = (/** @type {Partial<typeof preferences>} */ choice) => {
    Object.assign(preferences, choice);
    store();
    apply();
  };
  apply();
  darkScreen.addEventListener("change", apply);
  reducedMotion.addEventListener("change", apply);

  const theme = byId("theme", HTMLSelectElement);
  const fromZero = byId("from-zero", HTMLInputElement);
  const shortcuts = byId("shortcuts", HTMLInputElement);
  onClick("language", () => choose({ language: status.settings.language === "zh" ? "en" : "zh" }));
  theme.addEventListener("change", () => choose({ theme: theme.value }));
  shortcuts.addEventListener("change", () => choose({ shortcuts: shortcuts.checked }));
  fromZero.addEventListener("change", () => configure({ countFromZero: fromZero.checked }));

  watch(
    ({ settings }) => Object.fromEntries(KEPT.map((name) => [name, settings[name]])),
    (settings) => {
      preferences.settings = settings;
      store();
      const other =
        status.settings.language === "zh" ? { lang: "en", name: "EN" } : { lang: "zh-CN", name: "中文" };
      byId("language").replaceChildren(make("span", { lang: other.lang }, other.name));
      setOptions(
        theme,
        THEMES.map((name) => [name, t(`theme.${name}`)]),
        preferences.theme,
      );
      fromZero.checked = status.settings.countFromZero;
      shortcuts.checked = preferences.shortcuts;
    },
  );
  watch(
    ({ settings }) => settings.dark,
    (dark) => {
      const root = document.documentElement;
      root.dataset.theme = dark ? "dark" : "light";
      for (const [name, colour] of Object.entries(page.palette()))
        root.style.setProperty(`--${name}`, css(colour));
    },
  );
}

/** Takes each stored value that makes sense, so that one bad value doesn't cost the others. */
function restore() {
  const attempt = (/** @type {() => void} */ action) => {
    try {
      action();
    } catch {
      // Storage is forbidden, or holds something that this version doesn't know: keep the default.
    }
  };
  attempt(() => {
    const { language, theme, shortcuts, settings } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    if (language === "en" || language === "zh") preferences.language = language;
    if (THEMES.includes(theme)) preferences.theme = theme;
    preferences.shortcuts = shortcuts !== false;
    for (const name of KEPT) attempt(() => name in settings && configure({ [name]: settings[name] }));
  });
}
