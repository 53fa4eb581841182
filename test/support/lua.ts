import { strFromU8, unzipSync } from "fflate";
import { lauxlib, lua, lualib } from "lua-wasm-bindings/dist/lua.52.js";
import { LUA_OK } from "lua-wasm-bindings/dist/lua.js";
import type { Raw } from "./dump.js";

/** The files of a mod's zip, by their paths inside its folder. */
export function filesIn(zip: Uint8Array): Record<string, string> {
  return Object.fromEntries(
    Object.entries(unzipSync(zip)).map(([path, bytes]) => [path.replace(/^[^/]+\//, ""), strFromU8(bytes)]),
  );
}

/** Written apart from the product's own, so that a fault there cannot hide itself. */
function literal(value: unknown): string {
  if (typeof value === "string") {
    return `"${[...new TextEncoder().encode(value)].map((byte) => `\\${byte}`).join("")}"`;
  }
  if (Array.isArray(value)) return `{${value.map(literal)}}`;
  if (typeof value !== "object" || value === null) return String(value ?? "nil");
  return `{${Object.entries(value).map(([key, entry]) => `[${/^\d+$/.test(key) ? key : literal(key)}]=${literal(entry)}`)}}`;
}

/** Gives the mod only what its Lua may use, and returns all that it left behind as JSON. */
const DATA_STAGE = String.raw`
local function deepcopy(value)
  if type(value) ~= "table" then return value end
  local copy = {}
  for key, entry in next, value do copy[key] = deepcopy(entry) end
  return copy
end
local function json(value)
  if type(value) == "string" then
    return '"' .. value:gsub('[%c"\\]', function(mark) return ("\\u%04x"):format(mark:byte()) end) .. '"'
  end
  if type(value) ~= "table" then return type(value) == "number" and ("%.17g"):format(value) or tostring(value) end
  local parts, size = {}, 0
  for _ in pairs(value) do size = size + 1 end
  local is_list = size > 0 and size == #value
  for key, entry in pairs(value) do
    parts[is_list and key or #parts + 1] = (is_list and "" or json(tostring(key)) .. ":") .. json(entry)
  end
  return (is_list and "[%s]" or "{%s}"):format(table.concat(parts, ","))
end
local logged, modules, defined, required = {}, {}, {}, {}
table.deepcopy = deepcopy
local env = {
  mods = mods, math = math, string = string, table = table, error = error, ipairs = ipairs, pairs = pairs,
  tonumber = tonumber, tostring = tostring, type = type, pcall = pcall, bit32 = bit32, settings = {startup = {}},
  log = function(line) logged[#logged + 1] = line end,
  data = {raw = raw, extend = function(_, list)
    for _, one in ipairs(list) do
      local place = one.setting_type and defined or raw
      place[one.type] = place[one.type] or {}
      place[one.type][one.name] = one
    end
  end},
}
function env.require(name)
  if not modules[name] then required[#required + 1] = name end
  modules[name] = modules[name] or assert(load(assert(sources[name .. ".lua"], name), name, "t", env))()
  return modules[name]
end
setmetatable(env, {__index = function(_, name) error("reads " .. name) end, __newindex = function(_, name) error("sets " .. name) end})
if sources["settings.lua"] then env.require("settings") end
for _, group in pairs(defined) do
  for name, setting in pairs(group) do
    local value = chosen[name:match("%w+$")]
    if value == nil then value = setting.default_value end
    env.settings.startup[name] = {value = value}
  end
end
local start = os.clock()
local _, failure = pcall(env.require, "data-final-fixes")
return json({seconds = os.clock() - start, raw = raw, settings = defined, required = required, log = table.concat(logged, "\n"), error = failure})
`;

export interface Loaded {
  raw: Raw;
  /** The prototypes of the mod's settings. */
  settings: Raw;
  /** The mod's files that ran. */
  required: string[];
  /** For the benchmark alone. */
  seconds: number;
  log: string;
  error?: string;
}

export interface LoadOptions {
  mods?: string[];
  /** The version of every mod. */
  patch?: string;
  /** Startup settings, by the last word of their names. */
  settings?: Record<string, unknown>;
  /** Lua that may change `raw` first. */
  before?: string;
}

/** Runs a mod's settings and data stages over a dump in real Lua 5.2. */
export function loadMod(zip: Uint8Array, raw: Raw, options: LoadOptions = {}): Loaded {
  const { mods = [], patch = "1.0.0", settings = {}, before = "" } = options;
  const files = filesIn(zip);
  const enabled = ["base", JSON.parse(files["info.json"]).name, ...mods];
  // The bindings pass each chunk on a small stack, so the data goes in piece by piece.
  const chunks = [
    `raw, sources, mods = {}, {}, ${literal(Object.fromEntries(enabled.map((name) => [name, patch])))}`,
    `chosen = ${literal(settings)}`,
    ...Object.entries(files)
      .filter(([path]) => path.endsWith(".lua"))
      .map(([path, text]) => `sources[${literal(path)}] = [=====[${text}]=====]`),
    ...Object.entries(raw).flatMap(([type, group]) => [
      `raw[${literal(type)}] = {}`,
      ...Object.entries(group).map(([name, one]) => `raw[${literal(type)}][${literal(name)}] = ${literal(one)}`),
    ]),
    before,
    DATA_STAGE,
  ];
  const state = lauxlib.luaL_newstate();
  try {
    lualib.luaL_openlibs(state);
    for (const chunk of chunks)
      if (lauxlib.luaL_dostring(state, chunk) !== LUA_OK) throw new Error(lua.lua_tostring(state, -1));
    return JSON.parse(lua.lua_tostring(state, -1));
  } finally {
    lua.lua_close(state);
  }
}
