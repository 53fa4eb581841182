type LuaValue = string | number | LuaValue[] | Map<string, LuaValue> | { [field: string]: LuaValue | undefined };

/** Keeps each file far below Lua's limit on the constants of one function. */
const RECIPES_PER_FILE = 500;

/** A Lua literal on one line. An object's keys are our own names; a map's keys may be any text. */
export function lua(value: LuaValue): string {
  if (typeof value === "string") return quoted(value);
  if (typeof value === "number") return String(value);
  if (Array.isArray(value)) return `{${value.map(lua).join(", ")}}`;
  return `{${fieldsOf(value).join(", ")}}`;
}

/** A file that returns a table, with one entry to a line. */
export function luaModule(comment: string, value: Exclude<LuaValue, string | number>): string {
  const entries = Array.isArray(value) ? value.map(lua) : fieldsOf(value);
  return `-- ${comment}\nreturn {\n${entries.map((entry) => `  ${entry},\n`).join("")}}\n`;
}

/** The files `recipes-1.lua` and on. */
export function recipeModules(entries: LuaValue[]): [path: string, text: string][] {
  return Array.from({ length: Math.ceil(entries.length / RECIPES_PER_FILE) }, (_, part) => {
    const slice = entries.slice(part * RECIPES_PER_FILE, (part + 1) * RECIPES_PER_FILE);
    return [`recipes-${part + 1}.lua`, luaModule("What each recipe was and, if it changes, what it is now.", slice)];
  });
}

function fieldsOf(value: Map<string, LuaValue> | { [field: string]: LuaValue | undefined }): string[] {
  if (value instanceof Map) return [...value].map(([key, entry]) => `[${quoted(key)}] = ${lua(entry)}`);
  return Object.entries(value).flatMap(([key, entry]) => (entry === undefined ? [] : [`${key} = ${lua(entry)}`]));
}

function quoted(text: string): string {
  // Always three digits, or a digit that follows would join the escape.
  const escaped = text.replace(
    /[^ -~\u0080-\uffff]|["\\]/g,
    (mark) => `\\${String(mark.charCodeAt(0)).padStart(3, "0")}`,
  );
  return `"${escaped}"`;
}
