export const TOOLTIP = String.raw`-- Adds what a recipe took before to its description.
local game_data = require("game-data")

-- The game refuses a localised string with a longer part, more parts or deeper nesting.
local LONGEST_PART = 200
local MOST_PARTS = 20
local DEEPEST = 19

local function depth(text)
  if type(text) ~= "table" then return 0 end
  local inner = 0
  for _, part in pairs(text) do inner = math.max(inner, depth(part)) end
  return inner + 1
end

local function add_goods(words, stacks, amounts)
  for _, stack in ipairs(stacks) do
    local key = game_data.key(stack)
    if amounts[key] then
      local icon = " [" .. stack.type .. "=" .. stack.name .. "]"
      local fits = not stack.name:find("[%[%]]") and #icon < LONGEST_PART - 20
      words[#words + 1] = ("  %g"):format(amounts[key]) .. (fits and icon or " ?")
      amounts[key] = nil
    end
  end
end

local function words_for(body, now)
  local words = {}
  add_goods(words, game_data.stacks(body.ingredients), game_data.taken(body))
  if now.batch then
    words[#words + 1] = "  ->"
    add_goods(words, game_data.results(body), game_data.given(body))
  end
  if not game_data.close(game_data.time(body), now.time) then words[#words + 1] = ("  (%g s)"):format(game_data.time(body)) end
  return words
end

return function(recipe, original, now)
  -- The recipe's own description stays. One in a locale file has this key, and may not exist.
  local key = "recipe-description." .. recipe.name
  local own = recipe.localised_description or #key <= LONGEST_PART and {key} or ""
  local lead = own == "" and "" or {"?", {"", own, "\n"}, ""}
  if depth(lead) >= DEEPEST then return end
  local text = {"", lead, {"random-recipes.before"}, ""}
  for _, word in ipairs(words_for(game_data.body(original), now)) do
    if #text[#text] + #word <= LONGEST_PART then text[#text] = text[#text] .. word
    elseif #text < MOST_PARTS then text[#text + 1] = word
    else
      text[#text + 1] = "  ..."
      break
    end
  end
  recipe.localised_description = text
end
`;
