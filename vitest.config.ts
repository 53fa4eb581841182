import { defineConfig } from "vitest/config";

// No test measures speed, so the limits only catch a hang, even on a small and busy machine.
const LIMIT_MS = 300_000;

export default defineConfig({
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    globalSetup: "test/support/build.ts",
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: "100%",
    testTimeout: LIMIT_MS,
    hookTimeout: LIMIT_MS,
  },
});
