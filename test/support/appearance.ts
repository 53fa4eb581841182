import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { encode } from "fast-png";
import { scratch } from "./cli.js";

export type Dumped = Record<string, string | Uint8Array>;

/** A square whose pixels `paint` gives as red, green, blue and opacity. */
export function png(side: number, paint: (x: number, y: number) => number[] = () => [200, 30, 30, 255]) {
  const pixels = Array.from({ length: side * side }, (_, at) => paint(at % side, Math.floor(at / side)));
  return encode({ width: side, height: side, data: Uint8Array.from(pixels.flat()) });
}

export function locale(names: Record<string, unknown>) {
  return JSON.stringify({ names, descriptions: {} });
}

/** Stands in for what the game dumps for a German player, one of whose mods has an unkind name. */
export const GERMAN: Dumped = {
  "item-locale.json": locale({
    "iron-gear-wheel": "[color=red]Eisenzahnrad[/color]",
    "iron-plate": "Eisenplatte",
    pipe: '</script><img src=x onerror="alert(1)"> $& Rohr',
  }),
  "recipe-locale.json": locale({ "iron-gear-wheel": "[item=iron-plate] Zahnradfräsen" }),
  "technology-locale.json": locale({ logistics: "Logistik" }),
  "item/iron-gear-wheel.png": png(64),
  "technology/logistics.png": png(256, () => [0, 90, 200, 255]),
};

/** Gives the path of a script-output folder that holds the files. */
export function scriptOutput(files: Dumped) {
  const folder = join(scratch(), "script-output");
  mkdirSync(folder);
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** What a report, as `written` gives it, holds. */
export function appearanceIn(report: string) {
  const text = /id="appearance">(.*?)<\/script>/.exec(Buffer.from(report, "latin1").toString())?.[1];
  return text === undefined ? undefined : JSON.parse(text);
}
