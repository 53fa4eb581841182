import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import type { BuiltInSet } from "../../src/api/platform.js";
import { modelDigest } from "../../src/api/sets/built-in.js";
import { gameToJson } from "../../src/read/game-json.js";
import { readGame } from "../../src/read/index.js";
import { fingerprint } from "../../src/table/fingerprint.js";

/**
 * Turns recipes/NAME.yaml into dist/sets/NAME.json, which loads with no YAML parser and no validator.
 * index.json lists them.
 */
export async function writeBuiltInSets(): Promise<void> {
  mkdirSync("dist/sets", { recursive: true });
  const index: BuiltInSet[] = [];
  for (const file of existsSync("recipes") ? readdirSync("recipes").sort() : []) {
    if (!file.endsWith(".yaml")) continue;
    const { game } = await readGame(readFileSync(`recipes/${file}`), `recipes/${file}`);
    writeFileSync(`dist/sets/${game.name}.json`, gameToJson(game));
    index.push({ name: game.name, fingerprint: fingerprint(game), modelDigest: modelDigest(game) });
  }
  writeFileSync("dist/sets/index.json", JSON.stringify(index));
}
