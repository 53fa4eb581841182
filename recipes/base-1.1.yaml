format: 3
name: base-1.1
factorio: "1.1"
patch: 1.1.110
handCategories: [ crafting ]
start:
  machines: [ burner-mining-drill, stone-furnace ]
places:
  nauvis:
    home: true
    sunlight: 0.7
sources:
  boil-in-boiler:
    kind: converted
    ingredients: { water: 1 }
    results: { steam: { amount: 1, temperature: 165 } }
    time: 0.016666666666666666
    machines: [ boiler ]
  boil-in-heat-exchanger:
    kind: converted
    ingredients: { water: 1 }
    results: { steam: { amount: 1, temperature: 500 } }
    time: 0.0097
    machines: [ heat-exchanger ]
  burn-uranium-fuel-cell:
    kind: converted
    ingredients: { uranium-fuel-cell: 1 }
    results: { used-up-uranium-fuel-cell: 1 }
    machines: [ nuclear-reactor ]
  gather-dead-dry-hairy-tree:
    kind: gathered
    results: { wood: 2 }
  gather-fish:
    kind: gathered
    results: { raw-fish: 5 }
  gather-rock-big:
    kind: gathered
    results: [ { good: stone, amount: 20 }, { good: stone, amount: 17 } ]
  gather-rock-huge:
    kind: gathered
    results: [ { good: stone, amount: 37 }, { good: coal, amount: 37 }, { good: stone, amount: 37.5 } ]
  launch-satellite:
    kind: converted
    ingredients: { satellite: 1, rocket-part: 100 }
    results: { space-science-pack: 1000 }
    machines: [ rocket-silo ]
  launch-space-science-pack:
    kind: converted
    ingredients: { space-science-pack: 1, rocket-part: 100 }
    results: { raw-fish: 1 }
    machines: [ rocket-silo ]
  mine-coal:
    kind: mined
    results: { coal: 1 }
    time: 1
    automatedBy: [ burner-mining-drill, electric-mining-drill ]
  mine-copper-ore:
    kind: mined
    results: { copper-ore: 1 }
    time: 1
    automatedBy: [ burner-mining-drill, electric-mining-drill ]
  mine-crude-oil:
    kind: mined
    results: { crude-oil: 10 }
    time: 1
    machines: [ pumpjack ]
  mine-iron-ore:
    kind: mined
    results: { iron-ore: 1 }
    time: 1
    automatedBy: [ burner-mining-drill, electric-mining-drill ]
  mine-stone:
    kind: mined
    results: { stone: 1 }
    time: 1
    automatedBy: [ burner-mining-drill, electric-mining-drill ]
  mine-uranium-ore:
    kind: mined
    ingredients: { sulfuric-acid: 1 }
    results: { uranium-ore: 1 }
    time: 2
    machines: [ electric-mining-drill ]
  pump-water:
    kind: pumped
    results: { water: 1 }
    time: 1
    machines: [ offshore-pump ]
machines:
  assembling-machine-1:
    categories: [ advanced-crafting, basic-crafting, crafting ]
    energy: power
    drain: 2.5
    speed: 0.5
    usage: 75
  assembling-machine-2:
    categories: [ advanced-crafting, basic-crafting, crafting, crafting-with-fluid ]
    energy: power
    fluidInputs: 1
    fluidOutputs: 1
    drain: 5
    moduleSlots: 2
    speed: 0.75
    usage: 150
  assembling-machine-3:
    categories: [ advanced-crafting, basic-crafting, crafting, crafting-with-fluid ]
    energy: power
    fluidInputs: 1
    fluidOutputs: 1
    drain: 12.5
    moduleSlots: 4
    speed: 1.25
    usage: 375
  boiler:
    energy: { fuel: [ chemical ] }
    usage: 1800
  burner-generator:
    energy: { fuel: [ chemical ] }
    output: 1000
    provides: power
    usage: 2000
  burner-mining-drill:
    energy: { fuel: [ chemical ] }
    sourceSpeed: 0.25
    usage: 150
  centrifuge:
    categories: [ centrifuging ]
    energy: power
    drain: 11.666666666666666
    moduleSlots: 2
    usage: 350
  chemical-plant:
    categories: [ chemistry ]
    energy: power
    fluidInputs: 2
    fluidOutputs: 2
    drain: 7
    moduleSlots: 3
    usage: 210
  electric-energy-interface:
    output: 500000000
    provides: power
  electric-furnace:
    categories: [ smelting ]
    energy: power
    drain: 6
    furnace: true
    moduleSlots: 2
    resultSlots: 1
    slots: 1
    speed: 2
    usage: 180
  electric-mining-drill:
    energy: power
    moduleSlots: 3
    sourceSpeed: 0.5
    usage: 90
  heat-exchanger:
    energy: heat
    usage: 10000
  lab:
    energy: power
    moduleSlots: 2
    science: [ automation-science-pack, chemical-science-pack, logistic-science-pack, military-science-pack, production-science-pack, space-science-pack, utility-science-pack ]
    usage: 60
  nuclear-reactor:
    energy: { fuel: [ nuclear ] }
    output: 40000
    provides: heat
    usage: 40000
  offshore-pump:
    sourceSpeed: 1200
  oil-refinery:
    categories: [ oil-processing ]
    energy: power
    fluidInputs: 2
    fluidOutputs: 3
    drain: 14
    moduleSlots: 3
    usage: 420
  pumpjack:
    energy: power
    moduleSlots: 2
    sourceSpeed: 1
    usage: 90
  rocket-silo:
    categories: [ rocket-building ]
    energy: power
    drain: 8.333333333333334
    fixedRecipe: rocket-part
    moduleSlots: 4
    rocketParts: 100
    usage: 250
  solar-panel:
    output: 60
    provides: power
    solar: true
  steam-engine:
    energy: { fluids: { steam: { amount: 1, minTemperature: 100 } } }
    output: 900
    provides: power
    ratedTemperature: 165
    usage: 900
  steam-turbine:
    energy: { fluids: { steam: { amount: 1, minTemperature: 100 } } }
    output: 5820
    provides: power
    ratedTemperature: 500
    usage: 5820
  steel-furnace:
    categories: [ smelting ]
    energy: { fuel: [ chemical ] }
    furnace: true
    resultSlots: 1
    slots: 1
    speed: 2
    usage: 90
  stone-furnace:
    categories: [ smelting ]
    energy: { fuel: [ chemical ] }
    furnace: true
    resultSlots: 1
    slots: 1
    usage: 90
