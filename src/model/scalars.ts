const DECIMAL = String.raw`(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?`;

/** `2`, `0.5`, `1e3`, `1/3` or `7%`. */
export const NUMBER_PATTERN = String.raw`^\s*([-+]?${DECIMAL})\s*(?:(%)\s*|/\s*(${DECIMAL})\s*)?$`;
const NUMBER = new RegExp(NUMBER_PATTERN);

/** The finite number that a person means by the text, if there is no doubt. */
export function parseNumber(text: string): number | undefined {
  const match = NUMBER.exec(text);
  if (!match) return undefined;
  const [, figure, percent, divisor] = match;
  const value = percent ? hundredth(figure) : Number(figure) / Number(divisor ?? 1);
  // Adding zero turns -0 into 0.
  return Number.isFinite(value) ? value + 0 : undefined;
}

/** Moves the decimal point, since 0.7 / 100 is not the same number as 0.007. */
function hundredth(figure: string): number {
  const [digits, exponent = "0"] = figure.toLowerCase().split("e");
  return Number(`${digits}e${Number(exponent) - 2}`);
}

/** Makes 0.15 of 0.15000000000000002. */
export function rounded(value: number): number {
  return Number(value.toPrecision(12));
}

/** What to tell someone whose text `parseNumber` refused. */
export function numberHint(text: string): string {
  return /\d[,'_\s]\d/.test(text)
    ? "A separator inside a number is ambiguous: write 1500 with none, or 1.5 with a point."
    : "Numbers look like 2, 0.5, 1/3 or 7%.";
}

export function parseFlag(text: string): boolean | undefined {
  if (/^(true|yes|on)$/i.test(text)) return true;
  return /^(false|no|off)$/i.test(text) ? false : undefined;
}
