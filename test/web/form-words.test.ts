import { expect, it } from "vitest";
import { asWarnings } from "../../src/api/open/opened.js";
import { inFormWords } from "../../src/web/catalog/form-words.js";

const hintOnPage = (hint?: string) => inFormWords({ code: "usage", severity: "error", message: "", hint }).hint;

it.each([
  ["Give a dump. --from-game does that for you.", "Give a dump."],
  ["`randomize init` writes a starter. Or give another file.", "Or give another file."],
  ["Put it back with --restore a, or write it with --fixed 'a: b=1'.", undefined],
  [
    "Run factorio --dump-data. The randomizer reads its file.",
    "Run factorio --dump-data. The randomizer reads its file.",
  ],
  ['Did you mean "--odd"? Add it to --ban.', 'Did you mean "--odd"? Add it to “Banned goods”.'],
])("keeps of the hint %j what can be done on the page", (hint, shown) => {
  expect(hintOnPage(hint)).toBe(shown);
});

it("still tells that a faulted seed keeps its recipes", () => {
  const faults = Array.from({ length: 9 }, () => ({ code: "late", severity: "error", message: "" }));
  expect(hintOnPage(asWarnings(faults).at(-1)?.hint)).toBe("The seed keeps its recipes.");
});
