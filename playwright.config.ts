import { defineConfig } from "@playwright/test";

// The timeouts allow for a small machine that is busy with other work.
export default defineConfig({
  testDir: "test",
  testMatch: "**/*.spec.ts",
  globalSetup: "./test/support/find-browser.ts",
  timeout: 240_000,
  expect: { timeout: 20_000 },
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
});
