import { csvOf } from "./csv.js";
import { modNameOf } from "./name.js";
import type { Table } from "./table.js";
import { jsonOf, yamlOf } from "./text.js";

export interface OutputFile {
  fileName: string;
  bytes: Uint8Array;
}

export function tableFiles(table: Table): OutputFile[] {
  const name = table.name ?? modNameOf(table);
  const encoder = new TextEncoder();
  return [
    { fileName: `${name}.json`, bytes: encoder.encode(jsonOf(table)) },
    { fileName: `${name}.yaml`, bytes: encoder.encode(yamlOf(table)) },
    { fileName: `${name}.csv`, bytes: encoder.encode(csvOf(table)) },
  ];
}
