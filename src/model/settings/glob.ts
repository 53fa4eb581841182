/**
 * Globs for names, which are not paths. The libraries for globs turn one into a regular expression, whose time
 * multiplies with each star. Here every way through a glob advances at once, so the time is its length times the name's.
 */

/** From the positions in a name that the glob has reached so far, in rising order, to those that it reaches next. */
type Advance = (name: string[], reached: number[]) => number[];

/** As long as any name. */
const LONGEST_GLOB = 500;
/** An escape, a class, a range of numbers, or one character. */
const TOKEN = /\\.|\[[!^]?[^\]]+\]|\{\d\.\.\d\}|./gsu;

/** `*` is any text, `?` any character, `[a-c]` one of those, `{a,b}` either, and a leading `!` all else. */
export function matcherFor(glob: string): (name: string) => boolean {
  if (glob.length > LONGEST_GLOB) return () => false;
  if (glob.startsWith("!")) {
    const matches = matcherFor(glob.slice(1));
    return (name) => !matches(name);
  }
  const step = sequenceOf(glob.match(TOKEN) ?? []);
  return (name) => {
    const characters = [...name];
    return step(characters, [0]).at(-1) === characters.length;
  };
}

function sequenceOf(tokens: string[]): Advance {
  const steps: Advance[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const options = tokens[at] === "{" ? optionsFrom(tokens, at + 1) : undefined;
    steps.push(options ? either(options.map(sequenceOf)) : stepOf(tokens[at]));
    if (options) at += options.flat().length + options.length;
  }
  return (name, start) => {
    let reached = start;
    for (let at = 0; at < steps.length && reached.length > 0; at++) reached = steps[at](name, reached);
    return reached;
  };
}

/** What stands between the commas up to the closing brace. Undefined where the brace is only a character. */
function optionsFrom(tokens: string[], start: number): string[][] | undefined {
  const options: string[][] = [[]];
  let depth = 0;
  for (const token of tokens.slice(start)) {
    if (token === "}" && depth === 0) return options.length > 1 ? options : undefined;
    depth += Number(token === "{") - Number(token === "}");
    if (token === "," && depth === 0) options.push([]);
    else options[options.length - 1].push(token);
  }
  return undefined;
}

function either(options: Advance[]): Advance {
  return (name, reached) => [...new Set(options.flatMap((option) => option(name, reached)))].sort((a, b) => a - b);
}

function stepOf(token: string): Advance {
  if (token === "*")
    return (name, [first]) => Array.from({ length: name.length - first + 1 }, (_, step) => first + step);
  const accepts = testOf(token);
  return (name, reached) => reached.filter((at) => at < name.length && accepts(name[at])).map((at) => at + 1);
}

function testOf(token: string): (character: string) => boolean {
  if (token === "?") return () => true;
  const [, negation, members] = /^[[{]([!^]?)(.+)[\]}]$/su.exec(token.replace(/^(\{\d)\.\./, "$1-")) ?? [];
  if (members === undefined) return (character) => character === token.replace(/^\\(?=.)/s, "");
  const ranges = [...members.matchAll(/(.)(?:-(.))?/gsu)];
  return (character) => ranges.some(([, low, high = low]) => character >= low && character <= high) === !negation;
}