recipes:
  accumulator:
    ingredients: { iron-plate: 2, battery: 5 }
    time: 10
  advanced-circuit:
    ingredients: { electronic-circuit: 2, plastic-bar: 2, copper-cable: 4 }
    time: 6
    productive: true
  advanced-oil-processing:
    ingredients: { water: 50, crude-oil: 100 }
    results: { heavy-oil: 25, light-oil: 45, petroleum-gas: 55 }
    time: 5
    category: oil-processing
    productive: true
  arithmetic-combinator:
    ingredients: { copper-cable: 5, electronic-circuit: 5 }
  artillery-shell:
    ingredients: { explosive-cannon-shell: 4, radar: 1, explosives: 8 }
    time: 15
  artillery-targeting-remote:
    ingredients: { processing-unit: 1, radar: 1 }
  artillery-turret:
    ingredients: { steel-plate: 60, concrete: 60, iron-gear-wheel: 40, advanced-circuit: 20 }
    time: 40
  artillery-wagon:
    ingredients: { engine-unit: 64, iron-gear-wheel: 10, steel-plate: 40, pipe: 16, advanced-circuit: 20 }
    time: 4
  assembling-machine-1:
    ingredients: { electronic-circuit: 3, iron-gear-wheel: 5, iron-plate: 9 }
  assembling-machine-2:
    ingredients: { steel-plate: 2, electronic-circuit: 3, iron-gear-wheel: 5, assembling-machine-1: 1 }
  assembling-machine-3:
    ingredients: { speed-module: 4, assembling-machine-2: 2 }
  atomic-bomb:
    ingredients: { rocket-control-unit: 10, explosives: 10, uranium-235: 30 }
    time: 50
  automation-science-pack:
    ingredients: { copper-plate: 1, iron-gear-wheel: 1 }
    time: 5
    productive: true
  basic-oil-processing:
    ingredients: { crude-oil: { amount: 100, box: 2 } }
    results: { petroleum-gas: 45 }
    time: 5
    category: oil-processing
    productive: true
  battery:
    ingredients: { sulfuric-acid: 20, iron-plate: 1, copper-plate: 1 }
    time: 4
    category: chemistry
    productive: true
  battery-equipment:
    ingredients: { battery: 5, steel-plate: 10 }
    time: 10
  battery-mk2-equipment:
    ingredients: { battery-equipment: 10, processing-unit: 15, low-density-structure: 5 }
    time: 10
  beacon:
    ingredients: { electronic-circuit: 20, advanced-circuit: 20, steel-plate: 10, copper-cable: 10 }
    time: 15
  belt-immunity-equipment:
    ingredients: { advanced-circuit: 5, steel-plate: 10 }
    time: 10
  big-electric-pole:
    ingredients: { iron-stick: 8, steel-plate: 5, copper-plate: 5 }
  boiler:
    ingredients: { stone-furnace: 1, pipe: 4 }
  burner-inserter:
    ingredients: { iron-plate: 1, iron-gear-wheel: 1 }
  burner-mining-drill:
    ingredients: { iron-gear-wheel: 3, stone-furnace: 1, iron-plate: 3 }
    time: 2
  cannon-shell:
    ingredients: { steel-plate: 2, plastic-bar: 2, explosives: 1 }
    time: 8
  car:
    ingredients: { engine-unit: 8, iron-plate: 20, steel-plate: 5 }
    time: 2
  cargo-wagon:
    ingredients: { iron-gear-wheel: 10, iron-plate: 20, steel-plate: 20 }
    time: 1
  centrifuge:
    ingredients: { concrete: 100, steel-plate: 50, advanced-circuit: 100, iron-gear-wheel: 100 }
    time: 4
  chemical-plant:
    ingredients: { steel-plate: 5, iron-gear-wheel: 5, electronic-circuit: 5, pipe: 5 }
    time: 5
  chemical-science-pack:
    ingredients: { engine-unit: 2, advanced-circuit: 3, sulfur: 1 }
    results: { chemical-science-pack: 2 }
    time: 24
    productive: true
  cliff-explosives:
    ingredients: { explosives: 10, grenade: 1, empty-barrel: 1 }
    time: 8
  cluster-grenade:
    ingredients: { grenade: 7, explosives: 5, steel-plate: 5 }
    time: 8
  coal-liquefaction:
    ingredients: { coal: 10, heavy-oil: 25, steam: 50 }
    results: { heavy-oil: { amount: 90, unboosted: 25 }, light-oil: 20, petroleum-gas: 10 }
    time: 5
    category: oil-processing
    productive: true
  combat-shotgun:
    ingredients: { steel-plate: 15, iron-gear-wheel: 5, copper-plate: 10, wood: 10 }
    time: 10
  concrete:
    ingredients: { stone-brick: 5, iron-ore: 1, water: 100 }
    results: { concrete: 10 }
    time: 10
    category: crafting-with-fluid
  constant-combinator:
    ingredients: { copper-cable: 5, electronic-circuit: 2 }
  construction-robot:
    ingredients: { flying-robot-frame: 1, electronic-circuit: 2 }
  copper-cable:
    ingredients: { copper-plate: 1 }
    results: { copper-cable: 2 }
    productive: true
  copper-plate:
    ingredients: { copper-ore: 1 }
    time: 3.2
    category: smelting
    productive: true
  decider-combinator:
    ingredients: { copper-cable: 5, electronic-circuit: 5 }
  defender-capsule:
    ingredients: { piercing-rounds-magazine: 3, electronic-circuit: 3, iron-gear-wheel: 3 }
    time: 8
  destroyer-capsule:
    ingredients: { distractor-capsule: 4, speed-module: 1 }
    time: 15
  discharge-defense-equipment:
    ingredients: { processing-unit: 5, steel-plate: 20, laser-turret: 10 }
    time: 10
  discharge-defense-remote:
    ingredients: { electronic-circuit: 1 }
  distractor-capsule:
    ingredients: { defender-capsule: 4, advanced-circuit: 3 }
    time: 15
  effectivity-module:
    ingredients: { advanced-circuit: 5, electronic-circuit: 5 }
    time: 15
  effectivity-module-2:
    ingredients: { effectivity-module: 4, advanced-circuit: 5, processing-unit: 5 }
    time: 30
  effectivity-module-3:
    ingredients: { effectivity-module-2: 5, advanced-circuit: 5, processing-unit: 5 }
    time: 60
  electric-energy-interface:
    ingredients: { iron-plate: 2, electronic-circuit: 5 }
    open: false
  electric-engine-unit:
    ingredients: { engine-unit: 1, lubricant: 15, electronic-circuit: 2 }
    time: 10
    category: crafting-with-fluid
    productive: true
  electric-furnace:
    ingredients: { steel-plate: 10, advanced-circuit: 5, stone-brick: 10 }
    time: 5
  electric-mining-drill:
    ingredients: { electronic-circuit: 3, iron-gear-wheel: 5, iron-plate: 10 }
    time: 2
  electronic-circuit:
    ingredients: { iron-plate: 1, copper-cable: 3 }
    productive: true
  empty-barrel:
    ingredients: { steel-plate: 1 }
    time: 1
    productive: true
  empty-crude-oil-barrel:
    ingredients: { crude-oil-barrel: 1 }
    results: { crude-oil: { amount: 50, unboosted: 50 }, empty-barrel: { amount: 1, unboosted: 1 } }
    time: 0.2
    category: crafting-with-fluid
  empty-heavy-oil-barrel:
    ingredients: { heavy-oil-barrel: 1 }
    results: { heavy-oil: { amount: 50, unboosted: 50 }, empty-barrel: { amount: 1, unboosted: 1 } }
    time: 0.2
    category: crafting-with-fluid
  empty-light-oil-barrel:
    ingredients: { light-oil-barrel: 1 }
    results: { light-oil: { amount: 50, unboosted: 50 }, empty-barrel: { amount: 1, unboosted: 1 } }
    time: 0.2
    category: crafting-with-fluid
  empty-lubricant-barrel:
    ingredients: { lubricant-barrel: 1 }
    results: { lubricant: { amount: 50, unboosted: 50 }, empty-barrel: { amount: 1, unboosted: 1 } }
    time: 0.2
    category: crafting-with-fluid
  empty-petroleum-gas-barrel:
    ingredients: { petroleum-gas-barrel: 1 }
    results: { petroleum-gas: { amount: 50, unboosted: 50 }, empty-barrel: { amount: 1, unboosted: 1 } }
    time: 0.2
    category: crafting-with-fluid
  empty-sulfuric-acid-barrel:
    ingredients: { sulfuric-acid-barrel: 1 }
    results: { sulfuric-acid: { amount: 50, unboosted: 50 }, empty-barrel: { amount: 1, unboosted: 1 } }
    time: 0.2
    category: crafting-with-fluid
  empty-water-barrel:
    ingredients: { water-barrel: 1 }
    results: { water: { amount: 50, unboosted: 50 }, empty-barrel: { amount: 1, unboosted: 1 } }
    time: 0.2
    category: crafting-with-fluid
  energy-shield-equipment:
    ingredients: { advanced-circuit: 5, steel-plate: 10 }
    time: 10
  energy-shield-mk2-equipment:
    ingredients: { energy-shield-equipment: 10, processing-unit: 5, low-density-structure: 5 }
    time: 10
  engine-unit:
    ingredients: { steel-plate: 1, iron-gear-wheel: 1, pipe: 2 }
    time: 10
    category: advanced-crafting
    productive: true
  exoskeleton-equipment:
    ingredients: { processing-unit: 10, electric-engine-unit: 30, steel-plate: 20 }
    time: 10
  explosive-cannon-shell:
    ingredients: { steel-plate: 2, plastic-bar: 2, explosives: 2 }
    time: 8
  explosive-rocket:
    ingredients: { rocket: 1, explosives: 2 }
    time: 8
  explosive-uranium-cannon-shell:
    ingredients: { explosive-cannon-shell: 1, uranium-238: 1 }
    time: 12
  explosives:
    ingredients: { sulfur: 1, coal: 1, water: 10 }
    results: { explosives: 2 }
    time: 4
    category: chemistry
    productive: true
  express-loader:
    ingredients: { express-transport-belt: 5, fast-loader: 1 }
    time: 10
    open: false
    hidden: true
  express-splitter:
    ingredients: { fast-splitter: 1, iron-gear-wheel: 10, advanced-circuit: 10, lubricant: 80 }
    time: 2
    category: crafting-with-fluid
  express-transport-belt:
    ingredients: { iron-gear-wheel: 10, fast-transport-belt: 1, lubricant: 20 }
    category: crafting-with-fluid
  express-underground-belt:
    ingredients: { iron-gear-wheel: 80, fast-underground-belt: 2, lubricant: 40 }
    results: { express-underground-belt: 2 }
    time: 2
    category: crafting-with-fluid
  fast-inserter:
    ingredients: { electronic-circuit: 2, iron-plate: 2, inserter: 1 }
  fast-loader:
    ingredients: { fast-transport-belt: 5, loader: 1 }
    time: 3
    open: false
    hidden: true
  fast-splitter:
    ingredients: { splitter: 1, iron-gear-wheel: 10, electronic-circuit: 10 }
    time: 2
  fast-transport-belt:
    ingredients: { iron-gear-wheel: 5, transport-belt: 1 }
  fast-underground-belt:
    ingredients: { iron-gear-wheel: 40, underground-belt: 2 }
    results: { fast-underground-belt: 2 }
    time: 2
  fill-crude-oil-barrel:
    ingredients: { crude-oil: 50, empty-barrel: 1 }
    results: { crude-oil-barrel: { amount: 1, unboosted: 1 } }
    time: 0.2
    category: crafting-with-fluid
  fill-heavy-oil-barrel:
    ingredients: { heavy-oil: 50, empty-barrel: 1 }
    results: { heavy-oil-barrel: { amount: 1, unboosted: 1 } }
    time: 0.2
    category: crafting-with-fluid
  fill-light-oil-barrel:
    ingredients: { light-oil: 50, empty-barrel: 1 }
    results: { light-oil-barrel: { amount: 1, unboosted: 1 } }
    time: 0.2
    category: crafting-with-fluid
  fill-lubricant-barrel:
    ingredients: { lubricant: 50, empty-barrel: 1 }
    results: { lubricant-barrel: { amount: 1, unboosted: 1 } }
    time: 0.2
    category: crafting-with-fluid
  fill-petroleum-gas-barrel:
    ingredients: { petroleum-gas: 50, empty-barrel: 1 }
    results: { petroleum-gas-barrel: { amount: 1, unboosted: 1 } }
    time: 0.2
    category: crafting-with-fluid
  fill-sulfuric-acid-barrel:
    ingredients: { sulfuric-acid: 50, empty-barrel: 1 }
    results: { sulfuric-acid-barrel: { amount: 1, unboosted: 1 } }
    time: 0.2
    category: crafting-with-fluid
  fill-water-barrel:
    ingredients: { water: 50, empty-barrel: 1 }
    results: { water-barrel: { amount: 1, unboosted: 1 } }
    time: 0.2
    category: crafting-with-fluid
  filter-inserter:
    ingredients: { fast-inserter: 1, electronic-circuit: 4 }
  firearm-magazine:
    ingredients: { iron-plate: 4 }
    time: 1
  flamethrower:
    ingredients: { steel-plate: 5, iron-gear-wheel: 10 }
    time: 10
  flamethrower-ammo:
    ingredients: { steel-plate: 5, crude-oil: 100 }
    time: 6
    category: chemistry
  flamethrower-turret:
    ingredients: { steel-plate: 30, iron-gear-wheel: 15, pipe: 10, engine-unit: 5 }
    time: 20
  fluid-wagon:
    ingredients: { iron-gear-wheel: 10, steel-plate: 16, pipe: 8, storage-tank: 1 }
    time: 1.5
  flying-robot-frame:
    ingredients: { electric-engine-unit: 1, battery: 2, steel-plate: 1, electronic-circuit: 3 }
    time: 20
    productive: true
  fusion-reactor-equipment:
    ingredients: { processing-unit: 200, low-density-structure: 50 }
    time: 10
  gate:
    ingredients: { stone-wall: 1, steel-plate: 2, electronic-circuit: 2 }
  green-wire:
    ingredients: { electronic-circuit: 1, copper-cable: 1 }
  grenade:
    ingredients: { iron-plate: 5, coal: 10 }
    time: 8
  gun-turret:
    ingredients: { iron-gear-wheel: 10, copper-plate: 10, iron-plate: 20 }
    time: 8
  hazard-concrete:
    ingredients: { concrete: 10 }
    results: { hazard-concrete: 10 }
    time: 0.25
  heat-exchanger:
    ingredients: { steel-plate: 10, copper-plate: 100, pipe: 10 }
    time: 3
  heat-pipe:
    ingredients: { steel-plate: 10, copper-plate: 20 }
    time: 1
  heavy-armor:
    ingredients: { copper-plate: 100, steel-plate: 50 }
    time: 8
  heavy-oil-cracking:
    ingredients: { water: 30, heavy-oil: 40 }
    results: { light-oil: 30 }
    time: 2
    category: chemistry
    productive: true
  inserter:
    ingredients: { electronic-circuit: 1, iron-gear-wheel: 1, iron-plate: 1 }
  iron-chest:
    ingredients: { iron-plate: 8 }
  iron-gear-wheel:
    ingredients: { iron-plate: 2 }
    productive: true
  iron-plate:
    ingredients: { iron-ore: 1 }
    time: 3.2
    category: smelting
    productive: true
  iron-stick:
    ingredients: { iron-plate: 1 }
    results: { iron-stick: 2 }
    productive: true
  kovarex-enrichment-process:
    ingredients: { uranium-235: 40, uranium-238: 5 }
    results: { uranium-235: { amount: 41, unboosted: 40 }, uranium-238: { amount: 2, unboosted: 2 } }
    time: 60
    category: centrifuging
    productive: true
  lab:
    ingredients: { electronic-circuit: 10, iron-gear-wheel: 10, transport-belt: 4 }
    time: 2
  land-mine:
    ingredients: { steel-plate: 1, explosives: 2 }
    results: { land-mine: 4 }
    time: 5
  landfill:
    ingredients: { stone: 20 }
  laser-turret:
    ingredients: { steel-plate: 20, electronic-circuit: 20, battery: 12 }
    time: 20
  light-armor:
    ingredients: { iron-plate: 40 }
    time: 3
  light-oil-cracking:
    ingredients: { water: 30, light-oil: 30 }
    results: { petroleum-gas: 20 }
    time: 2
    category: chemistry
    productive: true
  loader:
    ingredients: { inserter: 5, electronic-circuit: 5, iron-gear-wheel: 5, iron-plate: 5, transport-belt: 5 }
    time: 1
    open: false
    hidden: true
  locomotive:
    ingredients: { engine-unit: 20, electronic-circuit: 10, steel-plate: 30 }
    time: 4
  logistic-chest-active-provider:
    ingredients: { steel-chest: 1, electronic-circuit: 3, advanced-circuit: 1 }
  logistic-chest-buffer:
    ingredients: { steel-chest: 1, electronic-circuit: 3, advanced-circuit: 1 }
  logistic-chest-passive-provider:
    ingredients: { steel-chest: 1, electronic-circuit: 3, advanced-circuit: 1 }
  logistic-chest-requester:
    ingredients: { steel-chest: 1, electronic-circuit: 3, advanced-circuit: 1 }
  logistic-chest-storage:
    ingredients: { steel-chest: 1, electronic-circuit: 3, advanced-circuit: 1 }
  logistic-robot:
    ingredients: { flying-robot-frame: 1, advanced-circuit: 2 }
  logistic-science-pack:
    ingredients: { inserter: 1, transport-belt: 1 }
    time: 6
    productive: true
  long-handed-inserter:
    ingredients: { iron-gear-wheel: 1, iron-plate: 1, inserter: 1 }
  low-density-structure:
    ingredients: { steel-plate: 2, copper-plate: 20, plastic-bar: 5 }
    time: 20
    productive: true
  lubricant:
    ingredients: { heavy-oil: 10 }
    results: { lubricant: 10 }
    time: 1
    category: chemistry
    productive: true
  medium-electric-pole:
    ingredients: { iron-stick: 4, steel-plate: 2, copper-plate: 2 }
  military-science-pack:
    ingredients: { piercing-rounds-magazine: 1, grenade: 1, stone-wall: 2 }
    results: { military-science-pack: 2 }
    time: 10
    productive: true
  modular-armor:
    ingredients: { advanced-circuit: 30, steel-plate: 50 }
    time: 15
  night-vision-equipment:
    ingredients: { advanced-circuit: 5, steel-plate: 10 }
    time: 10
  nuclear-fuel:
    ingredients: { uranium-235: 1, rocket-fuel: 1 }
    time: 90
    category: centrifuging
    productive: true
  nuclear-fuel-reprocessing:
    ingredients: { used-up-uranium-fuel-cell: 5 }
    results: { uranium-238: 3 }
    time: 60
    category: centrifuging
    productive: true
  nuclear-reactor:
    ingredients: { concrete: 500, steel-plate: 500, advanced-circuit: 500, copper-plate: 500 }
    time: 8
  offshore-pump:
    ingredients: { electronic-circuit: 2, pipe: 1, iron-gear-wheel: 1 }
  oil-refinery:
    ingredients: { steel-plate: 15, iron-gear-wheel: 10, stone-brick: 10, electronic-circuit: 10, pipe: 10 }
    time: 8
  personal-laser-defense-equipment:
    ingredients: { processing-unit: 20, low-density-structure: 5, laser-turret: 5 }
    time: 10
  personal-roboport-equipment:
    ingredients: { advanced-circuit: 10, iron-gear-wheel: 40, steel-plate: 20, battery: 45 }
    time: 10
  personal-roboport-mk2-equipment:
    ingredients: { personal-roboport-equipment: 5, processing-unit: 100, low-density-structure: 20 }
    time: 20
  piercing-rounds-magazine:
    ingredients: { firearm-magazine: 1, steel-plate: 1, copper-plate: 5 }
    time: 3
  piercing-shotgun-shell:
    ingredients: { shotgun-shell: 2, copper-plate: 5, steel-plate: 2 }
    time: 8
  pipe:
    ingredients: { iron-plate: 1 }
  pipe-to-ground:
    ingredients: { pipe: 10, iron-plate: 5 }
    results: { pipe-to-ground: 2 }
  pistol:
    ingredients: { copper-plate: 5, iron-plate: 5 }
    time: 5
  plastic-bar:
    ingredients: { petroleum-gas: 20, coal: 1 }
    results: { plastic-bar: 2 }
    time: 1
    category: chemistry
    productive: true
  poison-capsule:
    ingredients: { steel-plate: 3, electronic-circuit: 3, coal: 10 }
    time: 8
  power-armor:
    ingredients: { processing-unit: 40, electric-engine-unit: 20, steel-plate: 40 }
    time: 20
  power-armor-mk2:
    ingredients: { effectivity-module-2: 25, speed-module-2: 25, processing-unit: 60, electric-engine-unit: 40, low-density-structure: 30 }
    time: 25
  power-switch:
    ingredients: { iron-plate: 5, copper-cable: 5, electronic-circuit: 2 }
    time: 2
  processing-unit:
    ingredients: { electronic-circuit: 20, advanced-circuit: 2, sulfuric-acid: 5 }
    time: 10
    category: crafting-with-fluid
    productive: true
  production-science-pack:
    ingredients: { electric-furnace: 1, productivity-module: 1, rail: 30 }
    results: { production-science-pack: 3 }
    time: 21
    productive: true
  productivity-module:
    ingredients: { advanced-circuit: 5, electronic-circuit: 5 }
    time: 15
  productivity-module-2:
    ingredients: { productivity-module: 4, advanced-circuit: 5, processing-unit: 5 }
    time: 30
  productivity-module-3:
    ingredients: { productivity-module-2: 5, advanced-circuit: 5, processing-unit: 5 }
    time: 60
  programmable-speaker:
    ingredients: { iron-plate: 3, iron-stick: 4, copper-cable: 5, electronic-circuit: 4 }
    time: 2
  pump:
    ingredients: { engine-unit: 1, steel-plate: 1, pipe: 1 }
    time: 2
  pumpjack:
    ingredients: { steel-plate: 5, iron-gear-wheel: 10, electronic-circuit: 5, pipe: 10 }
    time: 5
  radar:
    ingredients: { electronic-circuit: 5, iron-gear-wheel: 5, iron-plate: 10 }
  rail:
    ingredients: { stone: 1, iron-stick: 1, steel-plate: 1 }
    results: { rail: 2 }
  rail-chain-signal:
    ingredients: { electronic-circuit: 1, iron-plate: 5 }
  rail-signal:
    ingredients: { electronic-circuit: 1, iron-plate: 5 }
  red-wire:
    ingredients: { electronic-circuit: 1, copper-cable: 1 }
  refined-concrete:
    ingredients: { concrete: 20, iron-stick: 8, steel-plate: 1, water: 100 }
    results: { refined-concrete: 10 }
    time: 15
    category: crafting-with-fluid
  refined-hazard-concrete:
    ingredients: { refined-concrete: 10 }
    results: { refined-hazard-concrete: 10 }
    time: 0.25
  repair-pack:
    ingredients: { electronic-circuit: 2, iron-gear-wheel: 2 }
  roboport:
    ingredients: { steel-plate: 45, iron-gear-wheel: 45, advanced-circuit: 45 }
    time: 5
  rocket:
    ingredients: { electronic-circuit: 1, explosives: 1, iron-plate: 2 }
    time: 8
  rocket-control-unit:
    ingredients: { processing-unit: 1, speed-module: 1 }
    time: 30
    productive: true
  rocket-fuel:
    ingredients: { solid-fuel: 10, light-oil: 10 }
    time: 30
    category: crafting-with-fluid
    productive: true
  rocket-launcher:
    ingredients: { iron-plate: 5, iron-gear-wheel: 5, electronic-circuit: 5 }
    time: 10
  rocket-part:
    ingredients: { rocket-control-unit: 10, low-density-structure: 10, rocket-fuel: 10 }
    time: 3
    category: rocket-building
    hidden: true
    productive: true
  rocket-silo:
    ingredients: { steel-plate: 1000, concrete: 1000, pipe: 100, processing-unit: 200, electric-engine-unit: 200 }
    time: 30
  satellite:
    ingredients: { low-density-structure: 100, solar-panel: 100, accumulator: 100, radar: 5, processing-unit: 100, rocket-fuel: 50 }
    time: 5
  shotgun:
    ingredients: { iron-plate: 15, iron-gear-wheel: 5, copper-plate: 10, wood: 5 }
    time: 10
  shotgun-shell:
    ingredients: { copper-plate: 2, iron-plate: 2 }
    time: 3
  slowdown-capsule:
    ingredients: { steel-plate: 2, electronic-circuit: 2, coal: 5 }
    time: 8
  small-electric-pole:
    ingredients: { wood: 1, copper-cable: 2 }
    results: { small-electric-pole: 2 }
  small-lamp:
    ingredients: { electronic-circuit: 1, copper-cable: 3, iron-plate: 1 }
  solar-panel:
    ingredients: { steel-plate: 5, electronic-circuit: 15, copper-plate: 5 }
    time: 10
  solar-panel-equipment:
    ingredients: { solar-panel: 1, advanced-circuit: 2, steel-plate: 5 }
    time: 10
  solid-fuel-from-heavy-oil:
    ingredients: { heavy-oil: 20 }
    results: { solid-fuel: 1 }
    time: 2
    category: chemistry
    productive: true
  solid-fuel-from-light-oil:
    ingredients: { light-oil: 10 }
    results: { solid-fuel: 1 }
    time: 2
    category: chemistry
    productive: true
  solid-fuel-from-petroleum-gas:
    ingredients: { petroleum-gas: 20 }
    results: { solid-fuel: 1 }
    time: 2
    category: chemistry
    productive: true
  speed-module:
    ingredients: { advanced-circuit: 5, electronic-circuit: 5 }
    time: 15
  speed-module-2:
    ingredients: { speed-module: 4, advanced-circuit: 5, processing-unit: 5 }
    time: 30
  speed-module-3:
    ingredients: { speed-module-2: 5, advanced-circuit: 5, processing-unit: 5 }
    time: 60
  spidertron:
    ingredients: { exoskeleton-equipment: 4, fusion-reactor-equipment: 2, rocket-launcher: 4, rocket-control-unit: 16, low-density-structure: 150, radar: 2, effectivity-module-3: 2, raw-fish: 1 }
    time: 10
  spidertron-remote:
    ingredients: { rocket-control-unit: 1, radar: 1 }
  splitter:
    ingredients: { electronic-circuit: 5, iron-plate: 5, transport-belt: 4 }
    time: 1
  stack-filter-inserter:
    ingredients: { stack-inserter: 1, electronic-circuit: 5 }
  stack-inserter:
    ingredients: { iron-gear-wheel: 15, electronic-circuit: 15, advanced-circuit: 1, fast-inserter: 1 }
  steam-engine:
    ingredients: { iron-gear-wheel: 8, pipe: 5, iron-plate: 10 }
  steam-turbine:
    ingredients: { iron-gear-wheel: 50, copper-plate: 50, pipe: 20 }
    time: 3
  steel-chest:
    ingredients: { steel-plate: 8 }
  steel-furnace:
    ingredients: { steel-plate: 6, stone-brick: 10 }
    time: 3
  steel-plate:
    ingredients: { iron-plate: 5 }
    time: 16
    category: smelting
    productive: true
  stone-brick:
    ingredients: { stone: 2 }
    time: 3.2
    category: smelting
    productive: true
  stone-furnace:
    ingredients: { stone: 5 }
  stone-wall:
    ingredients: { stone-brick: 5 }
  storage-tank:
    ingredients: { iron-plate: 20, steel-plate: 5 }
    time: 3
  submachine-gun:
    ingredients: { iron-gear-wheel: 10, copper-plate: 5, iron-plate: 10 }
    time: 10
  substation:
    ingredients: { steel-plate: 10, advanced-circuit: 5, copper-plate: 5 }
  sulfur:
    ingredients: { water: 30, petroleum-gas: 30 }
    results: { sulfur: 2 }
    time: 1
    category: chemistry
    productive: true
  sulfuric-acid:
    ingredients: { sulfur: 5, iron-plate: 1, water: 100 }
    results: { sulfuric-acid: 50 }
    time: 1
    category: chemistry
    productive: true
  tank:
    ingredients: { engine-unit: 32, steel-plate: 50, iron-gear-wheel: 15, advanced-circuit: 10 }
    time: 5
  train-stop:
    ingredients: { electronic-circuit: 5, iron-plate: 6, iron-stick: 6, steel-plate: 3 }
  transport-belt:
    ingredients: { iron-plate: 1, iron-gear-wheel: 1 }
    results: { transport-belt: 2 }
  underground-belt:
    ingredients: { iron-plate: 10, transport-belt: 5 }
    results: { underground-belt: 2 }
    time: 1
  uranium-cannon-shell:
    ingredients: { cannon-shell: 1, uranium-238: 1 }
    time: 12
  uranium-fuel-cell:
    ingredients: { iron-plate: 10, uranium-235: 1, uranium-238: 19 }
    results: { uranium-fuel-cell: 10 }
    time: 10
    productive: true
  uranium-processing:
    ingredients: { uranium-ore: 10 }
    results: { uranium-235: { amount: 1, chance: 0.007 }, uranium-238: { amount: 1, chance: 0.993 } }
    time: 12
    category: centrifuging
    productive: true
  uranium-rounds-magazine:
    ingredients: { piercing-rounds-magazine: 1, uranium-238: 1 }
    time: 10
  utility-science-pack:
    ingredients: { low-density-structure: 3, processing-unit: 2, flying-robot-frame: 1 }
    results: { utility-science-pack: 3 }
    time: 21
    productive: true
  wooden-chest:
    ingredients: { wood: 2 }
