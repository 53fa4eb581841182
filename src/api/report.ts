import type { Appearance } from "../model/appearance.js";
import { APPEARANCE_ID } from "../read/report-data.js";
import type { OutputFile } from "../write/outputs.js";

/** Puts a player's names and icons into the report among a seed's files. Every other file stays as it is. */
export function withAppearance(files: OutputFile[], appearance: Appearance | undefined): OutputFile[] {
  if (!appearance) return files;
  // With no "<" in it, nothing in a name can end the element.
  const text = JSON.stringify(appearance).replaceAll("<", "\\u003c");
  return withInsert(files, "</head>", `<script type="text/plain" id="${APPEARANCE_ID}">${text}</script>\n`);
}

/** What a report says of the player who saved it. Each is a `data-` attribute of its page, already escaped. */
export interface PlayerState {
  /** `hidden`, or absent. */
  spoilers?: string;
  /** The text of Copy ticks, escaped as for an address. */
  ticks?: string;
  /** The time in milliseconds, which tells one download from another. */
  saved?: string;
}

const PLAYER_STATE = / data-(spoilers|ticks|saved)="([^"<>]*)"/g;

export function withPlayerState(files: OutputFile[], state: PlayerState): OutputFile[] {
  const attributes = Object.entries(state).flatMap(([name, value]) => (value ? ` data-${name}="${value}"` : []));
  return attributes.length === 0 ? files : withInsert(files, ' lang="en">', attributes.join(""));
}

export function playerStateIn(report: Uint8Array): PlayerState {
  const [tag = ""] = /<html [^>]*/.exec(new TextDecoder().decode(report)) ?? [];
  return Object.fromEntries([...tag.matchAll(PLAYER_STATE)].map(([, name, value]) => [name, value]));
}

function withInsert(files: OutputFile[], before: string, insert: string): OutputFile[] {
  return files.map((file) => {
    if (!file.fileName.endsWith(".html")) return file;
    const html = new TextDecoder().decode(file.bytes).replace(before, () => insert + before);
    return { ...file, bytes: new TextEncoder().encode(html) };
  });
}
