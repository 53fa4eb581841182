/** Two planets. Alloy takes the moon's crystal, and only the moon's forge casts gears. */
export const WORKS = `
name: works
places:
  earth: { home: true }
  moon: { needs: [{ technology: flight }] }
resources:
  ore: 1
  oil: { fluid: true }
  wood: { manual: true }
  crystal: { places: [moon] }
goods:
  gas: { fluid: true }
  tar: { fluid: true }
  belt: { belt: 10 }
  quick-belt: { belt: 20 }
  chip: { module: { productivity: 10%, speed: -25% } }
  seed: {}
machines:
  oven: { categories: [smelting] }
  slow: { categories: [crafting, chemistry], speed: 0.5, fluidInputs: 1, fluidOutputs: 2 }
  fast: { categories: [crafting], speed: 2, moduleSlots: 2 }
  forge: { categories: [casting], productivity: 50%, places: [moon] }
start: { items: [oven, seed] }
recipes:
  plate: { ingredients: { ore: 1 }, time: 3, category: smelting }
  gear: { ingredients: { plate: 2 }, time: 1, productive: true, mostProductivity: 25% }
  cast-gear: { ingredients: { ore: 2 }, results: { gear: 1 }, time: 1, category: casting }
  crate: { ingredients: { wood: 2, plate: 1 } }
  alloy: { ingredients: { crystal: 2, gear: 1 }, places: [earth] }
  refining: { ingredients: { oil: 10 }, results: { gas: 4, tar: 2 }, time: 6, category: chemistry }
  breeding: { ingredients: { seed: 4, ore: 1 }, results: { seed: { amount: 5, unboosted: 4 } }, productive: true }
  belt: { ingredients: { gear: 1 } }
  quick-belt: { ingredients: { belt: 2 } }
  chip: { ingredients: { gear: 1 } }
  slow: { ingredients: { gear: 1 } }
  fast: { ingredients: { gear: 2 } }
  forge: { ingredients: { crystal: 1 } }
technologies:
  automation: { cost: 1, unlocks: [slow] }
  speed: { cost: 1, prerequisites: [automation], unlocks: [fast, quick-belt] }
  chips: { cost: 1, prerequisites: [speed], unlocks: [chip] }
  thrift: { cost: 1, prerequisites: [chips], productivity: { gear: 10% } }
  flight: { cost: 1, prerequisites: [automation], unlocks: [forge, cast-gear, alloy] }
`;
