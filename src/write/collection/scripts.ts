/** Chooses the seed, from the number and the enabled mods or from the pasted text. */
export const MAIN = String.raw`-- Applies the seed that the startup settings choose. No other seed's file is opened.
local apply = require("apply")
local collection = require("collection")
local read_text = require("text")
local tell = require("tell")
local this_mod = require("this-mod")

local RESET = "To get back to the settings, tick Reset mod settings in this window and restart."

-- Why a seed for these mods does not fit the enabled ones, if it does not.
local function misfit(made_for)
  for _, name in ipairs(made_for.mods) do
    if this_mod.official[name] and not mods[name] then return "needs " .. name .. ", which is not enabled" end
  end
  for _, name in ipairs(made_for.incompatible) do
    if mods[name] then return "is for a game without " .. tell.plain(name) end
  end
end

-- Of the sets that fit, the one whose mods are most nearly the enabled ones.
local function fitting_set()
  local best, best_score, reasons = nil, -math.huge, {}
  for index, set in ipairs(collection.sets) do
    local reason, score = misfit(set), 0
    for _, name in ipairs(set.mods) do score = score + (mods[name] and 1 or -1) end
    if reason then reasons[#reasons + 1] = "\n  " .. tell.plain(set.name) .. " " .. reason
    elseif score > best_score then best, best_score = index, score end
  end
  return best or tell.stop("it has no seeds for the enabled mods:" .. table.concat(reasons)
    .. "\nChange the mods, or paste the text that this writes: randomize --from-game")
end

local function numbered_seed(number)
  local index = fitting_set()
  if not (number >= 1 and number <= collection.count and number % 1 == 0) then
    tell.stop("it has the seeds 1 to " .. collection.count .. ", and no seed " .. number .. ". Update the mod.\n" .. RESET)
  end
  local seed, fault = read_text(require("seeds/" .. index .. "-" .. number))
  return seed or tell.stop("its own copy of seed " .. number .. " " .. fault .. ". Download the mod again.")
end

local function pasted_seed(text)
  local seed, fault = read_text(text)
  if not seed then tell.stop("the pasted text " .. fault .. ".\nCopy it again, whole. " .. RESET) end
  if seed.version ~= this_mod.version then
    tell.stop("the pasted text is for Factorio " .. tell.plain(seed.version) .. ", and this is " .. this_mod.version
      .. ".\nrandomize port carries its seed over. " .. RESET)
  end
  local reason = misfit(seed)
  if reason then tell.stop("the pasted seed " .. reason .. ".\n" .. RESET) end
  return seed
end

local text = settings.startup[this_mod.name .. "-text"].value
local number = settings.startup[this_mod.name .. "-seed"].value

local function apply_chosen()
  local seed = text:find("%S") and pasted_seed(text) or numbered_seed(number)
  seed.remedy = "To fit the seed to this game, paste the text that this writes: randomize port TABLE --from-game"
  apply(seed)
  log(("%s: seed %s of %s, hash: %s"):format(this_mod.name, tell.plain(seed.seed), tell.plain(seed.set), tell.plain(seed.hash)))
end

tell.refuse_second_seed()
if number ~= 1 or text:find("%S") then return apply_chosen() end

-- With the settings as they come, the game must reach its menu, since that is where a text for other mods is pasted.
local is_applied, failure = pcall(apply_chosen)
if is_applied then return end
if not tostring(failure):find(tell.STOPPED, 1, true) then error(failure, 0) end
local lines = {}
for line in failure:gmatch("[^\n]+") do lines[#lines + 1] = line end
log(table.concat(lines, "\n"))
tell.tip("no seed is in play", {lines}, true)
`;
