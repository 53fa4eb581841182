# yaml-language-server: $schema=../recipe-set.schema.json
#
# A game that is not Factorio: settlers build a lighthouse. It has machines, fuel, a fluid,
# science, a second place and levelled research, and gets tables and a report but no mod.
name: lighthouse

start:
  items: [kiln]

places:
  cove: { home: true }
  skerry:
    needs: { technology: sailing, good: boat }

resources:
  timber: 0.5
  stone: 1
  sand: 0.5
  flax: 0.8
  bog-iron: { price: 2, needs: { technology: smithing } }
  brine: { price: 0.01, fluid: true }
  quartz: { price: 6, manual: true }
  guano: { price: 1, places: [skerry] }

goods:
  timber: { fuel: firewood }
  charcoal: { fuel: firewood }

machines:
  kiln:
    categories: [firing]
    energy: { fuel: firewood }
    slots: 3
  vat:
    categories: [soaking]
    fluidInputs: 1
  desk:
    science: [sketch, chart]

recipes:
  plank: { ingredients: { timber: 2 } }
  peg: { ingredients: { timber: 1 }, results: { peg: 2 } }
  block: { ingredients: { stone: 2 } }
  twine: { ingredients: { flax: 1 } }
  charcoal: { category: firing, ingredients: { timber: 3 }, time: 4 }
  kiln: { ingredients: { block: 5, sand: 4 }, time: 3 }
  vat: { ingredients: { plank: 6, twine: 4 }, time: 2 }
  desk: { ingredients: { plank: 4, peg: 8 }, time: 2 }
  paper: { category: soaking, ingredients: { flax: 2, brine: 10 }, time: 2 }
  sketch: { ingredients: { paper: 1, charcoal: 1 }, time: 5 }

  iron:
    category: firing
    ingredients: { bog-iron: 2, charcoal: 1 }
    results: { iron: 1, slag: { chance: 20% } }
    time: 6
  nail: { ingredients: { iron: 1 }, results: { nail: 5 } }
  frame: { ingredients: { plank: 4, nail: 10 }, time: 2 }

  rope: { ingredients: { twine: 4 } }
  sail: { ingredients: { twine: 10, rope: 2 }, time: 4 }
  boat: { ingredients: { frame: 4, sail: 1, plank: 12 }, time: 12 }
  chart: { ingredients: { paper: 3, twine: 2, iron: 1 }, time: 8 }

  glass: { category: firing, ingredients: { sand: 6, charcoal: 1 }, time: 5 }
  lens: { ingredients: { glass: 3, quartz: 1 }, time: 8 }
  flare: { ingredients: { guano: 2, charcoal: 1, paper: 1 }, places: [skerry] }
  lantern: { ingredients: { lens: 2, iron: 4, glass: 4 }, time: 10 }
  lighthouse: { ingredients: { block: 80, frame: 10, lantern: 1, rope: 6 }, time: 60 }

technologies:
  smithing: { cost: 10, packs: [sketch], unlocks: [iron, nail, frame] }
  ropework: { cost: 10, packs: [sketch], unlocks: [rope, sail] }
  sailing:
    prerequisites: [smithing, ropework]
    cost: 30
    packs: [sketch]
    unlocks: [boat, chart, flare]
  optics:
    prerequisites: [sailing]
    cost: 40
    packs: [sketch, chart]
    unlocks: [glass, lens, lantern]
  beacon:
    prerequisites: [optics]
    cost: 100
    packs: { sketch: 2, chart: 1 }
    unlocks: [lighthouse]
  brightness:
    prerequisites: [beacon]
    formula: 2^L*50
    maxLevel: infinite
    packs: [chart]
  seamanship:
    prerequisites: [sailing]
    constant: 200
    packs: [chart]
