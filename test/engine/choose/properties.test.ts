import { describe, expect, it } from "vitest";
import { analyse, roll } from "../../../src/engine/pipeline.js";
import type { Game } from "../../../src/model/game.js";
import { DEFAULT_SETTINGS, type Settings } from "../../../src/model/settings/settings.js";
import { abilities, validStates } from "../../support/player.js";
import { forRandomGames } from "../../support/random-games.js";
import { world } from "../../support/world.js";

const GAMES = 16;
/** With costs no object, only the logic stands between a recipe and a good that comes too late. */
const RECKLESS: Settings = {
  ...DEFAULT_SETTINGS,
  costTolerance: 0.9,
  mixTolerance: "free",
  complexityTolerance: "free",
  runTolerance: "free",
  placeTolerance: "free",
  shippingTolerance: "free",
  handTolerance: "free",
  bulkTolerance: "free",
  ingredients: "more",
  kinds: false,
  ties: false,
  uses: false,
};

function changes(original: Game, game: Game) {
  return [...game.recipes.values()].filter((recipe) => recipe !== original.recipes.get(recipe.name)).length;
}

/** Each recipe in words, whatever the order of its keys. */
function recipesOf({ recipes }: Game) {
  const stacks = (list: { good: string; amount: number }[]) => list.map((s) => `${s.amount} ${s.good}`).sort();
  return [...recipes.values()]
    .map((r) => `${r.name}: ${stacks(r.ingredients)} > ${stacks(r.results)} ${r.time}`)
    .sort();
}

function reversed(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(reversed).reverse();
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, inner]) => [key, reversed(inner)]);
  return Object.fromEntries(entries.reverse());
}

/** Every test meets the same games, so what several of them need is worked out once for each. */
function oncePerGame<T>(work: (original: Game) => T) {
  const known = new Map<string, T>();
  return (set: string) => {
    if (!known.has(set)) known.set(set, work(world(set)));
    return known.get(set) as T;
  };
}

const playedOut = oncePerGame((original) =>
  validStates(original).map((state) => ({ state, able: [...abilities(original, state)] })),
);
const firstRoll = oncePerGame((original) => {
  const analysis = analyse(original, DEFAULT_SETTINGS);
  return { analysis, ...roll(analysis, "1") };
});

describe("on random games", () => {
  it.each([
    ["default", DEFAULT_SETTINGS],
    ["reckless", RECKLESS],
  ])("%s settings lose nothing, in any state of research, way of play or place", (_, settings) => {
    let changed = 0;
    forRandomGames(GAMES, (fresh, set) => {
      const analysis = settings === DEFAULT_SETTINGS ? firstRoll(set).analysis : analyse(fresh, settings);
      for (const seed of ["1", "2"]) {
        const { original, game } =
          settings === DEFAULT_SETTINGS && seed === "1" ? firstRoll(set) : roll(analysis, seed);
        changed += changes(original, game);
        // Added prerequisites rule some states out, but never a technology.
        const allowed = playedOut(set).filter(({ state }) =>
          state.every((name) => game.technologies.get(name).prerequisites.every((earlier) => state.includes(earlier))),
        );
        if (allowed.length < playedOut(set).length)
          expect(new Set(validStates(game).flat())).toEqual(new Set(playedOut(set).flatMap(({ state }) => state)));
        for (const { state, able } of allowed) {
          const now = abilities(game, state);
          expect(
            able.filter((ability) => !now.has(ability)),
            `seed ${seed}, with [${state}]`,
          ).toEqual([]);
        }
      }
    });
    expect(changed).toBeGreaterThan(10 * GAMES);
  });

  it("settings that give up every other guarantee still let the game be finished", () => {
    const settings: Settings = { ...RECKLESS, reach: "order", imports: true, gathered: "anywhere", times: [0.5, 2] };
    let changed = 0;
    forRandomGames(GAMES, (original, set) => {
      const { game } = roll(analyse(original, settings), "1");
      changed += changes(original, game);
      const [{ state: end, able }] = playedOut(set).slice(-1);
      expect(validStates(game).at(-1)).toEqual(expect.arrayContaining(end));
      const now = abilities(game, end);
      const lost = able.filter((ability) => ability.startsWith("any ") && !now.has(ability));
      expect(lost).toEqual([]);
    });
    expect(changed).toBeGreaterThan(5 * GAMES);
  });

  it("a seed gives the same recipes again, whatever was rolled before it", () => {
    forRandomGames(GAMES / 2, (original, set) => {
      const analysis = analyse(original, DEFAULT_SETTINGS);
      roll(analysis, "another");
      expect(roll(analysis, "1").game).toEqual(firstRoll(set).game);
    });
  });

  it("the order of keys and lists decides nothing", () => {
    forRandomGames(GAMES, (_, set) => {
      const { places, ...rest } = JSON.parse(set);
      // The first place is home, so only there does order mean something.
      const backwards = world(JSON.stringify({ ...(reversed(rest) as object), places }));
      const { game } = roll(analyse(backwards, DEFAULT_SETTINGS), "1");
      expect(recipesOf(game)).toEqual(recipesOf(firstRoll(set).game));
    });
  });

  it("every recipe has a decision that agrees with what became of it, and the original is untouched", () => {
    forRandomGames(GAMES / 2, (_, set) => {
      const { original, game, decisions } = firstRoll(set);
      for (const [name, recipe] of original.recipes) {
        expect(decisions.get(name)?.kind === "stayed", name).toBe(game.recipes.get(name) === recipe);
      }
      expect(decisions.size).toBe(original.recipes.size);
      expect(original).toEqual(world(set));
    });
  });
});
