import { defineConfig } from "vitest/config";

// No test measures speed, so the limits only catch a hang, even on a small and busy machine.
const LIMIT_MS = 300_000;

export default defineConfig({
  test: {
    include: ["test/**/*.test.{ts,tsx}"],
    globalSetup: "test/support/build.ts",
    testTimeout: LIMIT_MS,
    hookTimeout: LIMIT_MS,
  },
});
