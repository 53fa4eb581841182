/** The Lua that is the same in every mod of the first applier. */

const MAIN = `-- Applies this seed's table. Nothing is written until every recipe has been checked and rewritten.
local check = require("check")
local rewrite = require("rewrite")
local game_data = require("game-data")
local seed = require("seed")

local entries = {}
for part = 1, seed.parts do
  for _, entry in ipairs(require("recipes-" .. part)) do entries[#entries + 1] = entry end
end

local items = game_data.items()
check(entries, items)

local rewritten = {}
for _, entry in ipairs(entries) do
  if entry.now then
    rewritten[entry.name] = rewrite(data.raw.recipe[entry.name], entry.now)
    -- The game ignores this key. It shows the randomizer that a dump already holds a seed.
    rewritten[entry.name].randomized_by = seed.name
  end
end
for name, recipe in pairs(rewritten) do data.raw.recipe[name] = recipe end

-- The game weighs an item by its recipe unless told otherwise, and rocket capacities should stay.
for name, weight in pairs(require("weights")) do
  if items[name] and items[name].weight == nil then items[name].weight = weight end
end
`;

/** Later appliers read prototypes the same way. */
export const READERS = `local game_data = {}

function game_data.items()
  local items = {}
  for _, group in pairs(data.raw) do
    for name, prototype in pairs(group) do
      if type(prototype) == "table" and prototype.stack_size then items[name] = prototype end
    end
  end
  return items
end

-- In 1.1 a difficulty replaces the recipe's own figures.
function game_data.body(recipe)
  return version == "1.1" and (recipe.normal or recipe.expensive) or recipe
end

-- Fresh copies of a list's entries, in order, with no gaps and with named keys.
function game_data.stacks(list)
  local indices, stacks = {}, {}
  for index, entry in pairs(list or {}) do
    if tonumber(index) and type(entry) == "table" then indices[#indices + 1] = index end
  end
  table.sort(indices, function(a, b) return tonumber(a) < tonumber(b) end)
  for position, index in ipairs(indices) do
    local stack = table.deepcopy(list[index])
    if stack[1] and not stack.name then
      stack.name, stack.amount = stack[1], stack[2] or 1
      stack[1], stack[2] = nil, nil
    end
    stack.type = stack.type or "item"
    stacks[position] = stack
  end
  return stacks
end

function game_data.results(body)
  if body.results or not body.result then return game_data.stacks(body.results) end
  return {{type = "item", name = body.result, amount = body.result_count or 1}}
end

function game_data.key(stack)
  return stack.type .. "/" .. tostring(stack.name)
end

local function chance(stack)
  if version ~= "2.1" then return math.min(1, tonumber(stack.probability) or 1) end
  local shared = stack.shared_probability or {}
  local width = (tonumber(shared.max) or 1) - (tonumber(shared.min) or 0)
  return math.min(1, (tonumber(stack.independent_probability) or 1) * width)
end

local function mean(stack)
  local low = tonumber(stack.amount or stack.amount_min) or 0
  local high = math.max(low, tonumber(stack.amount or stack.amount_max) or 0)
  local extra = tonumber(stack.extra_count_fraction)
  return extra and (math.floor(low) + math.floor(high)) / 2 + extra or (low + high) / 2
end

local function totals(stacks, amount_of)
  local amounts = {}
  for _, stack in ipairs(stacks) do
    local key, amount = game_data.key(stack), amount_of(stack)
    if amount > 0 and (stack.type == "item" or stack.type == "fluid") then amounts[key] = (amounts[key] or 0) + amount end
  end
  return amounts
end

-- The amount of each good that a craft takes. Items come whole.
function game_data.taken(body)
  return totals(game_data.stacks(body.ingredients), function(stack)
    local amount = mean(stack)
    return stack.type == "item" and amount > 0 and math.max(1, math.floor(amount)) or amount
  end)
end

-- The amount of each good that a craft gives on average.
function game_data.given(body)
  return totals(game_data.results(body), function(stack) return mean(stack) * chance(stack) end)
end
`;

const GAME_DATA = `-- Reads prototypes, however a mod spelled them.
local version = require("seed").version
${READERS}
return game_data
`;

