import { create, type MathNode, parseDependencies } from "mathjs/number";
import { badInput } from "../../model/errors.js";

/** Units of research at a level. */
export type Formula = (level: number) => number;

const LONGEST_FORMULA = 300;

const { parse } = create({ parseDependencies });

interface Operation {
  /** The fewest and the most arguments. */
  takes: [number, number];
  apply: (...values: number[]) => number;
}

/** All that a formula may do, under mathjs's names for operators. Nothing is ever evaluated by mathjs itself. */
const OPERATORS = new Map<string, Operation>([
  ["add", { takes: [2, 2], apply: (a, b) => a + b }],
  ["subtract", { takes: [2, 2], apply: (a, b) => a - b }],
  ["multiply", { takes: [2, 2], apply: (a, b) => a * b }],
  ["divide", { takes: [2, 2], apply: (a, b) => a / b }],
  ["pow", { takes: [2, 2], apply: (a, b) => a ** b }],
  ["unaryMinus", { takes: [1, 1], apply: (a) => -a }],
  ["unaryPlus", { takes: [1, 1], apply: (a) => a }],
]);

const FUNCTIONS = new Map<string, Operation>([
  ...(["abs", "log2", "sign", "sqrt", "floor", "ceil"] as const).map((name): [string, Operation] => [
    name,
    { takes: [1, 1], apply: Math[name] },
  ]),
  ["min", { takes: [1, Infinity], apply: Math.min }],
  ["max", { takes: [1, Infinity], apply: Math.max }],
]);

const HINT = `A formula holds numbers, L, + - * / ^, brackets and ${[...FUNCTIONS.keys()].join(", ")}.`;

/** Throws `bad-formula`, naming the technology, for anything but arithmetic on the level. */
export function compileFormula(text: string, technology: string): Formula {
  try {
    if (text.length > LONGEST_FORMULA) throw new Error(`it is longer than ${LONGEST_FORMULA} characters`);
    // To mathjs a line break or a semicolon would start a second expression, and # a comment.
    const stray = /[^\w\s.,+\-*/^()]/.exec(text);
    if (stray) throw new Error(`${JSON.stringify(stray[0])} is not allowed`);
    return compile(parse(text.replace(/\s+/g, " ")));
  } catch (error) {
    const message = `the formula of ${JSON.stringify(technology)} cannot be used: ${(error as Error).message}`;
    throw badInput("bad-formula", message, { hint: HINT });
  }
}

/** The fields of the few kinds of node that are allowed. */
interface Parsed extends MathNode {
  value?: unknown;
  name?: string;
  fn?: unknown;
  content?: Parsed;
  args?: Parsed[];
}

function compile({ type, value, name = "", fn, content, args = [] }: Parsed): Formula {
  if (type === "ConstantNode" && typeof value === "number") return () => value;
  if (type === "ParenthesisNode" && content) return compile(content);
  const isLevel = name === "L" || name === "l";
  if (type === "SymbolNode" && isLevel) return (level) => level;
  const operands = args.map(compile);
  // L(L+1) parses as a call, but means a product.
  if (type === "FunctionNode" && isLevel && operands.length === 1) return (level) => level * operands[0](level);
  const operation =
    type === "OperatorNode" ? OPERATORS.get(String(fn)) : type === "FunctionNode" && FUNCTIONS.get(name);
  if (!operation) throw new Error(name ? `${JSON.stringify(name)} is not allowed` : "it is not plain arithmetic");
  const { takes, apply } = operation;
  if (operands.length < takes[0] || operands.length > takes[1])
    throw new Error(`${name} has the wrong number of arguments`);
  return (level) => apply(...operands.map((operand) => operand(level)));
}
