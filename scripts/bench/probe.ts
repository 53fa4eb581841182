// Loaded ahead of the built command, to tell on descriptor 3 what the whole process used.
import { writeSync } from "node:fs";
import { usageSoFar } from "./usage.js";

process.on("exit", () => writeSync(3, JSON.stringify(usageSoFar())));
