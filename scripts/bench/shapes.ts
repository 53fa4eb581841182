/** Games that are large in one way each. An overhaul is wide and shallow, and hides what grows with depth. */
import { generateSet } from "./generate.js";

export interface Series {
  /** In recipes. The last is ten times an earlier one. */
  sizes: number[];
  /** A recipe set of about that many recipes, ready for `JSON.stringify`. */
  generate: (recipes: number) => object;
}

export const SERIES = {
  overhaul: { sizes: [1000, 3000, 10_000, 30_000], generate: generateSet },
  chain: { sizes: [500, 5000], generate: chain },
  loop: { sizes: [300, 3000], generate: loop },
  places: { sizes: [200, 2000], generate: places },
} satisfies Record<string, Series>;

export type SeriesName = keyof typeof SERIES;

const ORES = ["iron", "copper", "stone"];
const RESOURCES = Object.fromEntries(ORES.map((ore) => [ore, 1]));
const RECIPES_PER_PLACE = 10;

type Section = Record<string, object>;

/** Each link takes the one before and an ore, so the last has every recipe on its route, at a cost that stays modest. */
function links(count: number): Section {
  const recipes: Section = {};
  for (let link = 1; link <= count; link++) {
    recipes[`link-${link}`] = { ingredients: { [`link-${link - 1}`]: 1, [ORES[link % ORES.length]]: 1 + (link % 2) } };
  }
  return recipes;
}

function chain(size: number): object {
  const recipes = { "link-0": { ingredients: { iron: 2 } }, ...links(size - 1) };
  return { name: `chain-${size}`, resources: RESOURCES, recipes };
}

/** The chain closed on itself: its end gives back the first link, which only hands can otherwise supply. */
function loop(size: number): object {
  const harvest = { ingredients: { [`link-${size - 1}`]: 1 }, results: { "link-0": 1, crop: 1 } };
  const resources = { ...RESOURCES, "link-0": { manual: true } };
  return { name: `loop-${size}`, resources, recipes: { ...links(size - 1), harvest } };
}

/** Each place has an ore and recipes of its own, which end in an export. Research opens them as a binary tree, and each imports from its parent. */
function places(size: number): object {
  const [resources, recipes, technologies, all]: Section[] = [{}, {}, {}, { home: { home: true } }];
  for (let index = 1; index <= Math.ceil(size / RECIPES_PER_PLACE); index++) {
    const [place, ore, parent] = [`planet-${index}`, `ore-${index}`, index >> 1];
    const unlocks = Array.from({ length: RECIPES_PER_PLACE }, (_, step) => `part-${index}-${step}`);
    const imported = parent > 0 ? `part-${parent}-${RECIPES_PER_PLACE - 1}` : "iron";
    unlocks.forEach((name, step) => {
      const other = step === RECIPES_PER_PLACE - 1 ? imported : ORES[step % ORES.length];
      const ingredients = { [ore]: 1 + (step % 3), [other]: 1, ...(step > 0 && { [unlocks[step - 1]]: 1 }) };
      recipes[name] = { ingredients, places: [place] };
    });
    all[place] = { needs: { technology: `voyage-${index}` } };
    resources[ore] = { places: [place] };
    technologies[`voyage-${index}`] = { prerequisites: parent > 0 ? [`voyage-${parent}`] : [], unlocks };
  }
  return {
    name: `places-${size}`,
    rocketLift: 1_000_000,
    places: all,
    resources: { ...RESOURCES, ...resources },
    recipes,
    technologies,
  };
}
