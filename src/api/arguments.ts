/** Programs in plain JavaScript can pass anything. */
import { badInput } from "../model/errors.js";

export function optionsOf<T extends object>(options: T, job: string): T {
  return objectOf(options, `the options of ${job} must be an object`);
}

export function objectOf<T>(value: T, rule: string): T {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  throw badInput("usage", `${rule}, not ${kindOf(value)}`);
}

/** A list of names, where one name alone also does. */
export function namesOf(names: unknown, what: string): string[] {
  const list = typeof names === "string" ? [names] : names;
  if (Array.isArray(list) && list.every((name) => typeof name === "string")) return list;
  throw badInput("usage", `${what} must be a name or a list of names, not ${kindOf(names)}`);
}

export function kindOf(value: unknown): string {
  if (Array.isArray(value)) return "a list of other things";
  if (typeof value === "function") return "a function";
  if (typeof value === "string") return "text";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}
