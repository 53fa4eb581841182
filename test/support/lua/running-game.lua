-- A game of one player, of the given `version` and with the prototypes of `raw`, which goes through the `steps`.
-- Each use of its API is noted as TypeScript, so that a test can hold both the mod and this against the real API.
local PLAYER = 7
local calls, chat, console, handlers = {}, {}, {}, {}

local function source_of(value)
  if type(value) == "function" then return "() => {}" end
  return value == PLAYER and "playerIndex" or json(value)
end

local function noted(value, expression)
  calls[#calls + 1] = expression
  if type(value) == "function" then
    return function(...)
      local arguments = {}
      for index, argument in ipairs({...}) do arguments[index] = source_of(argument) end
      return noted(value(...), expression .. "(" .. table.concat(arguments, ", ") .. ")")
    end
  end
  if type(value) ~= "table" then return value end
  -- The API gives plain tables too, which need only have the right shape.
  if not value.is_object then
    calls[#calls + 1] = ("shapeOf(%s)(%s)"):format(expression, next(value) and json(value) or "[]")
    return value
  end
  local function member(key) return expression .. "[" .. json(key) .. "]" end
  return setmetatable({}, {
    __index = function(_, key) return noted(value[key], member(key)) end,
    __newindex = function(_, key, new) value[key], calls[#calls + 1] = new, member(key) .. " = " .. json(new) end,
    __pairs = function()
      local key
      return function()
        repeat key = next(value, key) until key ~= "is_object"
        if key then return key, noted(value[key], member(key)) end
      end
    end,
  })
end

local function object(fields)
  fields.is_object = true
  return fields
end

local function stacks(list, are_products)
  local all = {}
  for _, one in pairs(list or {}) do
    local stack = {type = one.type or "item", name = one.name or one[1], amount = tonumber(one.amount or one[2])}
    if stack.type == "item" and stack.amount then stack.amount = math.floor(stack.amount) end
    stack.amount_min, stack.amount_max = one.amount_min, one.amount_max
    stack.extra_count_fraction = one.extra_count_fraction
    if are_products and version == "2.1" then
      stack.independent_probability = one.independent_probability or 1
      stack.shared_probability = one.shared_probability or {min = 0, max = 1}
      if stack.type == "item" then stack.affected_by_quality = true end
    elseif are_products then stack.probability = one.probability or 1 end
    all[#all + 1] = stack
  end
  return all
end

local kinds = {recipe = object({}), technology = object({}), item = object({}), recipe_category = object({})}
for name, recipe in pairs(raw.recipe) do
  local body = recipe.normal or recipe
  kinds.recipe[name] = object({
    ingredients = stacks(body.ingredients),
    products = stacks(body.results or {body.result and {body.result, body.result_count or 1}}, true),
    energy = tonumber(body.energy_required) or 0.5,
  })
end
for name, technology in pairs(raw.technology or {}) do
  kinds.technology[name] = object({prerequisites = object({})})
  for _, earlier in pairs((technology.normal or technology).prerequisites or {}) do
    kinds.technology[name].prerequisites[earlier] = object({})
  end
end
for _, group in pairs(raw) do
  for name, prototype in pairs(group) do if prototype.stack_size then kinds.item[name] = object({}) end end
end
for name, category in pairs(raw["recipe-category"] or {}) do
  kinds.recipe_category[name] = object({localised_description = category.localised_description})
end

local shown = {}
local function element(fields, parent)
  local own = object({name = fields.name, caption = fields.caption, type = fields.type, valid = true, parent = parent})
  own.style = object({})
  function own.add(child)
    if child.name and own[child.name] then error("the name " .. child.name .. " is taken") end
    shown[#shown + 1] = element(child, own)
    if child.name then own[child.name] = shown[#shown] end
    return shown[#shown]
  end
  function own.destroy()
    parent[own.name], own.valid = nil, false
    for _, other in ipairs(shown) do if other.parent == own then other.valid = false end end
  end
  return own
end

local function printer(lines) return function(text) lines[#lines + 1] = text end end
local player = object({print = printer(chat), gui = object({screen = element({})})})
local game = object({players = object({}), get_player = function(index) return index == PLAYER and player or nil end})
for kind, group in pairs(version == "1.1" and kinds or {}) do game[kind .. "_prototypes"] = group end

local function registrar(name) return function(handler) handlers[name] = handler end end
local api = {
  script = object({on_init = registrar("init"), on_configuration_changed = registrar("configuration")}),
  commands = object({add_command = function(name, _, handler)
    if taken_command == name then error("the command exists") end
    handlers.command = handler
  end}),
  rcon = object({print = function() end}),
  localised_print = printer(console),
  prototypes = version ~= "1.1" and object(kinds) or nil,
}
local env = sandbox({})
for name, value in pairs(api) do rawset(env, name, noted(value, name)) end
-- An event's number would say nothing in TypeScript, so its name stands for it.
rawset(env, "defines", {events = setmetatable({}, {__index = function(_, name) return name end})})
rawset(env.script, "on_event", function(name, handler)
  handlers[name], calls[#calls + 1] = handler, "script.on_event(defines.events." .. name .. ", () => {})"
end)

local start = os.clock()
env.require("control")
-- Files can be loaded only while control.lua itself runs, and the game exists only afterwards.
env.require = function() error("too late to require") end
rawset(env, "game", noted(game, "game"))

local function raise(name, type_name, event)
  if handlers[name] then handlers[name](noted(object(event), ("({} as runtime.%s)"):format(type_name))) end
end
for _, step in ipairs(steps) do
  local event = {player_index = PLAYER}
  if step == "create" or step == "join" then game.players[1] = player end
  if step == "create" then raise("on_player_created", "OnPlayerCreatedEvent", event)
  elseif step == "join" then raise("on_player_joined_game", "OnPlayerJoinedGameEvent", event)
  elseif step == "command" then raise("command", "CustomCommandData", event)
  elseif step == "console" then raise("command", "CustomCommandData", {})
  elseif step == "click" then
    for _, one in ipairs(shown) do if one.type == "button" then event.element = one end end
    raise("on_gui_click", "OnGuiClickEvent", event)
  elseif handlers[step] then handlers[step]() end
end

local captions = {}
for _, one in ipairs(shown) do
  if one.valid and type(one.caption) == "string" then captions[#captions + 1] = one.caption end
end
local told = {seconds = os.clock() - start, calls = calls}
for key, lines in pairs({chat = chat, screen = captions, console = console, log = logged}) do
  told[key] = table.concat(lines, "\n")
end
io.write(json(told))
