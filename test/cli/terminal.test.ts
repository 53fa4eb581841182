import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { withProgress } from "../../src/cli/progress.js";
import { columns, safe } from "../../src/cli/terminal.js";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

it("shows control characters in place of obeying them, and leaves every script alone", () => {
  expect(safe("a\u001b[2J\nb\u009b\u202e")).toBe("a\\u001b[2J\\u000ab\\u009b\\u202e");
  expect(safe("железо 鉄 🚀")).toBe("железо 鉄 🚀");
});

it("aligns columns", () => {
  const rows = [
    ["coal", "5"],
    ["iron-ore", "120"],
  ];
  expect(columns(rows, "lr")).toEqual(["  coal        5", "  iron-ore  120"]);
});

function progressOn(isTTY: boolean) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  vi.stubEnv("TERM", "xterm");
  const written: string[] = [];
  const stream = { isTTY, columns: 80, write: (text: string) => written.push(text) };
  withProgress((progress) => {
    progress?.("too early to show", 0, 2);
    vi.advanceTimersByTime(1000);
    progress?.("choosing", 1, 2);
    progress?.("too soon after", 2, 2);
  }, stream as never);
  return written;
}

it("draws the progress of long work on a terminal, and clears it", () => {
  expect(progressOn(true)).toEqual(["\r\u001b[K[##########..........] choosing", "\r\u001b[K"]);
});

it("draws no progress into a pipe", () => {
  expect(progressOn(false)).toEqual([]);
});
