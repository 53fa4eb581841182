-- The goods that the most recipes have come to take. It must agree with the randomizer's own `staplesOf`.
local game_data = require("game-data")
local loaded = require("loaded")

local MOST_STAPLES = 5

local function new_uses(seed)
  local uses = {}
  for _, entry in ipairs(seed.entries) do
    if entry.was and entry.now and entry.now.ingredients then
      local before = game_data.amounts(entry.was.ingredients)
      for _, pair in ipairs(entry.now.ingredients) do
        if not before[pair[1]] then uses[pair[1]] = (uses[pair[1]] or 0) + 1 end
      end
    end
  end
  return uses
end

-- Gives stacks whose amount is the number of those recipes.
return function(seed)
  local staples, ids = {}, {}
  for key, count in pairs(new_uses(seed)) do
    if count > 1 then
      local stack = game_data.stack(key, count)
      -- Equals go by the name in the table, where a fluid has a prefix only if an item has its name too.
      ids[stack] = stack.type == "fluid" and loaded("item")[stack.name] and key or stack.name
      staples[#staples + 1] = stack
    end
  end
  table.sort(staples, function(a, b) return a.amount > b.amount or a.amount == b.amount and ids[a] < ids[b] end)
  return {table.unpack(staples, 1, math.min(#staples, MOST_STAPLES))}
end
