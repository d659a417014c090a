import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/seed-properties.ts"],
    testTimeout: 120_000,
    maxWorkers: "100%",
    isolate: false,
  },
});