technologies:
  advanced-electronics:
    prerequisites: [ plastics ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ advanced-circuit ]
  advanced-electronics-2:
    prerequisites: [ chemical-science-pack ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ processing-unit ]
  advanced-material-processing:
    prerequisites: [ logistic-science-pack, steel-processing ]
    cost: 75
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ steel-furnace ]
  advanced-material-processing-2:
    prerequisites: [ advanced-material-processing, chemical-science-pack ]
    cost: 250
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ electric-furnace ]
  advanced-oil-processing:
    prerequisites: [ chemical-science-pack ]
    cost: 75
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ advanced-oil-processing, heavy-oil-cracking, light-oil-cracking, solid-fuel-from-heavy-oil, solid-fuel-from-light-oil ]
  artillery:
    prerequisites: [ military-4, tank ]
    cost: 2000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
    unlocks: [ artillery-shell, artillery-targeting-remote, artillery-turret, artillery-wagon ]
  artillery-shell-range-1:
    prerequisites: [ artillery, space-science-pack ]
    formula: 2^L*1000
    level: 1
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack ]
  artillery-shell-speed-1:
    prerequisites: [ artillery, space-science-pack ]
    formula: 1000+3^(L-1)*1000
    level: 1
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack ]
  atomic-bomb:
    prerequisites: [ kovarex-enrichment-process, military-4, rocket-control-unit, rocketry ]
    cost: 5000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, production-science-pack, utility-science-pack ]
    unlocks: [ atomic-bomb ]
  automated-rail-transportation:
    prerequisites: [ railway ]
    cost: 75
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ train-stop ]
  automation:
    cost: 10
    packs: [ automation-science-pack ]
    unlocks: [ assembling-machine-1, long-handed-inserter ]
  automation-2:
    prerequisites: [ electronics, logistic-science-pack, steel-processing ]
    cost: 40
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ assembling-machine-2 ]
  automation-3:
    prerequisites: [ production-science-pack, speed-module ]
    cost: 150
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
    unlocks: [ assembling-machine-3 ]
  automobilism:
    prerequisites: [ engine, logistics-2 ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ car ]
  battery:
    prerequisites: [ sulfur-processing ]
    cost: 150
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ battery ]
  battery-equipment:
    prerequisites: [ battery, solar-panel-equipment ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ battery-equipment ]
  battery-mk2-equipment:
    prerequisites: [ battery-equipment, low-density-structure, power-armor ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ battery-mk2-equipment ]
  belt-immunity-equipment:
    prerequisites: [ solar-panel-equipment ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ belt-immunity-equipment ]
  braking-force-1:
    prerequisites: [ chemical-science-pack, railway ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
  braking-force-2:
    prerequisites: [ braking-force-1 ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
  braking-force-3:
    prerequisites: [ braking-force-2 ]
    cost: 250
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
  braking-force-4:
    prerequisites: [ braking-force-3 ]
    cost: 350
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
  braking-force-5:
    prerequisites: [ braking-force-4 ]
    cost: 450
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
  braking-force-6:
    prerequisites: [ braking-force-5 ]
    cost: 550
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack ]
  braking-force-7:
    prerequisites: [ braking-force-6 ]
    cost: 650
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack ]
  chemical-science-pack:
    prerequisites: [ advanced-electronics, sulfur-processing ]
    cost: 75
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ chemical-science-pack ]
  circuit-network:
    prerequisites: [ electronics, logistic-science-pack ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ arithmetic-combinator, constant-combinator, decider-combinator, green-wire, power-switch, programmable-speaker, red-wire ]
  cliff-explosives:
    prerequisites: [ explosives, military-2 ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ cliff-explosives ]
  coal-liquefaction:
    prerequisites: [ advanced-oil-processing, production-science-pack ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
    unlocks: [ coal-liquefaction ]
  concrete:
    prerequisites: [ advanced-material-processing, automation-2 ]
    cost: 250
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ concrete, hazard-concrete, refined-concrete, refined-hazard-concrete ]
  construction-robotics:
    prerequisites: [ robotics ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ construction-robot, logistic-chest-passive-provider, logistic-chest-storage, roboport ]
  defender:
    prerequisites: [ military-science-pack ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
    unlocks: [ defender-capsule ]
  destroyer:
    prerequisites: [ distractor, military-4, speed-module ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
    unlocks: [ destroyer-capsule ]
  discharge-defense-equipment:
    prerequisites: [ laser-turret, military-3, power-armor, solar-panel-equipment ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack ]
    unlocks: [ discharge-defense-equipment, discharge-defense-remote ]
  distractor:
    prerequisites: [ defender, laser, military-3 ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack ]
    unlocks: [ distractor-capsule ]
  effect-transmission:
    prerequisites: [ advanced-electronics-2, production-science-pack ]
    cost: 75
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
    unlocks: [ beacon ]
  effectivity-module:
    prerequisites: [ modules ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ effectivity-module ]
  effectivity-module-2:
    prerequisites: [ advanced-electronics-2, effectivity-module ]
    cost: 75
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ effectivity-module-2 ]
  effectivity-module-3:
    prerequisites: [ effectivity-module-2, production-science-pack ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
    unlocks: [ effectivity-module-3 ]
  electric-energy-accumulators:
    prerequisites: [ battery, electric-energy-distribution-1 ]
    cost: 150
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ accumulator ]
  electric-energy-distribution-1:
    prerequisites: [ electronics, logistic-science-pack, steel-processing ]
    cost: 120
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ big-electric-pole, medium-electric-pole ]
  electric-energy-distribution-2:
    prerequisites: [ chemical-science-pack, electric-energy-distribution-1 ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ substation ]
  electric-engine:
    prerequisites: [ lubricant ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ electric-engine-unit ]
  electronics:
    prerequisites: [ automation ]
    cost: 30
    packs: [ automation-science-pack ]
  energy-shield-equipment:
    prerequisites: [ military-science-pack, solar-panel-equipment ]
    cost: 150
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
    unlocks: [ energy-shield-equipment ]
  energy-shield-mk2-equipment:
    prerequisites: [ energy-shield-equipment, low-density-structure, military-3, power-armor ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack ]
    unlocks: [ energy-shield-mk2-equipment ]
  energy-weapons-damage-1:
    prerequisites: [ laser, military-science-pack ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack ]
  energy-weapons-damage-2:
    prerequisites: [ energy-weapons-damage-1 ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack ]
  energy-weapons-damage-3:
    prerequisites: [ energy-weapons-damage-2 ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack ]
  energy-weapons-damage-4:
    prerequisites: [ energy-weapons-damage-3 ]
    cost: 400
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack ]
  energy-weapons-damage-5:
    prerequisites: [ energy-weapons-damage-4 ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
  energy-weapons-damage-6:
    prerequisites: [ energy-weapons-damage-5 ]
    cost: 600
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
  energy-weapons-damage-7:
    prerequisites: [ energy-weapons-damage-6, space-science-pack ]
    formula: 2^(L-7)*1000
    level: 7
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack ]
  engine:
    prerequisites: [ logistic-science-pack, steel-processing ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ engine-unit ]
  exoskeleton-equipment:
    prerequisites: [ advanced-electronics-2, electric-engine, solar-panel-equipment ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ exoskeleton-equipment ]
  explosive-rocketry:
    prerequisites: [ military-3, rocketry ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack ]
    unlocks: [ explosive-rocket ]
  explosives:
    prerequisites: [ sulfur-processing ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ explosives ]
  fast-inserter:
    prerequisites: [ electronics ]
    cost: 30
    packs: [ automation-science-pack ]
    unlocks: [ fast-inserter, filter-inserter ]
  flamethrower:
    prerequisites: [ flammables, military-science-pack ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
    unlocks: [ flamethrower, flamethrower-ammo, flamethrower-turret ]
  flammables:
    prerequisites: [ oil-processing ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack ]
  fluid-handling:
    prerequisites: [ automation-2, engine ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ empty-barrel, empty-crude-oil-barrel, empty-heavy-oil-barrel, empty-light-oil-barrel, empty-lubricant-barrel, empty-petroleum-gas-barrel, empty-sulfuric-acid-barrel, empty-water-barrel, fill-crude-oil-barrel, fill-heavy-oil-barrel, fill-light-oil-barrel, fill-lubricant-barrel, fill-petroleum-gas-barrel, fill-sulfuric-acid-barrel, fill-water-barrel, pump, storage-tank ]
  fluid-wagon:
    prerequisites: [ fluid-handling, railway ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ fluid-wagon ]
  follower-robot-count-1:
    prerequisites: [ defender ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
  follower-robot-count-2:
    prerequisites: [ follower-robot-count-1 ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
  follower-robot-count-3:
    prerequisites: [ follower-robot-count-2 ]
    cost: 400
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack ]
  follower-robot-count-4:
    prerequisites: [ follower-robot-count-3 ]
    cost: 600
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack ]
  follower-robot-count-5:
    prerequisites: [ destroyer, follower-robot-count-4 ]
    cost: 800
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
  follower-robot-count-6:
    prerequisites: [ follower-robot-count-5 ]
    cost: 1000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
  follower-robot-count-7:
    prerequisites: [ follower-robot-count-6, space-science-pack ]
    formula: 100(L-6)+900
    level: 7
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, production-science-pack, utility-science-pack, space-science-pack ]
  fusion-reactor-equipment:
    prerequisites: [ military-science-pack, power-armor, utility-science-pack ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
    unlocks: [ fusion-reactor-equipment ]
  gate:
    prerequisites: [ military-2, stone-wall ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ gate ]
  gun-turret:
    cost: 10
    packs: [ automation-science-pack ]
    unlocks: [ gun-turret ]
  heavy-armor:
    prerequisites: [ military, steel-processing ]
    cost: 30
    packs: [ automation-science-pack ]
    unlocks: [ heavy-armor ]
  inserter-capacity-bonus-1:
    prerequisites: [ stack-inserter ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack ]
  inserter-capacity-bonus-2:
    prerequisites: [ inserter-capacity-bonus-1 ]
    cost: 250
    packs: [ automation-science-pack, logistic-science-pack ]
  inserter-capacity-bonus-3:
    prerequisites: [ inserter-capacity-bonus-2 ]
    cost: 250
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
  inserter-capacity-bonus-4:
    prerequisites: [ inserter-capacity-bonus-3 ]
    cost: 250
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
  inserter-capacity-bonus-5:
    prerequisites: [ inserter-capacity-bonus-4 ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
  inserter-capacity-bonus-6:
    prerequisites: [ inserter-capacity-bonus-5 ]
    cost: 400
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
  inserter-capacity-bonus-7:
    prerequisites: [ inserter-capacity-bonus-6 ]
    cost: 600
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack ]
  kovarex-enrichment-process:
    prerequisites: [ production-science-pack, rocket-fuel, uranium-processing ]
    cost: 1500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
    unlocks: [ kovarex-enrichment-process, nuclear-fuel ]
  land-mine:
    prerequisites: [ explosives, military-science-pack ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
    unlocks: [ land-mine ]
  landfill:
    prerequisites: [ logistic-science-pack ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ landfill ]
  laser:
    prerequisites: [ battery, chemical-science-pack, optics ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
  laser-shooting-speed-1:
    prerequisites: [ laser, military-science-pack ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack ]
  laser-shooting-speed-2:
    prerequisites: [ laser-shooting-speed-1 ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack ]
  laser-shooting-speed-3:
    prerequisites: [ laser-shooting-speed-2 ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack ]
  laser-shooting-speed-4:
    prerequisites: [ laser-shooting-speed-3 ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack ]
  laser-shooting-speed-5:
    prerequisites: [ laser-shooting-speed-4 ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
  laser-shooting-speed-6:
    prerequisites: [ laser-shooting-speed-5 ]
    cost: 350
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
  laser-shooting-speed-7:
    prerequisites: [ laser-shooting-speed-6 ]
    cost: 450
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
  laser-turret:
    prerequisites: [ laser, military-science-pack ]
    cost: 150
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack ]
    unlocks: [ laser-turret ]
  logistic-robotics:
    prerequisites: [ robotics ]
    cost: 250
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ logistic-chest-passive-provider, logistic-chest-storage, logistic-robot, roboport ]
  logistic-science-pack:
    cost: 75
    packs: [ automation-science-pack ]
    unlocks: [ logistic-science-pack ]
  logistic-system:
    prerequisites: [ logistic-robotics, utility-science-pack ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, utility-science-pack ]
    unlocks: [ logistic-chest-active-provider, logistic-chest-buffer, logistic-chest-requester ]
  logistics:
    cost: 20
    packs: [ automation-science-pack ]
    unlocks: [ splitter, underground-belt ]
  logistics-2:
    prerequisites: [ logistic-science-pack, logistics ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ fast-splitter, fast-transport-belt, fast-underground-belt ]
  logistics-3:
    prerequisites: [ lubricant, production-science-pack ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
    unlocks: [ express-splitter, express-transport-belt, express-underground-belt ]
  low-density-structure:
    prerequisites: [ advanced-material-processing, chemical-science-pack ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ low-density-structure ]
  lubricant:
    prerequisites: [ advanced-oil-processing ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ lubricant ]
  military:
    cost: 10
    packs: [ automation-science-pack ]
    unlocks: [ shotgun, shotgun-shell, submachine-gun ]
  military-2:
    prerequisites: [ logistic-science-pack, military, steel-processing ]
    cost: 20
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ grenade, piercing-rounds-magazine ]
  military-3:
    prerequisites: [ chemical-science-pack, military-science-pack ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack ]
    unlocks: [ combat-shotgun, poison-capsule, slowdown-capsule ]
  military-4:
    prerequisites: [ explosives, military-3, utility-science-pack ]
    cost: 150
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
    unlocks: [ cluster-grenade, piercing-shotgun-shell ]
  military-science-pack:
    prerequisites: [ military-2, stone-wall ]
    cost: 30
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ military-science-pack ]
  mining-productivity-1:
    prerequisites: [ advanced-electronics ]
    cost: 250
    miningProductivity: 0.1
    packs: [ automation-science-pack, logistic-science-pack ]
  mining-productivity-2:
    prerequisites: [ mining-productivity-1 ]
    cost: 500
    miningProductivity: 0.1
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
  mining-productivity-3:
    prerequisites: [ mining-productivity-2 ]
    cost: 1000
    miningProductivity: 0.1
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack ]
  mining-productivity-4:
    prerequisites: [ mining-productivity-3, space-science-pack ]
    formula: 2500*(L - 3)
    level: 4
    maxLevel: infinite
    miningProductivity: 0.1
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack, space-science-pack ]
  modular-armor:
    prerequisites: [ advanced-electronics, heavy-armor ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ modular-armor ]
  modules:
    prerequisites: [ advanced-electronics ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
  night-vision-equipment:
    prerequisites: [ solar-panel-equipment ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ night-vision-equipment ]
  nuclear-fuel-reprocessing:
    prerequisites: [ nuclear-power, production-science-pack ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
    unlocks: [ nuclear-fuel-reprocessing ]
  nuclear-power:
    prerequisites: [ uranium-processing ]
    cost: 800
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ heat-exchanger, heat-pipe, nuclear-reactor, steam-turbine ]
  oil-processing:
    prerequisites: [ fluid-handling ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ basic-oil-processing, chemical-plant, oil-refinery, pumpjack, solid-fuel-from-petroleum-gas ]
  optics:
    cost: 10
    packs: [ automation-science-pack ]
    unlocks: [ small-lamp ]
  personal-laser-defense-equipment:
    prerequisites: [ laser-turret, low-density-structure, military-3, power-armor, solar-panel-equipment ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack ]
    unlocks: [ personal-laser-defense-equipment ]
  personal-roboport-equipment:
    prerequisites: [ construction-robotics, solar-panel-equipment ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ personal-roboport-equipment ]
  personal-roboport-mk2-equipment:
    prerequisites: [ personal-roboport-equipment, utility-science-pack ]
    cost: 250
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, utility-science-pack ]
    unlocks: [ personal-roboport-mk2-equipment ]
  physical-projectile-damage-1:
    prerequisites: [ military ]
    cost: 100
    packs: [ automation-science-pack ]
  physical-projectile-damage-2:
    prerequisites: [ physical-projectile-damage-1 ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack ]
  physical-projectile-damage-3:
    prerequisites: [ physical-projectile-damage-2 ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
  physical-projectile-damage-4:
    prerequisites: [ physical-projectile-damage-3 ]
    cost: 400
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
  physical-projectile-damage-5:
    prerequisites: [ physical-projectile-damage-4 ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack ]
  physical-projectile-damage-6:
    prerequisites: [ physical-projectile-damage-5 ]
    cost: 600
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
  physical-projectile-damage-7:
    prerequisites: [ physical-projectile-damage-6, space-science-pack ]
    formula: 2^(L-7)*1000
    level: 7
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack ]
  plastics:
    prerequisites: [ oil-processing ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ plastic-bar ]
  power-armor:
    prerequisites: [ advanced-electronics-2, electric-engine, modular-armor ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ power-armor ]
  power-armor-mk2:
    prerequisites: [ effectivity-module-2, military-4, power-armor, speed-module-2 ]
    cost: 400
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
    unlocks: [ power-armor-mk2 ]
  production-science-pack:
    prerequisites: [ advanced-material-processing-2, productivity-module, railway ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ production-science-pack ]
  productivity-module:
    prerequisites: [ modules ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ productivity-module ]
  productivity-module-2:
    prerequisites: [ advanced-electronics-2, productivity-module ]
    cost: 75
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ productivity-module-2 ]
  productivity-module-3:
    prerequisites: [ production-science-pack, productivity-module-2 ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
    unlocks: [ productivity-module-3 ]
  rail-signals:
    prerequisites: [ automated-rail-transportation ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ rail-chain-signal, rail-signal ]
  railway:
    prerequisites: [ engine, logistics-2 ]
    cost: 75
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ cargo-wagon, locomotive, rail ]
  refined-flammables-1:
    prerequisites: [ flamethrower ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
  refined-flammables-2:
    prerequisites: [ refined-flammables-1 ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
  refined-flammables-3:
    prerequisites: [ refined-flammables-2 ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack ]
  refined-flammables-4:
    prerequisites: [ refined-flammables-3 ]
    cost: 400
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack, utility-science-pack ]
  refined-flammables-5:
    prerequisites: [ refined-flammables-4 ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack, utility-science-pack ]
  refined-flammables-6:
    prerequisites: [ refined-flammables-5 ]
    cost: 600
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
  refined-flammables-7:
    prerequisites: [ refined-flammables-6, space-science-pack ]
    formula: 2^(L-7)*1000
    level: 7
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack ]
  research-speed-1:
    prerequisites: [ automation-2 ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
  research-speed-2:
    prerequisites: [ research-speed-1 ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack ]
  research-speed-3:
    prerequisites: [ research-speed-2 ]
    cost: 250
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
  research-speed-4:
    prerequisites: [ research-speed-3 ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
  research-speed-5:
    prerequisites: [ research-speed-4 ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
  research-speed-6:
    prerequisites: [ research-speed-5 ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack ]
  robotics:
    prerequisites: [ battery, electric-engine ]
    cost: 75
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ flying-robot-frame ]
  rocket-control-unit:
    prerequisites: [ speed-module, utility-science-pack ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, utility-science-pack ]
    unlocks: [ rocket-control-unit ]
  rocket-fuel:
    prerequisites: [ advanced-oil-processing, flammables ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ rocket-fuel ]
  rocket-silo:
    prerequisites: [ concrete, productivity-module-3, rocket-control-unit, rocket-fuel, speed-module-3 ]
    cost: 1000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack ]
    unlocks: [ rocket-part, rocket-silo ]
  rocketry:
    prerequisites: [ explosives, flammables, military-science-pack ]
    cost: 120
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
    unlocks: [ rocket, rocket-launcher ]
  solar-energy:
    prerequisites: [ electronics, logistic-science-pack, optics, steel-processing ]
    cost: 250
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ solar-panel ]
  solar-panel-equipment:
    prerequisites: [ modular-armor, solar-energy ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ solar-panel-equipment ]
  space-science-pack:
    prerequisites: [ electric-energy-accumulators, rocket-silo, solar-energy ]
    cost: 2000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack ]
    unlocks: [ satellite ]
  speed-module:
    prerequisites: [ modules ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ speed-module ]
  speed-module-2:
    prerequisites: [ advanced-electronics-2, speed-module ]
    cost: 75
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ speed-module-2 ]
  speed-module-3:
    prerequisites: [ production-science-pack, speed-module-2 ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
    unlocks: [ speed-module-3 ]
  spidertron:
    prerequisites: [ effectivity-module-3, exoskeleton-equipment, fusion-reactor-equipment, military-4, rocket-control-unit, rocketry ]
    cost: 2500
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack, production-science-pack, utility-science-pack ]
    unlocks: [ spidertron, spidertron-remote ]
  stack-inserter:
    prerequisites: [ advanced-electronics, fast-inserter, logistics-2 ]
    cost: 150
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ stack-filter-inserter, stack-inserter ]
  steel-axe:
    prerequisites: [ steel-processing ]
    cost: 50
    packs: [ automation-science-pack ]
  steel-processing:
    cost: 50
    packs: [ automation-science-pack ]
    unlocks: [ steel-chest, steel-plate ]
  stone-wall:
    cost: 10
    packs: [ automation-science-pack ]
    unlocks: [ stone-wall ]
  stronger-explosives-1:
    prerequisites: [ military-2 ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
  stronger-explosives-2:
    prerequisites: [ stronger-explosives-1 ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
  stronger-explosives-3:
    prerequisites: [ stronger-explosives-2 ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack ]
  stronger-explosives-4:
    prerequisites: [ stronger-explosives-3 ]
    cost: 400
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack, utility-science-pack ]
  stronger-explosives-5:
    prerequisites: [ stronger-explosives-4 ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack, utility-science-pack ]
  stronger-explosives-6:
    prerequisites: [ stronger-explosives-5 ]
    cost: 600
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
  stronger-explosives-7:
    prerequisites: [ space-science-pack, stronger-explosives-6 ]
    formula: 2^(L-7)*1000
    level: 7
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack ]
  sulfur-processing:
    prerequisites: [ oil-processing ]
    cost: 150
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ sulfur, sulfuric-acid ]
  tank:
    prerequisites: [ automobilism, explosives, military-3 ]
    cost: 250
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack ]
    unlocks: [ cannon-shell, explosive-cannon-shell, tank ]
  toolbelt:
    prerequisites: [ logistic-science-pack ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
  uranium-ammo:
    prerequisites: [ military-4, tank, uranium-processing ]
    cost: 1000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
    unlocks: [ explosive-uranium-cannon-shell, uranium-cannon-shell, uranium-rounds-magazine ]
  uranium-processing:
    prerequisites: [ chemical-science-pack, concrete ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ centrifuge, uranium-fuel-cell, uranium-processing ]
  utility-science-pack:
    prerequisites: [ advanced-electronics-2, low-density-structure, robotics ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ utility-science-pack ]
  weapon-shooting-speed-1:
    prerequisites: [ military ]
    cost: 100
    packs: [ automation-science-pack ]
  weapon-shooting-speed-2:
    prerequisites: [ weapon-shooting-speed-1 ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack ]
  weapon-shooting-speed-3:
    prerequisites: [ weapon-shooting-speed-2 ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
  weapon-shooting-speed-4:
    prerequisites: [ weapon-shooting-speed-3 ]
    cost: 400
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
  weapon-shooting-speed-5:
    prerequisites: [ weapon-shooting-speed-4 ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack ]
  weapon-shooting-speed-6:
    prerequisites: [ weapon-shooting-speed-5 ]
    cost: 600
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
  worker-robots-speed-1:
    prerequisites: [ robotics ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
  worker-robots-speed-2:
    prerequisites: [ worker-robots-speed-1 ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
  worker-robots-speed-3:
    prerequisites: [ worker-robots-speed-2 ]
    cost: 150
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, utility-science-pack ]
  worker-robots-speed-4:
    prerequisites: [ worker-robots-speed-3 ]
    cost: 250
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, utility-science-pack ]
  worker-robots-speed-5:
    prerequisites: [ worker-robots-speed-4 ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack ]
  worker-robots-speed-6:
    prerequisites: [ space-science-pack, worker-robots-speed-5 ]
    formula: 2^(L-6)*1000
    level: 6
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack, space-science-pack ]
  worker-robots-storage-1:
    prerequisites: [ robotics ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
  worker-robots-storage-2:
    prerequisites: [ worker-robots-storage-1 ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
  worker-robots-storage-3:
    prerequisites: [ worker-robots-storage-2 ]
    cost: 450
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack ]
goods:
  accumulator:
    stack: 50
    usable: true
  advanced-circuit:
    stack: 200
  arithmetic-combinator:
    stack: 50
    usable: true
  artillery-shell:
    ammunition: true
    stack: 1
    usable: true
  artillery-targeting-remote:
    stack: 1
    usable: true
  artillery-turret:
    stack: 10
    usable: true
  artillery-wagon:
    single: true
    stack: 5
    usable: true
  assembling-machine-1:
    family: assembling-machine
    stack: 50
    usable: true
  assembling-machine-2:
    family: assembling-machine
    stack: 50
    usable: true
  assembling-machine-3:
    family: assembling-machine
    stack: 50
    usable: true
  atomic-bomb:
    ammunition: true
    family: rocket-ammo
    stack: 10
    usable: true
  automation-science-pack:
    stack: 200
    usable: true
  battery:
    stack: 200
  battery-equipment:
    family: battery-equipment
    stack: 20
    usable: true
  battery-mk2-equipment:
    family: battery-equipment
    stack: 20
    usable: true
  beacon:
    stack: 10
    usable: true
  belt-immunity-equipment:
    stack: 20
    usable: true
  big-electric-pole:
    family: electric-pole
    stack: 50
    usable: true
  boiler:
    family: boiler
    stack: 50
    usable: true
  burner-generator:
    hidden: true
    stack: 10
    usable: true
  burner-inserter:
    burns: [ chemical ]
    family: inserter
    stack: 50
    usable: true
  burner-mining-drill:
    family: mining-drill
    stack: 50
    usable: true
  cannon-shell:
    ammunition: true
    family: cannon-shell-ammo
    stack: 200
    usable: true
  car:
    burns: [ chemical ]
    family: car
    single: true
    stack: 1
    usable: true
  cargo-wagon:
    single: true
    stack: 5
    usable: true
  centrifuge:
    stack: 50
    usable: true
  chemical-plant:
    stack: 10
    usable: true
  chemical-science-pack:
    stack: 200
    usable: true
  cliff-explosives:
    stack: 20
    usable: true
  cluster-grenade:
    family: grenade-capsule
    stack: 100
    usable: true
  coal:
    fuel: [ chemical ]
    fuelValue: 4000
    stack: 50
  combat-shotgun:
    family: gun
    stack: 5
    usable: true
  concrete:
    stack: 100
    usable: true
  constant-combinator:
    stack: 50
    usable: true
  construction-robot:
    stack: 50
    usable: true
  copper-cable:
    stack: 200
  copper-ore:
    stack: 50
  copper-plate:
    stack: 100
  crude-oil:
    fluid: true
    temperature: 25
  crude-oil-barrel:
    stack: 10
  decider-combinator:
    stack: 50
    usable: true
  defender-capsule:
    family: capsule-capsule
    stack: 100
    usable: true
  destroyer-capsule:
    family: capsule-capsule
    stack: 100
    usable: true
  discharge-defense-equipment:
    family: active-defense-equipment
    stack: 20
    usable: true
  discharge-defense-remote:
    stack: 1
    usable: true
  distractor-capsule:
    family: capsule-capsule
    stack: 100
    usable: true
  effectivity-module:
    family: effectivity-module
    stack: 50
    usable: true
  effectivity-module-2:
    family: effectivity-module
    stack: 50
    usable: true
  effectivity-module-3:
    family: effectivity-module
    stack: 50
    usable: true
  electric-energy-interface:
    hidden: true
    stack: 50
    usable: true
  electric-engine-unit:
    stack: 50
  electric-furnace:
    family: furnace
    stack: 50
    usable: true
  electric-mining-drill:
    family: mining-drill
    stack: 50
    usable: true
  electronic-circuit:
    stack: 200
  empty-barrel:
    stack: 10
  energy-shield-equipment:
    family: energy-shield-equipment
    stack: 20
    usable: true
  energy-shield-mk2-equipment:
    family: energy-shield-equipment
    stack: 20
    usable: true
  engine-unit:
    stack: 50
  exoskeleton-equipment:
    stack: 20
    usable: true
  explosive-cannon-shell:
    ammunition: true
    family: cannon-shell-ammo
    stack: 200
    usable: true
  explosive-rocket:
    ammunition: true
    family: rocket-ammo
    stack: 200
    usable: true
  explosive-uranium-cannon-shell:
    ammunition: true
    family: cannon-shell-ammo
    stack: 200
    usable: true
  explosives:
    stack: 50
  express-loader:
    family: loader
    hidden: true
    stack: 50
    usable: true
  express-splitter:
    family: splitter
    stack: 50
    usable: true
  express-transport-belt:
    belt: 45
    family: transport-belt
    stack: 100
    usable: true
  express-underground-belt:
    family: underground-belt
    stack: 50
    usable: true
  fast-inserter:
    family: inserter
    stack: 50
    usable: true
  fast-loader:
    family: loader
    hidden: true
    stack: 50
    usable: true
  fast-splitter:
    family: splitter
    stack: 50
    usable: true
  fast-transport-belt:
    belt: 30
    family: transport-belt
    stack: 100
    usable: true
  fast-underground-belt:
    family: underground-belt
    stack: 50
    usable: true
  filter-inserter:
    family: inserter
    stack: 50
    usable: true
  firearm-magazine:
    ammunition: true
    family: bullet-ammo
    stack: 200
    usable: true
  flamethrower:
    family: gun
    stack: 5
    usable: true
  flamethrower-ammo:
    ammunition: true
    stack: 100
    usable: true
  flamethrower-turret:
    stack: 50
    usable: true
  fluid-wagon:
    single: true
    stack: 5
    usable: true
  flying-robot-frame:
    stack: 50
  fusion-reactor-equipment:
    stack: 20
    usable: true
  gate:
    stack: 50
    usable: true
  green-wire:
    stack: 200
    usable: true
  grenade:
    family: grenade-capsule
    stack: 100
    usable: true
  gun-turret:
    stack: 50
    usable: true
  hazard-concrete:
    stack: 100
    usable: true
  heat-exchanger:
    family: boiler
    stack: 50
    usable: true
  heat-pipe:
    stack: 50
    usable: true
  heavy-armor:
    family: armor
    single: true
    stack: 1
    usable: true
  heavy-oil:
    fluid: true
    temperature: 25
  heavy-oil-barrel:
    stack: 10
  inserter:
    family: inserter
    stack: 50
    usable: true
  iron-chest:
    family: container
    stack: 50
    usable: true
  iron-gear-wheel:
    stack: 100
  iron-ore:
    stack: 50
  iron-plate:
    stack: 100
  iron-stick:
    stack: 100
  lab:
    stack: 10
    usable: true
  land-mine:
    stack: 100
    usable: true
  landfill:
    stack: 100
    usable: true
  laser-turret:
    stack: 50
    usable: true
  light-armor:
    family: armor
    single: true
    stack: 1
    usable: true
  light-oil:
    fluid: true
    temperature: 25
  light-oil-barrel:
    stack: 10
  loader:
    family: loader
    hidden: true
    stack: 50
    usable: true
  locomotive:
    burns: [ chemical ]
    single: true
    stack: 5
    usable: true
  logistic-chest-active-provider:
    family: container
    stack: 50
    usable: true
  logistic-chest-buffer:
    family: container
    stack: 50
    usable: true
  logistic-chest-passive-provider:
    family: container
    stack: 50
    usable: true
  logistic-chest-requester:
    family: container
    stack: 50
    usable: true
  logistic-chest-storage:
    family: container
    stack: 50
    usable: true
  logistic-robot:
    stack: 50
    usable: true
  logistic-science-pack:
    stack: 200
    usable: true
  long-handed-inserter:
    family: inserter
    stack: 50
    usable: true
  low-density-structure:
    stack: 10
  lubricant:
    fluid: true
    temperature: 25
  lubricant-barrel:
    stack: 10
  medium-electric-pole:
    family: electric-pole
    stack: 50
    usable: true
  military-science-pack:
    stack: 200
    usable: true
  modular-armor:
    family: armor
    single: true
    stack: 1
    usable: true
  night-vision-equipment:
    stack: 20
    usable: true
  nuclear-fuel:
    fuel: [ chemical ]
    fuelValue: 1210000
    stack: 1
    usable: true
  nuclear-reactor:
    stack: 10
    usable: true
  offshore-pump:
    stack: 20
    usable: true
  oil-refinery:
    stack: 10
    usable: true
  personal-laser-defense-equipment:
    family: active-defense-equipment
    stack: 20
    usable: true
  personal-roboport-equipment:
    family: roboport-equipment
    stack: 20
    usable: true
  personal-roboport-mk2-equipment:
    family: roboport-equipment
    stack: 20
    usable: true
  petroleum-gas:
    fluid: true
    temperature: 25
  petroleum-gas-barrel:
    stack: 10
  piercing-rounds-magazine:
    ammunition: true
    family: bullet-ammo
    stack: 200
    usable: true
  piercing-shotgun-shell:
    ammunition: true
    family: shotgun-shell-ammo
    stack: 200
    usable: true
  pipe:
    stack: 100
    usable: true
  pipe-to-ground:
    stack: 50
    usable: true
  pistol:
    family: gun
    stack: 5
    usable: true
  plastic-bar:
    stack: 100
  poison-capsule:
    family: capsule-capsule
    stack: 100
    usable: true
  power-armor:
    family: armor
    single: true
    stack: 1
    usable: true
  power-armor-mk2:
    family: armor
    single: true
    stack: 1
    usable: true
  power-switch:
    stack: 50
    usable: true
  processing-unit:
    stack: 100
  production-science-pack:
    stack: 200
    usable: true
  productivity-module:
    family: productivity-module
    stack: 50
    usable: true
    module: { consumption: 0.4, productivity: 0.04, speed: -0.05 }
  productivity-module-2:
    family: productivity-module
    stack: 50
    usable: true
    module: { consumption: 0.6, productivity: 0.06, speed: -0.1 }
  productivity-module-3:
    family: productivity-module
    stack: 50
    usable: true
    module: { consumption: 0.8, productivity: 0.1, speed: -0.15 }
  programmable-speaker:
    stack: 50
    usable: true
  pump:
    stack: 50
    usable: true
  pumpjack:
    family: mining-drill
    stack: 20
    usable: true
  radar:
    stack: 50
    usable: true
  rail:
    stack: 100
    usable: true
  rail-chain-signal:
    stack: 50
    usable: true
  rail-signal:
    stack: 50
    usable: true
  raw-fish:
    stack: 100
  red-wire:
    stack: 200
    usable: true
  refined-concrete:
    stack: 100
    usable: true
  refined-hazard-concrete:
    stack: 100
    usable: true
  repair-pack:
    stack: 100
    usable: true
  roboport:
    stack: 10
    usable: true
  rocket:
    ammunition: true
    family: rocket-ammo
    stack: 200
    usable: true
  rocket-control-unit:
    stack: 10
  rocket-fuel:
    fuel: [ chemical ]
    fuelValue: 100000
    stack: 10
  rocket-launcher:
    family: gun
    stack: 5
    usable: true
  rocket-part:
    hidden: true
    stack: 5
  rocket-silo:
    stack: 1
    usable: true
  satellite:
    stack: 1
    usable: true
  shotgun:
    family: gun
    stack: 5
    usable: true
  shotgun-shell:
    ammunition: true
    family: shotgun-shell-ammo
    stack: 200
    usable: true
  slowdown-capsule:
    family: capsule-capsule
    stack: 100
    usable: true
  small-electric-pole:
    family: electric-pole
    stack: 50
    usable: true
  small-lamp:
    stack: 50
    usable: true
  solar-panel:
    stack: 50
    usable: true
  solar-panel-equipment:
    stack: 20
    usable: true
  solid-fuel:
    fuel: [ chemical ]
    fuelValue: 12000
    stack: 50
  space-science-pack:
    stack: 2000
    usable: true
  speed-module:
    family: speed-module
    stack: 50
    usable: true
  speed-module-2:
    family: speed-module
    stack: 50
    usable: true
  speed-module-3:
    family: speed-module
    stack: 50
    usable: true
  spidertron:
    single: true
    stack: 1
    usable: true
  spidertron-remote:
    single: true
    stack: 1
    usable: true
  splitter:
    family: splitter
    stack: 50
    usable: true
  stack-filter-inserter:
    family: inserter
    stack: 50
    usable: true
  stack-inserter:
    family: inserter
    stack: 50
    usable: true
  steam:
    fluid: true
    heatCapacity: 0.2
    temperature: 15
  steam-engine:
    family: generator
    stack: 10
    usable: true
  steam-turbine:
    family: generator
    stack: 10
    usable: true
  steel-chest:
    family: container
    stack: 50
    usable: true
  steel-furnace:
    family: furnace
    stack: 50
    usable: true
  steel-plate:
    stack: 100
  stone:
    stack: 50
  stone-brick:
    stack: 100
    usable: true
  stone-furnace:
    family: furnace
    stack: 50
    usable: true
  stone-wall:
    stack: 100
    usable: true
  storage-tank:
    stack: 50
    usable: true
  submachine-gun:
    family: gun
    stack: 5
    usable: true
  substation:
    family: electric-pole
    stack: 50
    usable: true
  sulfur:
    stack: 50
  sulfuric-acid:
    fluid: true
    temperature: 25
  sulfuric-acid-barrel:
    stack: 10
  tank:
    burns: [ chemical ]
    family: car
    single: true
    stack: 1
    usable: true
  train-stop:
    stack: 10
    usable: true
  transport-belt:
    belt: 15
    family: transport-belt
    stack: 100
    usable: true
  underground-belt:
    family: underground-belt
    stack: 50
    usable: true
  uranium-235:
    stack: 100
  uranium-238:
    stack: 100
  uranium-cannon-shell:
    ammunition: true
    family: cannon-shell-ammo
    stack: 200
    usable: true
  uranium-fuel-cell:
    fuel: [ nuclear ]
    fuelValue: 8000000
    stack: 50
    usable: true
  uranium-ore:
    stack: 50
  uranium-rounds-magazine:
    ammunition: true
    family: bullet-ammo
    stack: 200
    usable: true
  used-up-uranium-fuel-cell:
    stack: 50
  utility-science-pack:
    stack: 200
    usable: true
  water:
    fluid: true
    temperature: 15
  water-barrel:
    stack: 10
  wood:
    fuel: [ chemical ]
    fuelValue: 2000
    stack: 100
  wooden-chest:
    family: container
    stack: 50
    usable: true