const CHECK = `-- Stops the game from loading where the table does not fit it, and tells the player of lesser differences.
local game_data = require("game-data")
local seed = require("seed")

-- An update or a small mod touches a few recipes. Beyond this share it is another game.
local MOST_DIFFERING = 0.05
local MOST_LISTED = 8
local REMEDY = "Disable the mods that change recipes, or make a seed for them with: randomize --from-game"

local function stop(reason)
  error("\\n\\n" .. seed.name .. " has changed nothing, because " .. reason .. "\\n", 0)
end

local function listed(lines)
  local more = #lines > MOST_LISTED and "\\n  and " .. (#lines - MOST_LISTED) .. " more" or ""
  return "\\n  " .. table.concat(lines, "\\n  ", 1, math.min(#lines, MOST_LISTED)) .. more .. "\\n"
end

local function check_mods()
  for name in pairs(mods) do
    if name ~= seed.name and name:find("^random%-recipes%-.*" .. ("%x"):rep(8) .. "$") then
      stop("another seed is enabled too: " .. name .. ". Enable one seed at a time.")
    end
  end
  for _, name in ipairs(seed.incompatible) do
    if mods[name] then stop("it was made for a game without " .. name .. ".\\n" .. REMEDY) end
  end
end

local function close(a, b)
  return a and b and math.abs(a - b) <= 1e-4 * b
end

local function same(amounts, expected)
  for key, amount in pairs(amounts) do if not close(amount, expected[key]) then return false end end
  for key in pairs(expected) do if not amounts[key] then return false end end
  return true
end

local function missing_good(stacks, items)
  for _, stack in ipairs(stacks or {}) do
    if not (stack.type == "fluid" and (data.raw.fluid or {}) or items)[stack.name] then return stack.name end
  end
end

-- Says how the game's recipe differs from the expected one, and whether that keeps it from being rewritten.
local function difference(entry, items)
  local recipe, was, now = data.raw.recipe[entry.name], entry.was, entry.now
  if not recipe then return "is missing", now ~= nil end
  local good = now and (missing_good(now.ingredients, items) or missing_good(now.results, items))
  if good then return "needs " .. good .. ", which is missing", true end
  local body = game_data.body(recipe)
  if not same(game_data.given(body), was.results) then
    return "has other results", now ~= nil and not now.results
  end
  if not same(game_data.taken(body), was.ingredients) then return "has other ingredients" end
  if not close(tonumber(body.energy_required or 0.5), was.time) then return "has another crafting time" end
end

local function absent_mods()
  local absent = {}
  for _, name in ipairs(seed.mods) do if not mods[name] then absent[#absent + 1] = name end end
  return #absent > 0 and "It was made with these mods, which are not enabled:" .. listed(absent) or ""
end

-- Few players read the log, so the notice is also a tip that the game offers at once.
local function warn(differences)
  local notice = "The seed was applied, but these recipes are not the ones it was made for, so it may be unbalanced or impossible to finish:"
  log(seed.name .. ": " .. notice .. "\\n  " .. table.concat(differences, "\\n  "))
  local text = {"", notice}
  for index = 1, math.min(#differences, MOST_LISTED) do
    if #differences[index] < 200 then text[#text + 1] = "\\n" .. differences[index] end
  end
  text[#text + 1] = "\\n\\nThe log lists them all. " .. REMEDY
  data:extend({
    {type = "tips-and-tricks-item-category", name = seed.name, order = "0"},
    {
      type = "tips-and-tricks-item", name = seed.name, category = seed.name, is_title = true,
      starting_status = "suggested", localised_name = {"", "Random recipes: this game differs"}, localised_description = text,
    },
  })
end

return function(entries, items)
  check_mods()
  local obstacles, differences = {}, {}
  for _, entry in ipairs(entries) do
    local what, blocks = difference(entry, items)
    if what then table.insert(blocks and obstacles or differences, entry.name .. " " .. what) end
  end
  if #obstacles > 0 or #differences > MOST_DIFFERING * #entries then
    for _, line in ipairs(differences) do obstacles[#obstacles + 1] = line end
    stop("the game's recipes are not the ones it was made for:" .. listed(obstacles) .. absent_mods() .. REMEDY)
  end
  if #differences > 0 then warn(differences) end
end
`;

const REWRITE = `-- Gives a changed copy of a recipe. Mods share tables between recipes, so none is changed in place.
local game_data = require("game-data")

local CATALYST_KEYS = {"catalyst_amount", "ignored_by_stats", "ignored_by_productivity"}
local AMOUNT_KEYS = {"amount", "amount_min", "amount_max"}
local BODY_KEYS = {"ingredients", "results", "result", "result_count", "main_product", "energy_required"}

local function scale_catalysts(stack, batch, most)
  for _, key in ipairs(CATALYST_KEYS) do
    if tonumber(stack[key]) then stack[key] = math.min(stack[key] * batch, most) end
  end
end

-- A good that was there before keeps its temperatures and the like, and its order, which decides its fluid box.
local function new_ingredients(body, now)
  local wanted, ingredients = {}, {}
  for _, stack in ipairs(now.ingredients) do wanted[game_data.key(stack)] = stack.amount end
  for _, candidates in ipairs({game_data.stacks(body.ingredients), now.ingredients}) do
    for _, stack in ipairs(candidates) do
      local key = game_data.key(stack)
      if wanted[key] then
        stack.amount, wanted[key] = wanted[key], nil
        scale_catalysts(stack, now.batch or 1, stack.amount)
        ingredients[#ingredients + 1] = stack
      end
    end
  end
  return ingredients
end

local function batched_results(body, batch)
  local results = game_data.results(body)
  for _, stack in ipairs(results) do
    local extra = tonumber(stack.extra_count_fraction)
    local carried = extra and math.floor(extra * batch) or 0
    for _, key in ipairs(AMOUNT_KEYS) do
      local amount = tonumber(stack[key])
      if amount then stack[key] = (extra and math.floor(amount) or amount) * batch + carried end
    end
    if extra then stack.extra_count_fraction = extra * batch - carried end
    scale_catalysts(stack, batch, stack.type == "item" and 65535 or math.huge)
  end
  return results
end

return function(original, now)
  local recipe = table.deepcopy(original)
  local body = game_data.body(recipe)
  if now.ingredients then body.ingredients = new_ingredients(body, now) end
  if now.results or now.batch then
    body.results = now.results or batched_results(body, now.batch)
    body.result, body.result_count = nil, nil
  end
  if now.results and body.main_product ~= "" then body.main_product = nil end
  body.energy_required = now.time
  -- The seed was verified with the normal recipe, so the expensive one becomes the same.
  if body == recipe.normal and recipe.expensive then
    for _, key in ipairs(BODY_KEYS) do recipe.expensive[key] = table.deepcopy(body[key]) end
  end
  return recipe
end
`;

export const SCRIPTS: ReadonlyMap<string, string> = new Map([
  ["data-final-fixes.lua", MAIN],
  ["check.lua", CHECK],
  ["rewrite.lua", REWRITE],
  ["game-data.lua", GAME_DATA],
]);
