import type { Progress } from "../model/roll.js";
import type { Draft } from "./draft.js";
export function repair(_draft: Draft, _progress: Progress): void {}
