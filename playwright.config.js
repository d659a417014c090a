import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/browsers.mjs";

export default defineConfig({
  testDir: "test",
  testMatch: "*.spec.ts",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    viewport: { width: 1280, height: 720 },
    serviceWorkers: "block",
    launchOptions: { executablePath: await findChromium(), args: ["--disable-gpu"] },
  },
});
