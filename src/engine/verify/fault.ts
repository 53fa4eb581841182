import type { Problem } from "../../model/errors.js";

export type Fault = Problem;

export function fault(code: string, message: string): Fault {
  return { code, severity: "error", message };
}
