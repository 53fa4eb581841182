/** The seeds that this browser keeps, and their versions. */
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { get, set, values } from "idb-keyval";
import { useLayoutEffect } from "preact/hooks";
import { badInput } from "../../model/errors.js";
import type { NamedBytes } from "../../read/loaded.js";
import { FIRST_VERSION, isLaterRevision, isModVersion } from "../../table/version.js";
import type { MadeSeed } from "../generator/tasks.js";
import type { Address } from "../state/address.js";
import { FILES, ifAllowed } from "../state/database.js";
import { store, useStored } from "../state/storage.js";

const HEAD_BYTES = 4096;
/** Every link of a view repeats the address, so a large pack's code stays out of it. */
const LONGEST_IN_ADDRESS = 8000;

/** For a browser that refuses storage. */
const inTab = new Map<string, NamedBytes>();

/** Keeps a file that is being opened, or a seed that no address can hold. Gives what the address calls it. */
export function keepTable(table: NamedBytes): string {
  const id = bytesToHex(sha256(table.bytes).subarray(0, 8));
  inTab.set(id, table);
  ifAllowed(() => set(id, table, FILES));
  return id;
}

async function keptTable(id: string): Promise<NamedBytes> {
  const table = inTab.get(id) ?? (await ifAllowed(() => get<NamedBytes>(id, FILES)));
  if (table) return table;
  const hint = "Such an address works only where the seed was opened. Choose the seed's zip or table below.";
  throw badInput("unreadable-file", "this browser does not have the table that the address names", { hint });
}

/** The part of an address that names a seed. */
export type SeedAddress = Pick<Address, "code" | "table">;

export function addressOf({ code, files }: MadeSeed): SeedAddress {
  if (code !== "" && code.length <= LONGEST_IN_ADDRESS) return { code, table: undefined };
  const { fileName, bytes } = files.find((file) => file.fileName.endsWith(".json")) as MadeSeed["files"][number];
  return { code: undefined, table: keepTable({ file: fileName, bytes }) };
}

export function storedAt({ code, table = "" }: SeedAddress): string | Promise<NamedBytes> {
  return code ?? keptTable(table);
}

/** The second release kept each reroll's table, and noted only the latest one's version. */
async function keptVersion(name: string, version: string): Promise<SeedAddress | undefined> {
  const tables = await ifAllowed(() => values<NamedBytes>(FILES));
  const isWanted = ({ file, bytes }: NamedBytes): boolean =>
    file === `${name}.json` &&
    new TextDecoder().decode(bytes.subarray(0, HEAD_BYTES)).includes(`"version": "${version}"`);
  const table = tables?.find(isWanted);
  return table && { table: keepTable(table) };
}

export interface KeptVersion {
  version: string;
  address: SeedAddress;
}

/** What this browser knows of the versions of a seed. */
interface Versions {
  /** The next version must be higher, also where it starts from an earlier one. */
  highest?: string;
  /** The latest for the same set, where that came after the one on show. */
  later?: KeptVersion;
}

export function useVersions(made: MadeSeed | undefined): Versions {
  const [highestKey, latestKey] = [`${made?.name}/latest-version`, `${made?.name}/latest/${made?.fingerprint}`];
  const [number, entry] = [useStored(highestKey), useStored(latestKey) as Partial<KeptVersion> | undefined];
  const highest = isVersion(number) ? number : undefined;
  const latest = isVersion(entry?.version) && entry.address ? (entry as KeptVersion) : undefined;
  useLayoutEffect(() => {
    if (!made?.code) return;
    const { name, version } = made;
    const isAfter = (other = FIRST_VERSION): boolean => isLaterRevision(version, other);
    if (isAfter(highest)) store(highestKey, version);
    if (!latest && highest && isLaterRevision(highest, version)) {
      keptVersion(name, highest).then((address) => address && store(latestKey, { version: highest, address }));
    } else if (isAfter(latest?.version)) store(latestKey, { version, address: addressOf(made) });
  }, [made]);
  return { highest, later: made && latest && isLaterRevision(latest.version, made.version) ? latest : undefined };
}

function isVersion(stored: unknown): stored is string {
  return typeof stored === "string" && isModVersion(stored);
}
