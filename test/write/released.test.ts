import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { modOf, readTable } from "../../src/write/index.js";

const stored = (file) => readTable(gunzipSync(readFileSync(new URL(`fixtures/${file}.gz`, import.meta.url))), file);

// The tables of seed 42, and the digests of the zips that the first release wrote beside them. Never refresh these.
describe.each([
  ["released-base-1.1.json", "63ce67006116f9024446fe4342a2e3ed8efeaa8a2c5db61f36e6360eddfd0921"],
  ["released-space-age-2.0.json", "d1d1c5cb8f9fdc2210d63ef576e3bb37039f62a83fda1f5f43f575da05184860"],
  ["released-space-age-2.1.yaml", "03aed0b31cd910af397d44822611506f633eb52fa33e287b117ff4e967c713b7"],
])("%s", (file, digest) => {
  test("rebuilds to its released bytes", async () => {
    const table = await stored(file);
    const { fileName, bytes } = modOf(table);
    expect([fileName, createHash("sha256").update(bytes).digest("hex")]).toEqual([`${table.name}_1.0.0.zip`, digest]);
  });
});
