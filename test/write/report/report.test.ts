import { expect, it } from "vitest";
import { packSeed, SEED_SLOT, unpackSeed } from "../../../src/read/report-data.js";
import { reportOf } from "../../../src/write/outputs.js";
import { rollsOf } from "../../support/rolls.js";

const labels = { name: "name", code: "code", hash: "hash" };
const [rolled] = await rollsOf("base-2.0", {}, ["1"]);

it("unpacks to the roll that was packed, with a recipe that stayed still shared", () => {
  const seed = unpackSeed(packSeed(rolled, labels));
  expect(seed).toEqual({ ...rolled, ...labels });
  const shared = ({ game, original }: typeof rolled) =>
    [...game.recipes].filter(([name, recipe]) => recipe === original.recipes.get(name)).map(([name]) => name);
  expect(shared(seed)).toEqual(shared(rolled));
  expect(shared(seed)).toContain("water-barrel");
});

it.each(["</script><!--", "$& $' $`", "two\nlines\r\u2028", "\ud800\0", SEED_SLOT])(
  "keeps the seed %j as text",
  (seed) => {
    const { fileName, bytes } = reportOf({ ...rolled, seed }, labels, `<a>${SEED_SLOT}</a>`);
    const [, body] = /^<a>([^<\r\0]*)<\/a>$/.exec(new TextDecoder().decode(bytes)) ?? [];
    expect(fileName).toBe("name.html");
    expect(unpackSeed(body).seed).toBe(seed);
  },
);
