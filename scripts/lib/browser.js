// A Chromium for the browser tests.

import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { chromium } from "@playwright/test";
import { Failure, findPrograms, outputOf, tryDownload } from "./commands.js";
import { packageScript } from "./packages.js";

function installedBrowsers() {
  if (process.platform === "win32") {
    const { PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": PROGRAMFILES_X86 } = process.env;
    const folders = [PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA].filter((folder) => folder !== undefined);
    const programs = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];
    return programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  }
  if (process.platform === "darwin") {
    const names = ["Google Chrome", "Chromium", "Microsoft Edge"];
    return names.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
  }
  // The headless shell opens a tab with a third of the work.
  const names = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
  ];
  // Ubuntu's chromium-browser can be a script that only says to install a snap.
  return names.flatMap((name) => findPrograms(name)).filter((file) => outputOf(file, ["--version"]));
}

/** @returns {string | undefined} */
export function findBrowser() {
  const chosen = process.env.APPLESE_BROWSER;
  if (!chosen) return [chromium.executablePath(), ...installedBrowsers()].find((file) => existsSync(file));
  if (!existsSync(chosen)) throw new Failure(`APPLESE_BROWSER is ${chosen}, but there is no such file.`);
  return resolve(chosen);
}

export function ensureBrowser() {
  const installed = findBrowser();
  if (installed) return installed;
  const install = [packageScript("@playwright/test", "playwright"), "install", "chromium", "--no-shell"];
  tryDownload({ id: "chromium", what: "Chromium with Playwright", seconds: 180 }, process.execPath, install);
  const downloaded = findBrowser();
  if (downloaded) return downloaded;
  throw new Failure(
    "The browser tests need Chrome, Edge or Chromium. Install one (on Debian: apt-get install chromium), " +
      "or set APPLESE_BROWSER to its path.",
  );
}
