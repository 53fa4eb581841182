// One run through the command's own steps, which tells on descriptor 3 what each stage used. Arguments: SET SEED OUT
import { writeSync } from "node:fs";
import { gameToRoll, withIdle } from "../../src/api/roll/idle.js";
import { loadSet } from "../../src/cli/inputs.js";
import { analyse, roll } from "../../src/engine/pipeline.js";
import { DEFAULT_SETTINGS } from "../../src/model/settings/settings.js";
import { writeInto } from "../../src/node/files.js";
import { NODE } from "../../src/node/platform.js";
import { warningsBeforeGenerating } from "../../src/query/check/before-generating.js";
import { tableOf } from "../../src/table/seal.js";
import { filesOf, outputsOf } from "../../src/write/outputs.js";
import { type Usage, usageSoFar } from "./usage.js";

export interface Staged {
  recipes: number;
  stages: [name: string, usage: Usage][];
}

const stages = new Map<string, Usage>();
let current = "start";
let since: Usage = { cpu: 0, wall: 0, peak: 0 };

/** A stage lasts until the next one speaks. One that comes round again adds to its figures. */
function enter(stage: string): void {
  if (stage === current) return;
  const now = usageSoFar();
  const { cpu, wall } = stages.get(current) ?? { cpu: 0, wall: 0 };
  stages.set(current, { cpu: cpu + now.cpu - since.cpu, wall: wall + now.wall - since.wall, peak: now.peak });
  [current, since] = [stage, now];
}

const [set, seed, out] = process.argv.slice(2);
enter("read");
const loaded = await loadSet(set);
enter("check");
await warningsBeforeGenerating(loaded);
enter("analyse");
const analysis = analyse(gameToRoll(loaded.game, DEFAULT_SETTINGS), DEFAULT_SETTINGS, (stage) =>
  enter(`analyse: ${stage}`),
);
enter("roll");
const rolled = roll(analysis, seed, (stage) => enter(`roll: ${stage}`));
enter("write");
const whole = withIdle(rolled, loaded.game);
await writeInto(out, filesOf(outputsOf(whole, tableOf(whole)), await NODE.reportTemplate()));
enter("end");
writeSync(3, JSON.stringify({ recipes: loaded.game.recipes.size, stages: [...stages] } satisfies Staged));
