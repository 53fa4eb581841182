import { READERS } from "../released/scripts.js";

export const GAME_DATA = `-- Reads prototypes, however a mod spelled them.
local version = require("this-mod").version
${READERS}
game_data.chance = chance

function game_data.time(body)
  return tonumber(body.energy_required) or 0.5
end

function game_data.has_category(recipe, wanted)
  for _, list in ipairs({recipe.categories or {recipe.category or "crafting"}, recipe.additional_categories}) do
    for _, category in pairs(list) do if category == wanted then return true end end
  end
  return false
end

-- A seed lists goods as {"item/NAME", amount}. These give them by key, and as a prototype has them.
function game_data.amounts(list, times)
  local amounts = {}
  for _, pair in ipairs(list) do amounts[pair[1]] = pair[2] * (times or 1) end
  return amounts
end

function game_data.stack(key, amount)
  local kind, name = key:match("^(%a+)/(.*)$")
  return {type = kind, name = name, amount = amount}
end

function game_data.close(a, b)
  return math.abs(a - b) <= 1e-4 * b
end

-- Nil for the same amounts of the same goods, or else "goods" or "amounts".
function game_data.difference(found, expected)
  for key in pairs(found) do if not expected[key] then return "goods" end end
  for key in pairs(expected) do if not found[key] then return "goods" end end
  for key, amount in pairs(found) do if not game_data.close(amount, expected[key]) then return "amounts" end end
end

return game_data
`;
