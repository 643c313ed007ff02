import { defineConfig } from "@playwright/test";
import { findBrowser } from "../../scripts/lib/browser.js";

export default defineConfig({
  testMatch: "*.spec.js",
  globalSetup: "../../scripts/lib/browser-setup.js",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL: process.env.APPLESE_BASE_URL,
    browserName: "chromium",
    launchOptions: { executablePath: findBrowser() },
    locale: "en-US",
    viewport: { width: 1366, height: 768 },
    screenshot: "only-on-failure",
  },
});
