/** A hue and a chroma in OKLCH. The theme supplies the lightness, so every tint reads in both. */
export type Tint = [hue: number, chroma: number];

export const NEUTRAL: Tint = [70, 0.015];

/** Words that bring a colour to mind. */
const COLOURS: [words: string, tint: Tint][] = [
  ["red automation advanced fast explosive explosives productivity", [27, 0.17]],
  ["copper metallurgic lava heavy heat", [50, 0.15]],
  ["wood wooden timber stone brick sand scrap burner", [70, 0.07]],
  ["yellow gold utility sulfur sulfuric light transport", [95, 0.15]],
  ["agricultural bio bioflux nutrients turbo jelly", [122, 0.16]],
  ["green logistic electronic uranium nuclear efficiency lubricant", [148, 0.16]],
  ["ice water glass lithium fluorine", [215, 0.11]],
  ["blue chemical processing express speed", [240, 0.14]],
  ["iron", [245, 0.055]],
  ["cryogenic ammonia ammoniacal", [272, 0.15]],
  ["purple production tungsten petroleum crude", [305, 0.14]],
  ["pink electromagnetic holmium tesla", [345, 0.16]],
  ["steel coal carbon military concrete steam", [260, 0.012]],
  ["space plastic calcite", [195, 0.045]],
];

const BY_WORD = new Map(COLOURS.flatMap(([words, tint]) => words.split(" ").map((word) => [word, tint] as const)));

export function wordsOf(name: string): string[] {
  return name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** The colour of the first word that has one; otherwise a hue drawn from the name, which numbered kin share. */
export function tintOf(name: string): Tint {
  const words = wordsOf(name);
  const named = words.map((word) => BY_WORD.get(word)).find(Boolean);
  if (named) return named;
  let hash = 7;
  for (const letter of words.join("").replace(/\d/g, "")) hash = (31 * hash + (letter.codePointAt(0) ?? 0)) % 99991;
  return [(137 * hash) % 360, 0.11];
}

export function tierTint({ index, pack }: { index: number; pack?: string }): Tint {
  if (pack !== undefined) return tintOf(pack);
  return index === 0 ? NEUTRAL : [(45 * index) % 360, 0.14];
}

/** For an element of the class `tinted`. */
export function tintStyle([hue, chroma]: Tint): Record<string, string> {
  return { "--hue": String(hue), "--chroma": String(chroma) };
}
