-- Runs the settings and data stages over `raw`, with the enabled `mods` and the `chosen` settings.
local defined = {}

function table.deepcopy(value)
  if type(value) ~= "table" then return value end
  local copy = {}
  for key, entry in next, value do copy[key] = table.deepcopy(entry) end
  return copy
end

local function extend(_, list)
  for _, one in ipairs(list) do
    local place = one.setting_type and defined or raw
    place[one.type] = place[one.type] or {}
    place[one.type][one.name] = one
  end
end

local env = sandbox({mods = mods, settings = {startup = {}}, data = {raw = raw, extend = extend}})

if sources["settings.lua"] then env.require("settings") end
for _, group in pairs(defined) do
  for name, setting in pairs(group) do
    local value = chosen[name:match("%w+$")]
    -- The game silently resets a number that is out of range.
    local is_outside = type(value) == "number"
      and (value < (setting.minimum_value or value) or value > (setting.maximum_value or value))
    if value == nil or is_outside then value = setting.default_value end
    env.settings.startup[name] = {value = value}
  end
end
local start = os.clock()
local _, failure = pcall(env.require, "data-final-fixes")
local seconds = os.clock() - start
local log = table.concat(logged, "\n")
io.write(json({seconds = seconds, raw = raw, settings = defined, required = required, log = log, error = failure}))
