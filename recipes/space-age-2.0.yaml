format: 3
name: space-age-2.0
factorio: "2.0"
patch: 2.0.77
mods: [ elevated-rails, quality, space-age ]
handCategories: [ crafting, electronics, organic-or-assembling, organic-or-hand-crafting, pressing, recycling-or-hand-crafting ]
rocketLift: 1000000
qualityBoost: 2.5
start:
  machines: [ burner-mining-drill, stone-furnace ]
places:
  aquilo:
    cold: true
    sunlight: 0.007
    needs: [ { technology: planet-discovery-aquilo }, { machine: thruster, at: space-platform }, { good: thruster-fuel, at: space-platform }, { good: thruster-oxidizer, at: space-platform } ]
  fulgora:
    sunlight: 0.14
    needs: [ { technology: planet-discovery-fulgora }, { machine: thruster, at: space-platform }, { good: thruster-fuel, at: space-platform }, { good: thruster-oxidizer, at: space-platform } ]
  gleba:
    sunlight: 0.35
    needs: [ { technology: planet-discovery-gleba }, { machine: thruster, at: space-platform }, { good: thruster-fuel, at: space-platform }, { good: thruster-oxidizer, at: space-platform } ]
  nauvis:
    home: true
    sunlight: 0.7
  space-platform:
    orbit: true
    sunlight: 3
    needs: [ { technology: rocket-silo }, { launch: space-platform-starter-pack } ]
  vulcanus:
    sunlight: 2.8
    needs: [ { technology: planet-discovery-vulcanus }, { machine: thruster, at: space-platform }, { good: thruster-fuel, at: space-platform }, { good: thruster-oxidizer, at: space-platform } ]
sources:
  boil-in-boiler:
    kind: converted
    ingredients: { water: 1 }
    results: { steam: { amount: 10, temperature: 165 } }
    time: 0.16666666666666666
    machines: [ boiler ]
  boil-in-heat-exchanger:
    kind: converted
    ingredients: { water: 1 }
    results: { steam: { amount: 10, temperature: 500 } }
    time: 0.097
    machines: [ heat-exchanger ]
  burn-uranium-fuel-cell:
    kind: converted
    ingredients: { uranium-fuel-cell: 1 }
    results: { depleted-uranium-fuel-cell: 1 }
    machines: [ nuclear-reactor ]
  collect-carbonic-asteroid-chunk:
    kind: mined
    results: { carbonic-asteroid-chunk: 1 }
    machines: [ asteroid-collector ]
    places: [ space-platform ]
  collect-metallic-asteroid-chunk:
    kind: mined
    results: { metallic-asteroid-chunk: 1 }
    machines: [ asteroid-collector ]
    places: [ space-platform ]
  collect-oxide-asteroid-chunk:
    kind: mined
    results: { oxide-asteroid-chunk: 1 }
    machines: [ asteroid-collector ]
    places: [ space-platform ]
  collect-promethium-asteroid-chunk:
    kind: mined
    results: { promethium-asteroid-chunk: 1 }
    machines: [ asteroid-collector ]
    places: [ space-platform ]
    needs: { technology: promethium-science-pack }
  gather-ashland-lichen-tree:
    kind: gathered
    results: { carbon: 2 }
    places: [ vulcanus ]
  gather-big-fulgora-rock:
    kind: gathered
    results: { stone: 22 }
    places: [ fulgora ]
  gather-big-rock:
    kind: gathered
    results: { stone: 20 }
    places: [ nauvis ]
  gather-big-volcanic-rock:
    kind: gathered
    results: { stone: 7, iron-ore: 7, copper-ore: 5, tungsten-ore: 5 }
    places: [ vulcanus ]
  gather-boompuff:
    kind: gathered
    results: { spoilage: 6, wood: 4 }
    places: [ gleba ]
  gather-copper-stromatolite:
    kind: gathered
    results: { stone: 5, copper-ore: 15, copper-bacteria: 30 }
    places: [ gleba ]
  gather-dead-dry-hairy-tree:
    kind: gathered
    results: { wood: 2 }
    places: [ nauvis ]
  gather-fish:
    kind: gathered
    results: { raw-fish: 5 }
    places: [ nauvis ]
  gather-fulgoran-ruin-attractor:
    kind: gathered
    results: { scrap: 8, copper-cable: 6, steel-plate: 4, stone-brick: 2 }
    places: [ fulgora ]
  gather-fulgoran-ruin-vault:
    kind: gathered
    results: { scrap: 276, steel-plate: 111, iron-gear-wheel: 111, iron-stick: 56, copper-cable: 111, stone: 111 }
    places: [ fulgora ]
  gather-fulgurite:
    kind: gathered
    results: { stone: 10, holmium-ore: 6 }
    places: [ fulgora ]
  gather-gleba-spawner:
    kind: gathered
    results: { pentapod-egg: 9 }
    places: [ gleba ]
  gather-huge-rock:
    kind: gathered
    results: { stone: 37, coal: 37 }
    places: [ nauvis ]
  gather-iron-stromatolite:
    kind: gathered
    results: { stone: 5, iron-ore: 15, iron-bacteria: 30 }
    places: [ gleba ]
  gather-jellystem:
    kind: gathered
    results: { jellynut: 50 }
    places: [ gleba ]
  gather-lickmaw:
    kind: gathered
    results: { spoilage: 10 }
    places: [ gleba ]
  gather-lithium-iceberg-big:
    kind: gathered
    results: { ice-platform: 1, ice: 5, lithium: 2 }
    places: [ aquilo ]
  gather-slipstack:
    kind: gathered
    results: { spoilage: 6, stone: 4 }
    places: [ gleba ]
  gather-vulcanus-chimney:
    kind: gathered
    results: { stone: 12, sulfur: 2.5 }
    places: [ vulcanus ]
  gather-vulcanus-chimney-short:
    kind: gathered
    results: { stone: 12 }
    places: [ vulcanus ]
  gather-water-cane:
    kind: gathered
    results: { wood: 1 }
    places: [ gleba ]
  gather-yumako-tree:
    kind: gathered
    results: { yumako: 50 }
    places: [ gleba ]
  grow-jellynut-seed:
    kind: grown
    ingredients: { jellynut-seed: 1 }
    results: { jellynut: 50 }
    time: 300
    machines: [ agricultural-tower ]
    places: [ gleba ]
  grow-tree-seed:
    kind: grown
    ingredients: { tree-seed: 1 }
    results: { wood: 4 }
    time: 600
    machines: [ agricultural-tower ]
    places: [ nauvis ]
  grow-yumako-seed:
    kind: grown
    ingredients: { yumako-seed: 1 }
    results: { yumako: 50 }
    time: 300
    machines: [ agricultural-tower ]
    places: [ gleba ]
  mine-calcite:
    kind: mined
    results: { calcite: 1 }
    time: 1
    automatedBy: [ big-mining-drill, burner-mining-drill, electric-mining-drill ]
    places: [ vulcanus ]
  mine-coal:
    kind: mined
    results: { coal: 1 }
    time: 1
    automatedBy: [ big-mining-drill, burner-mining-drill, electric-mining-drill ]
    places: [ nauvis, vulcanus ]
  mine-copper-ore:
    kind: mined
    results: { copper-ore: 1 }
    time: 1
    automatedBy: [ big-mining-drill, burner-mining-drill, electric-mining-drill ]
    places: [ nauvis ]
  mine-crude-oil:
    kind: mined
    results: { crude-oil: 10 }
    time: 1
    machines: [ pumpjack ]
    places: [ aquilo, nauvis ]
  mine-fluorine-vent:
    kind: mined
    results: { fluorine: 1 }
    time: 1
    machines: [ pumpjack ]
    places: [ aquilo ]
  mine-iron-ore:
    kind: mined
    results: { iron-ore: 1 }
    time: 1
    automatedBy: [ big-mining-drill, burner-mining-drill, electric-mining-drill ]
    places: [ nauvis ]
  mine-lithium-brine:
    kind: mined
    results: { lithium-brine: 1 }
    time: 1
    machines: [ pumpjack ]
    places: [ aquilo ]
  mine-scrap:
    kind: mined
    results: { scrap: 1 }
    time: 0.5
    automatedBy: [ big-mining-drill, burner-mining-drill, electric-mining-drill ]
    places: [ fulgora ]
  mine-stone:
    kind: mined
    results: { stone: 1 }
    time: 1
    automatedBy: [ big-mining-drill, burner-mining-drill, electric-mining-drill ]
    places: [ gleba, nauvis ]
  mine-sulfuric-acid-geyser:
    kind: mined
    results: { sulfuric-acid: 10 }
    time: 1
    machines: [ pumpjack ]
    places: [ vulcanus ]
  mine-tungsten-ore:
    kind: mined
    results: { tungsten-ore: 1 }
    time: 5
    machines: [ big-mining-drill ]
    places: [ vulcanus ]
  mine-uranium-ore:
    kind: mined
    ingredients: { sulfuric-acid: 1 }
    results: { uranium-ore: 1 }
    time: 2
    machines: [ big-mining-drill, electric-mining-drill ]
    places: [ nauvis ]
    needs: { technology: uranium-mining }
  pump-ammoniacal-solution:
    kind: pumped
    results: { ammoniacal-solution: 1 }
    time: 1
    machines: [ offshore-pump ]
    places: [ aquilo ]
  pump-heavy-oil:
    kind: pumped
    results: { heavy-oil: 1 }
    time: 1
    machines: [ offshore-pump ]
    places: [ fulgora ]
  pump-lava:
    kind: pumped
    results: { lava: 1 }
    time: 1
    machines: [ offshore-pump ]
    places: [ vulcanus ]
  pump-water:
    kind: pumped
    results: { water: 1 }
    time: 1
    machines: [ offshore-pump ]
    places: [ gleba, nauvis ]
  run-fusion-generator:
    kind: converted
    ingredients: { fusion-plasma: 1 }
    results: { fluoroketone-hot: 1 }
    time: 0.5
    machines: [ fusion-generator ]
  run-fusion-reactor:
    kind: converted
    ingredients: { fluoroketone-cold: 1 }
    results: { fusion-plasma: 1 }
    time: 0.25
    machines: [ fusion-reactor ]
  spoil-agricultural-science-pack:
    kind: converted
    ingredients: { agricultural-science-pack: 1 }
    results: { spoilage: 1 }
  spoil-bioflux:
    kind: converted
    ingredients: { bioflux: 1 }
    results: { spoilage: 1 }
  spoil-copper-bacteria:
    kind: converted
    ingredients: { copper-bacteria: 1 }
    results: { copper-ore: 1 }
  spoil-iron-bacteria:
    kind: converted
    ingredients: { iron-bacteria: 1 }
    results: { iron-ore: 1 }
  spoil-jelly:
    kind: converted
    ingredients: { jelly: 1 }
    results: { spoilage: 1 }
  spoil-jellynut:
    kind: converted
    ingredients: { jellynut: 1 }
    results: { spoilage: 1 }
  spoil-nutrients:
    kind: converted
    ingredients: { nutrients: 1 }
    results: { spoilage: 1 }
  spoil-raw-fish:
    kind: converted
    ingredients: { raw-fish: 1 }
    results: { spoilage: 1 }
  spoil-yumako:
    kind: converted
    ingredients: { yumako: 1 }
    results: { spoilage: 1 }
  spoil-yumako-mash:
    kind: converted
    ingredients: { yumako-mash: 1 }
    results: { spoilage: 1 }
machines:
  agricultural-tower:
    energy: power
    heating: 100
    places: [ gleba, nauvis ]
    sourceSpeed: 47
    usage: 100
  assembling-machine-1:
    categories: [ advanced-crafting, basic-crafting, crafting, electronics, pressing ]
    energy: power
    drain: 2.5
    heating: 100
    speed: 0.5
    usage: 75
  assembling-machine-2:
    categories: [ advanced-crafting, basic-crafting, crafting, crafting-with-fluid, crafting-with-fluid-or-metallurgy, cryogenics-or-assembling, electronics, electronics-or-assembling, electronics-with-fluid, metallurgy-or-assembling, organic-or-assembling, organic-or-hand-crafting, pressing ]
    energy: power
    fluidInputs: 1
    fluidOutputs: 1
    drain: 5
    heating: 100
    moduleSlots: 2
    speed: 0.75
    usage: 150
  assembling-machine-3:
    categories: [ advanced-crafting, basic-crafting, crafting, crafting-with-fluid, crafting-with-fluid-or-metallurgy, cryogenics-or-assembling, electronics, electronics-or-assembling, electronics-with-fluid, metallurgy-or-assembling, organic-or-assembling, organic-or-hand-crafting, pressing ]
    energy: power
    fluidInputs: 1
    fluidOutputs: 1
    drain: 12.5
    heating: 100
    moduleSlots: 4
    speed: 1.25
    usage: 375
  asteroid-collector:
    energy: power
    places: [ space-platform ]
  big-mining-drill:
    energy: power
    heating: 200
    moduleSlots: 4
    sourceSpeed: 2.5
    usage: 300
  biochamber:
    categories: [ organic, organic-or-assembling, organic-or-chemistry, organic-or-hand-crafting ]
    energy: { fuel: [ nutrients ] }
    fluidInputs: 2
    fluidOutputs: 2
    heating: 100
    moduleSlots: 4
    productivity: 0.5
    speed: 2
    usage: 500
  biolab:
    energy: power
    moduleSlots: 4
    places: [ nauvis ]
    science: [ agricultural-science-pack, automation-science-pack, chemical-science-pack, cryogenic-science-pack, electromagnetic-science-pack, logistic-science-pack, metallurgic-science-pack, military-science-pack, production-science-pack, promethium-science-pack, space-science-pack, utility-science-pack ]
    usage: 300
  boiler:
    energy: { fuel: [ chemical ] }
    places: [ aquilo, fulgora, gleba, nauvis, vulcanus ]
    usage: 1800
  burner-generator:
    energy: { fuel: [ chemical ] }
    output: 1000
    provides: power
    usage: 2000
  burner-mining-drill:
    energy: { fuel: [ chemical ] }
    heating: 50
    places: [ aquilo, fulgora, gleba, nauvis, vulcanus ]
    sourceSpeed: 0.25
    usage: 150
  captive-biter-spawner:
    categories: [ captive-spawner-process ]
    builtFrom: [ captive-biter-spawner, { item: capture-robot-rocket, places: [ nauvis ] } ]
    energy: { fuel: [ food ] }
    fixedRecipe: biter-egg
    places: [ nauvis ]
    usage: 100
  centrifuge:
    categories: [ centrifuging ]
    energy: power
    drain: 11.666666666666666
    heating: 100
    moduleSlots: 2
    usage: 350
  chemical-plant:
    categories: [ chemistry, chemistry-or-cryogenics, organic-or-chemistry ]
    energy: power
    fluidInputs: 2
    fluidOutputs: 2
    drain: 7
    heating: 100
    moduleSlots: 3
    usage: 210
  crusher:
    categories: [ crushing ]
    energy: power
    drain: 18
    heating: 200
    moduleSlots: 2
    places: [ space-platform ]
    usage: 540
  cryogenic-plant:
    categories: [ chemistry-or-cryogenics, cryogenics, cryogenics-or-assembling ]
    energy: power
    fluidInputs: 3
    fluidOutputs: 3
    drain: 50
    heating: 100
    moduleSlots: 8
    speed: 2
    usage: 1500
  electric-energy-interface:
    output: 500000000
    provides: power
  electric-furnace:
    categories: [ smelting ]
    energy: power
    drain: 6
    furnace: true
    heating: 100
    moduleSlots: 2
    resultSlots: 1
    slots: 1
    speed: 2
    usage: 180
  electric-mining-drill:
    energy: power
    heating: 100
    moduleSlots: 3
    sourceSpeed: 0.5
    usage: 90
  electromagnetic-plant:
    categories: [ electromagnetics, electronics, electronics-or-assembling, electronics-with-fluid ]
    energy: power
    fluidInputs: 2
    fluidOutputs: 2
    drain: 66.66666666666667
    heating: 100
    moduleSlots: 5
    productivity: 0.5
    speed: 2
    usage: 2000
  foundry:
    categories: [ crafting-with-fluid-or-metallurgy, metallurgy, metallurgy-or-assembling, pressing ]
    energy: power
    fluidInputs: 2
    fluidOutputs: 2
    drain: 83.33333333333333
    heating: 300
    moduleSlots: 4
    productivity: 0.5
    speed: 4
    usage: 2500
  fusion-generator:
    energy: { fluids: { fusion-plasma: 1 } }
    output: 50000
    provides: power
    usage: 50000
  fusion-reactor:
    energy: { fuel: [ fusion ] }
    drain: 10000
    usage: 100000
  heat-exchanger:
    energy: heat
    usage: 10000
  heating-tower:
    energy: { fuel: [ chemical ] }
    output: 40000
    places: [ aquilo, fulgora, gleba, nauvis, vulcanus ]
    provides: heat
    usage: 16000
  lab:
    energy: power
    heating: 100
    moduleSlots: 2
    science: [ agricultural-science-pack, automation-science-pack, chemical-science-pack, cryogenic-science-pack, electromagnetic-science-pack, logistic-science-pack, metallurgic-science-pack, military-science-pack, production-science-pack, promethium-science-pack, space-science-pack, utility-science-pack ]
    usage: 60
  lightning-collector:
    places: [ fulgora ]
    provides: power
  lightning-rod:
    places: [ fulgora ]
    provides: power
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
    heating: 200
    moduleSlots: 3
    usage: 420
  pumpjack:
    energy: power
    heating: 50
    moduleSlots: 2
    sourceSpeed: 1
    usage: 90
  recycler:
    categories: [ recycling, recycling-or-hand-crafting ]
    energy: power
    drain: 6
    furnace: true
    heating: 100
    resultSlots: 12
    slots: 1
    speed: 0.5
    usage: 180
  rocket-silo:
    categories: [ rocket-building ]
    energy: power
    drain: 8.333333333333334
    fixedRecipe: rocket-part
    heating: 300
    moduleSlots: 4
    places: [ aquilo, fulgora, gleba, nauvis, vulcanus ]
    rocketParts: 50
    usage: 250
  solar-panel:
    output: 60
    provides: power
    solar: true
  steam-engine:
    energy: { fluids: { steam: { amount: 1, minTemperature: 100 } } }
    heating: 50
    output: 900
    provides: power
    ratedTemperature: 165
    usage: 900
  steam-turbine:
    energy: { fluids: { steam: { amount: 1, minTemperature: 100 } } }
    heating: 50
    output: 5820
    provides: power
    ratedTemperature: 500
    usage: 5820
  steel-furnace:
    categories: [ smelting ]
    energy: { fuel: [ chemical ] }
    furnace: true
    places: [ aquilo, fulgora, gleba, nauvis, vulcanus ]
    resultSlots: 1
    slots: 1
    speed: 2
    usage: 90
  stone-furnace:
    categories: [ smelting ]
    energy: { fuel: [ chemical ] }
    furnace: true
    places: [ aquilo, fulgora, gleba, nauvis, vulcanus ]
    resultSlots: 1
    slots: 1
    usage: 90
  thruster:
    energy: { fluids: { thruster-fuel: 1, thruster-oxidizer: 1 } }
    places: [ space-platform ]
recipes:
  accumulator:
    ingredients: { iron-plate: 2, battery: 5 }
    time: 10
    category: electronics
  accumulator-recycling:
    ingredients: { accumulator: 1 }
    results: { iron-plate: 0.5, battery: 1.25 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: accumulator
  acid-neutralisation:
    ingredients: { calcite: 1, sulfuric-acid: 1000 }
    results: { steam: { amount: 10000, temperature: 500 } }
    time: 5
    category: chemistry-or-cryogenics
    places: [ vulcanus ]
  active-provider-chest:
    ingredients: { steel-chest: 1, electronic-circuit: 3, advanced-circuit: 1 }
  active-provider-chest-recycling:
    ingredients: { active-provider-chest: 1 }
    results: { steel-chest: 0.25, electronic-circuit: 0.75, advanced-circuit: 0.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: active-provider-chest
  advanced-carbonic-asteroid-crushing:
    ingredients: { carbonic-asteroid-chunk: 1 }
    results: { carbon: 5, sulfur: 2, carbonic-asteroid-chunk: { amount: 1, chance: 0.05 } }
    time: 5
    category: crushing
    productive: true
  advanced-circuit:
    ingredients: { electronic-circuit: 2, plastic-bar: 2, copper-cable: 4 }
    time: 6
    category: electronics
    productive: true
  advanced-circuit-recycling:
    ingredients: { advanced-circuit: 1 }
    results: { electronic-circuit: 0.5, plastic-bar: 0.5, copper-cable: 1 }
    time: 0.375
    category: recycling
    hidden: true
    reverses: advanced-circuit
  advanced-metallic-asteroid-crushing:
    ingredients: { metallic-asteroid-chunk: 1 }
    results: { iron-ore: 10, copper-ore: 4, metallic-asteroid-chunk: { amount: 1, chance: 0.05 } }
    time: 5
    category: crushing
    productive: true
  advanced-oil-processing:
    ingredients: { water: 50, crude-oil: 100 }
    results: { heavy-oil: 25, light-oil: 45, petroleum-gas: 55 }
    time: 5
    category: oil-processing
    productive: true
  advanced-oxide-asteroid-crushing:
    ingredients: { oxide-asteroid-chunk: 1 }
    results: { ice: 3, calcite: 2, oxide-asteroid-chunk: { amount: 1, chance: 0.05 } }
    time: 5
    category: crushing
    productive: true
  advanced-thruster-fuel:
    ingredients: { carbon: 2, calcite: 1, water: 100 }
    results: { thruster-fuel: 1500 }
    time: 10
    category: chemistry
    places: [ space-platform ]
    productive: true
  advanced-thruster-oxidizer:
    ingredients: { iron-ore: 2, calcite: 1, water: 100 }
    results: { thruster-oxidizer: 1500 }
    time: 10
    category: chemistry
    places: [ space-platform ]
    productive: true
  agricultural-science-pack:
    ingredients: { bioflux: 1, pentapod-egg: 1 }
    time: 4
    category: organic
    places: [ gleba ]
    productive: true
  agricultural-science-pack-recycling:
    ingredients: { agricultural-science-pack: 1 }
    results: { agricultural-science-pack: { amount: 1, chance: 0.25 } }
    time: 0.25
    category: recycling
    hidden: true
  agricultural-tower:
    ingredients: { steel-plate: 10, electronic-circuit: 3, spoilage: 20, landfill: 1 }
    time: 10
  agricultural-tower-recycling:
    ingredients: { agricultural-tower: 1 }
    results: { steel-plate: 2.5, electronic-circuit: 0.75, spoilage: 5, landfill: 0.25 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: agricultural-tower
  ammonia-rocket-fuel:
    ingredients: { solid-fuel: 10, water: 50, ammonia: 500 }
    results: { rocket-fuel: 1 }
    time: 10
    category: chemistry-or-cryogenics
    productive: true
  ammoniacal-solution-separation:
    ingredients: { ammoniacal-solution: 50 }
    results: { ice: 5, ammonia: 50 }
    time: 1
    category: chemistry-or-cryogenics
    productive: true
  arithmetic-combinator:
    ingredients: { copper-cable: 5, electronic-circuit: 5 }
  arithmetic-combinator-recycling:
    ingredients: { arithmetic-combinator: 1 }
    results: { copper-cable: 1.25, electronic-circuit: 1.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: arithmetic-combinator
  artificial-jellynut-soil:
    ingredients: { jellynut-seed: 2, nutrients: 50, landfill: 5 }
    results: { artificial-jellynut-soil: 10 }
    time: 2
    places: [ gleba ]
    productive: true
  artificial-jellynut-soil-recycling:
    ingredients: { artificial-jellynut-soil: 1 }
    results: { jellynut-seed: 0.05, nutrients: 1.25, landfill: 0.125 }
    time: 0.125
    category: recycling
    hidden: true
    reverses: artificial-jellynut-soil
  artificial-yumako-soil:
    ingredients: { yumako-seed: 2, nutrients: 50, landfill: 5 }
    results: { artificial-yumako-soil: 10 }
    time: 2
    places: [ gleba ]
    productive: true
  artificial-yumako-soil-recycling:
    ingredients: { artificial-yumako-soil: 1 }
    results: { yumako-seed: 0.05, nutrients: 1.25, landfill: 0.125 }
    time: 0.125
    category: recycling
    hidden: true
    reverses: artificial-yumako-soil
  artillery-shell:
    ingredients: { radar: 1, calcite: 1, tungsten-plate: 4, explosives: 8 }
    time: 15
  artillery-shell-recycling:
    ingredients: { artillery-shell: 1 }
    results: { radar: 0.25, calcite: 0.25, tungsten-plate: 1, explosives: 2 }
    time: 0.9375
    category: recycling
    hidden: true
    reverses: artillery-shell
  artillery-turret:
    ingredients: { tungsten-plate: 60, refined-concrete: 60, iron-gear-wheel: 40, processing-unit: 10 }
    time: 40
  artillery-turret-recycling:
    ingredients: { artillery-turret: 1 }
    results: { tungsten-plate: 15, refined-concrete: 15, iron-gear-wheel: 10, processing-unit: 2.5 }
    time: 2.5
    category: recycling
    hidden: true
    reverses: artillery-turret
  artillery-wagon:
    ingredients: { engine-unit: 60, tungsten-plate: 60, refined-concrete: 60, iron-gear-wheel: 40, processing-unit: 10 }
    time: 4
  artillery-wagon-recycling:
    ingredients: { artillery-wagon: 1 }
    results: { engine-unit: 15, tungsten-plate: 15, refined-concrete: 15, iron-gear-wheel: 10, processing-unit: 2.5 }
    time: 0.25
    category: recycling
    hidden: true
    reverses: artillery-wagon
  assembling-machine-1:
    ingredients: { electronic-circuit: 3, iron-gear-wheel: 5, iron-plate: 9 }
  assembling-machine-1-recycling:
    ingredients: { assembling-machine-1: 1 }
    results: { electronic-circuit: 0.75, iron-gear-wheel: 1.25, iron-plate: 2.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: assembling-machine-1
  assembling-machine-2:
    ingredients: { steel-plate: 2, electronic-circuit: 3, iron-gear-wheel: 5, assembling-machine-1: 1 }
  assembling-machine-2-recycling:
    ingredients: { assembling-machine-2: 1 }
    results: { steel-plate: 0.5, electronic-circuit: 0.75, iron-gear-wheel: 1.25, assembling-machine-1: 0.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: assembling-machine-2
  assembling-machine-3:
    ingredients: { assembling-machine-2: 2, speed-module: 4 }
  assembling-machine-3-recycling:
    ingredients: { assembling-machine-3: 1 }
    results: { assembling-machine-2: 0.5, speed-module: 1 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: assembling-machine-3
  asteroid-collector:
    ingredients: { low-density-structure: 20, electric-engine-unit: 8, processing-unit: 5 }
    time: 10
  asteroid-collector-recycling:
    ingredients: { asteroid-collector: 1 }
    results: { low-density-structure: 5, electric-engine-unit: 2, processing-unit: 1.25 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: asteroid-collector
  atomic-bomb:
    ingredients: { processing-unit: 10, explosives: 10, uranium-235: 100 }
    time: 50
  atomic-bomb-recycling:
    ingredients: { atomic-bomb: 1 }
    results: { processing-unit: 2.5, explosives: 2.5, uranium-235: 25 }
    time: 3.125
    category: recycling
    hidden: true
    reverses: atomic-bomb
  automation-science-pack:
    ingredients: { copper-plate: 1, iron-gear-wheel: 1 }
    time: 5
    productive: true
  automation-science-pack-recycling:
    ingredients: { automation-science-pack: 1 }
    results: { automation-science-pack: { amount: 1, chance: 0.25 } }
    time: 0.3125
    category: recycling
    hidden: true
  barrel:
    ingredients: { steel-plate: 1 }
    time: 1
    productive: true
  barrel-recycling:
    ingredients: { barrel: 1 }
    results: { steel-plate: 0.25 }
    time: 0.0625
    category: recycling
    hidden: true
    reverses: barrel
  basic-oil-processing:
    ingredients: { crude-oil: { amount: 100, box: 2 } }
    results: { petroleum-gas: 45 }
    time: 5
    category: oil-processing
    productive: true
  battery:
    ingredients: { sulfuric-acid: 20, iron-plate: 1, copper-plate: 1 }
    time: 4
    category: chemistry-or-cryogenics
    productive: true
  battery-equipment:
    ingredients: { battery: 5, steel-plate: 10 }
    time: 10
  battery-equipment-recycling:
    ingredients: { battery-equipment: 1 }
    results: { battery: 1.25, steel-plate: 2.5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: battery-equipment
  battery-mk2-equipment:
    ingredients: { battery-equipment: 10, processing-unit: 15, low-density-structure: 5 }
    time: 10
  battery-mk2-equipment-recycling:
    ingredients: { battery-mk2-equipment: 1 }
    results: { battery-equipment: 2.5, processing-unit: 3.75, low-density-structure: 1.25 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: battery-mk2-equipment
  battery-mk3-equipment:
    ingredients: { battery-mk2-equipment: 5, supercapacitor: 10 }
    time: 10
  battery-mk3-equipment-recycling:
    ingredients: { battery-mk3-equipment: 1 }
    results: { battery-mk2-equipment: 1.25, supercapacitor: 2.5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: battery-mk3-equipment
  battery-recycling:
    ingredients: { battery: 1 }
    results: { iron-plate: 0.25, copper-plate: 0.25 }
    time: 0.25
    category: recycling
    hidden: true
    reverses: battery
  beacon:
    ingredients: { electronic-circuit: 20, advanced-circuit: 20, steel-plate: 10, copper-cable: 10 }
    time: 15
    category: electronics
  beacon-recycling:
    ingredients: { beacon: 1 }
    results: { electronic-circuit: 5, advanced-circuit: 5, steel-plate: 2.5, copper-cable: 2.5 }
    time: 0.9375
    category: recycling
    hidden: true
    reverses: beacon
  belt-immunity-equipment:
    ingredients: { advanced-circuit: 5, steel-plate: 10 }
    time: 10
  belt-immunity-equipment-recycling:
    ingredients: { belt-immunity-equipment: 1 }
    results: { advanced-circuit: 1.25, steel-plate: 2.5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: belt-immunity-equipment
  big-electric-pole:
    ingredients: { iron-stick: 8, steel-plate: 5, copper-cable: 4 }
    category: electronics
  big-electric-pole-recycling:
    ingredients: { big-electric-pole: 1 }
    results: { iron-stick: 2, steel-plate: 1.25, copper-cable: 1 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: big-electric-pole
  big-mining-drill:
    ingredients: { electric-mining-drill: 1, molten-iron: 200, tungsten-carbide: 20, electric-engine-unit: 10, advanced-circuit: 10 }
    time: 30
    category: metallurgy
    places: [ vulcanus ]
  big-mining-drill-recycling:
    ingredients: { big-mining-drill: 1 }
    results: { electric-mining-drill: 0.25, tungsten-carbide: 5, electric-engine-unit: 2.5, advanced-circuit: 2.5 }
    time: 1.875
    category: recycling
    hidden: true
    reverses: big-mining-drill
  biochamber:
    ingredients: { nutrients: 5, pentapod-egg: 1, iron-plate: 20, electronic-circuit: 5, landfill: 1 }
    time: 20
    category: organic-or-assembling
    places: [ gleba ]
  biochamber-recycling:
    ingredients: { biochamber: 1 }
    results: { nutrients: 1.25, pentapod-egg: 0.25, iron-plate: 5, electronic-circuit: 1.25, landfill: 0.25 }
    time: 1.25
    category: recycling
    hidden: true
    reverses: biochamber
  bioflux:
    ingredients: { yumako-mash: 15, jelly: 12 }
    results: { bioflux: 4 }
    time: 6
    category: organic
    productive: true
  bioflux-recycling:
    ingredients: { bioflux: 1 }
    results: { bioflux: { amount: 1, chance: 0.25 } }
    time: 0.375
    category: recycling
    hidden: true
  biolab:
    ingredients: { lab: 1, biter-egg: 10, refined-concrete: 25, capture-robot-rocket: 2, uranium-235: 3 }
    time: 10
  biolab-recycling:
    ingredients: { biolab: 1 }
    results: { biolab: { amount: 1, chance: 0.25 } }
    time: 0.625
    category: recycling
    hidden: true
  biolubricant:
    ingredients: { jelly: 60 }
    results: { lubricant: 20 }
    time: 3
    category: organic
    productive: true
  bioplastic:
    ingredients: { bioflux: 1, yumako-mash: 4 }
    results: { plastic-bar: 3 }
    time: 2
    category: organic
    productive: true
  biosulfur:
    ingredients: { spoilage: 5, bioflux: 1 }
    results: { sulfur: 2 }
    time: 2
    category: organic
    productive: true
  biter-egg:
    results: { biter-egg: 5 }
    time: 10
    category: captive-spawner-process
  biter-egg-recycling:
    ingredients: { biter-egg: 1 }
    results: { biter-egg: { amount: 1, chance: 0.25 } }
    time: 0.625
    category: recycling
    hidden: true
  blueprint-book-recycling:
    ingredients: { blueprint-book: 1 }
    results: { blueprint-book: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  blueprint-recycling:
    ingredients: { blueprint: 1 }
    results: { blueprint: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  boiler:
    ingredients: { stone-furnace: 1, pipe: 4 }
  boiler-recycling:
    ingredients: { boiler: 1 }
    results: { stone-furnace: 0.25, pipe: 1 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: boiler
  bottomless-chest-recycling:
    ingredients: { bottomless-chest: 1 }
    results: { bottomless-chest: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  buffer-chest:
    ingredients: { steel-chest: 1, electronic-circuit: 3, advanced-circuit: 1 }
  buffer-chest-recycling:
    ingredients: { buffer-chest: 1 }
    results: { steel-chest: 0.25, electronic-circuit: 0.75, advanced-circuit: 0.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: buffer-chest
  bulk-inserter:
    ingredients: { iron-gear-wheel: 15, electronic-circuit: 15, advanced-circuit: 1, fast-inserter: 1 }
  bulk-inserter-recycling:
    ingredients: { bulk-inserter: 1 }
    results: { iron-gear-wheel: 3.75, electronic-circuit: 3.75, advanced-circuit: 0.25, fast-inserter: 0.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: bulk-inserter
  burner-generator-recycling:
    ingredients: { burner-generator: 1 }
    results: { burner-generator: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  burner-inserter:
    ingredients: { iron-plate: 1, iron-gear-wheel: 1 }
  burner-inserter-recycling:
    ingredients: { burner-inserter: 1 }
    results: { iron-plate: 0.25, iron-gear-wheel: 0.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: burner-inserter
  burner-mining-drill:
    ingredients: { iron-gear-wheel: 3, stone-furnace: 1, iron-plate: 3 }
    time: 2
  burner-mining-drill-recycling:
    ingredients: { burner-mining-drill: 1 }
    results: { iron-gear-wheel: 0.75, stone-furnace: 0.25, iron-plate: 0.75 }
    time: 0.125
    category: recycling
    hidden: true
    reverses: burner-mining-drill
  burnt-spoilage:
    ingredients: { spoilage: 6 }
    results: { carbon: 1 }
    time: 12
    category: organic
    productive: true
  calcite-recycling:
    ingredients: { calcite: 1 }
    results: { calcite: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  cannon-shell:
    ingredients: { steel-plate: 2, plastic-bar: 2, explosives: 1 }
    time: 8
  cannon-shell-recycling:
    ingredients: { cannon-shell: 1 }
    results: { steel-plate: 0.5, plastic-bar: 0.5, explosives: 0.25 }
    category: recycling
    hidden: true
    reverses: cannon-shell
  captive-biter-spawner:
    ingredients: { biter-egg: 10, capture-robot-rocket: 1, uranium-235: 15, fluoroketone-cold: 100 }
    time: 10
    category: cryogenics
  captive-biter-spawner-recycling:
    ingredients: { captive-biter-spawner: 1 }
    results: { captive-biter-spawner: { amount: 1, chance: 0.25 } }
    time: 0.625
    category: recycling
    hidden: true
  capture-robot-rocket:
    ingredients: { flying-robot-frame: 1, steel-plate: 2, bioflux: 20, processing-unit: 2 }
    time: 10
  capture-robot-rocket-recycling:
    ingredients: { capture-robot-rocket: 1 }
    results: { flying-robot-frame: 0.25, steel-plate: 0.5, bioflux: 5, processing-unit: 0.5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: capture-robot-rocket
  car:
    ingredients: { engine-unit: 8, iron-plate: 20, steel-plate: 5 }
    time: 2
  car-recycling:
    ingredients: { car: 1 }
    results: { engine-unit: 2, iron-plate: 5, steel-plate: 1.25 }
    time: 0.125
    category: recycling
    hidden: true
    reverses: car
  carbon:
    ingredients: { coal: 2, sulfuric-acid: 20 }
    time: 1
    category: chemistry-or-cryogenics
    productive: true
  carbon-fiber:
    ingredients: { yumako-mash: 10, carbon: 1 }
    time: 5
    category: organic
    productive: true
  carbon-fiber-recycling:
    ingredients: { carbon-fiber: 1 }
    results: { carbon-fiber: { amount: 1, chance: 0.25 } }
    time: 0.3125
    category: recycling
    hidden: true
  carbon-recycling:
    ingredients: { carbon: 1 }
    results: { carbon: { amount: 1, chance: 0.25 } }
    time: 0.0625
    category: recycling
    hidden: true
  carbonic-asteroid-chunk-recycling:
    ingredients: { carbonic-asteroid-chunk: 1 }
    results: { carbonic-asteroid-chunk: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  carbonic-asteroid-crushing:
    ingredients: { carbonic-asteroid-chunk: 1 }
    results: { carbon: 10, carbonic-asteroid-chunk: { amount: 1, chance: 0.2 } }
    time: 2
    category: crushing
    productive: true
  carbonic-asteroid-reprocessing:
    ingredients: { carbonic-asteroid-chunk: 1 }
    results: { carbonic-asteroid-chunk: { amount: 1, chance: 0.4 }, metallic-asteroid-chunk: { amount: 1, chance: 0.2 }, oxide-asteroid-chunk: { amount: 1, chance: 0.2 } }
    time: 2
    category: crushing
  cargo-bay:
    ingredients: { steel-plate: 20, low-density-structure: 20, processing-unit: 5 }
    time: 10
  cargo-bay-recycling:
    ingredients: { cargo-bay: 1 }
    results: { steel-plate: 5, low-density-structure: 5, processing-unit: 1.25 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: cargo-bay
  cargo-landing-pad:
    ingredients: { concrete: 200, steel-plate: 25, processing-unit: 10 }
    time: 30
  cargo-landing-pad-recycling:
    ingredients: { cargo-landing-pad: 1 }
    results: { concrete: 50, steel-plate: 6.25, processing-unit: 2.5 }
    time: 1.875
    category: recycling
    hidden: true
    reverses: cargo-landing-pad
  cargo-wagon:
    ingredients: { iron-gear-wheel: 10, iron-plate: 20, steel-plate: 20 }
    time: 1
  cargo-wagon-recycling:
    ingredients: { cargo-wagon: 1 }
    results: { iron-gear-wheel: 2.5, iron-plate: 5, steel-plate: 5 }
    time: 0.0625
    category: recycling
    hidden: true
    reverses: cargo-wagon
  casting-copper:
    ingredients: { molten-copper: 20 }
    results: { copper-plate: 2 }
    time: 3.2
    category: metallurgy
    productive: true
  casting-copper-cable:
    ingredients: { molten-copper: 5 }
    results: { copper-cable: 2 }
    time: 1
    category: metallurgy
    productive: true
  casting-iron:
    ingredients: { molten-iron: 20 }
    results: { iron-plate: 2 }
    time: 3.2
    category: metallurgy
    productive: true
  casting-iron-gear-wheel:
    ingredients: { molten-iron: 10 }
    results: { iron-gear-wheel: 1 }
    time: 1
    category: metallurgy
    productive: true
  casting-iron-stick:
    ingredients: { molten-iron: 20 }
    results: { iron-stick: 4 }
    time: 1
    category: metallurgy
    productive: true
  casting-low-density-structure:
    ingredients: { molten-iron: 80, molten-copper: 250, plastic-bar: 5 }
    results: { low-density-structure: 1 }
    time: 15
    category: metallurgy
    productive: true
  casting-pipe:
    ingredients: { molten-iron: 10 }
    results: { pipe: 1 }
    time: 1
    category: metallurgy
  casting-pipe-to-ground:
    ingredients: { molten-iron: 50, pipe: 10 }
    results: { pipe-to-ground: 2 }
    time: 1
    category: metallurgy
  casting-steel:
    ingredients: { molten-iron: 30 }
    results: { steel-plate: 1 }
    time: 3.2
    category: metallurgy
    productive: true
  centrifuge:
    ingredients: { concrete: 100, steel-plate: 50, advanced-circuit: 100, iron-gear-wheel: 100 }
    time: 4
  centrifuge-recycling:
    ingredients: { centrifuge: 1 }
    results: { concrete: 25, steel-plate: 12.5, advanced-circuit: 25, iron-gear-wheel: 25 }
    time: 0.25
    category: recycling
    hidden: true
    reverses: centrifuge
  chemical-plant:
    ingredients: { steel-plate: 5, iron-gear-wheel: 5, electronic-circuit: 5, pipe: 5 }
    time: 5
  chemical-plant-recycling:
    ingredients: { chemical-plant: 1 }
    results: { steel-plate: 1.25, iron-gear-wheel: 1.25, electronic-circuit: 1.25, pipe: 1.25 }
    time: 0.3125
    category: recycling
    hidden: true
    reverses: chemical-plant
  chemical-science-pack:
    ingredients: { engine-unit: 2, advanced-circuit: 3, sulfur: 1 }
    results: { chemical-science-pack: 2 }
    time: 24
    productive: true
  chemical-science-pack-recycling:
    ingredients: { chemical-science-pack: 1 }
    results: { chemical-science-pack: { amount: 1, chance: 0.25 } }
    time: 1.5
    category: recycling
    hidden: true
  cliff-explosives:
    ingredients: { explosives: 10, calcite: 10, grenade: 1, barrel: 1 }
    time: 8
  cliff-explosives-recycling:
    ingredients: { cliff-explosives: 1 }
    results: { explosives: 2.5, calcite: 2.5, grenade: 0.25, barrel: 0.25 }
    category: recycling
    hidden: true
    reverses: cliff-explosives
  cluster-grenade:
    ingredients: { grenade: 7, explosives: 5, steel-plate: 5 }
    time: 8
  cluster-grenade-recycling:
    ingredients: { cluster-grenade: 1 }
    results: { grenade: 1.75, explosives: 1.25, steel-plate: 1.25 }
    category: recycling
    hidden: true
    reverses: cluster-grenade
  coal-liquefaction:
    ingredients: { coal: 10, heavy-oil: 25, steam: 50 }
    results: { heavy-oil: { amount: 90, unboosted: 25 }, light-oil: 20, petroleum-gas: 10 }
    time: 5
    category: oil-processing
    productive: true
  coal-recycling:
    ingredients: { coal: 1 }
    results: { coal: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  coal-synthesis:
    ingredients: { carbon: 5, sulfur: 1, water: 10 }
    results: { coal: 1 }
    time: 2
    category: chemistry
    productive: true
  coin-recycling:
    ingredients: { coin: 1 }
    results: { coin: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  combat-shotgun:
    ingredients: { steel-plate: 15, iron-gear-wheel: 5, copper-plate: 10, wood: 10 }
    time: 10
  combat-shotgun-recycling:
    ingredients: { combat-shotgun: 1 }
    results: { steel-plate: 3.75, iron-gear-wheel: 1.25, copper-plate: 2.5, wood: 2.5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: combat-shotgun
  concrete:
    ingredients: { stone-brick: 5, iron-ore: 1, water: 100 }
    results: { concrete: 10 }
    time: 10
    category: crafting-with-fluid
  concrete-from-molten-iron:
    ingredients: { molten-iron: 20, water: 100, stone-brick: 5 }
    results: { concrete: 10 }
    time: 10
    category: metallurgy
    productive: true
  concrete-recycling:
    ingredients: { concrete: 1 }
    results: { stone-brick: 0.125, iron-ore: 0.025 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: concrete
  constant-combinator:
    ingredients: { copper-cable: 5, electronic-circuit: 2 }
  constant-combinator-recycling:
    ingredients: { constant-combinator: 1 }
    results: { copper-cable: 1.25, electronic-circuit: 0.5 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: constant-combinator
  construction-robot:
    ingredients: { flying-robot-frame: 1, electronic-circuit: 2 }
  construction-robot-recycling:
    ingredients: { construction-robot: 1 }
    results: { flying-robot-frame: 0.25, electronic-circuit: 0.5 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: construction-robot
  copper-bacteria:
    ingredients: { yumako-mash: 3 }
    results: { copper-bacteria: { amount: 1, chance: 0.1 }, spoilage: 1 }
    time: 1
    category: organic-or-hand-crafting
    places: [ gleba ]
    productive: true
  copper-bacteria-cultivation:
    ingredients: { copper-bacteria: 1, bioflux: 1 }
    results: { copper-bacteria: 4 }
    time: 4
    category: organic
    places: [ gleba ]
    productive: true
  copper-bacteria-recycling:
    ingredients: { copper-bacteria: 1 }
    results: { copper-bacteria: { amount: 1, chance: 0.25 } }
    time: 0.0625
    category: recycling
    hidden: true
  copper-cable:
    ingredients: { copper-plate: 1 }
    results: { copper-cable: 2 }
    category: electronics
    productive: true
  copper-cable-recycling:
    ingredients: { copper-cable: 1 }
    results: { copper-plate: 0.125 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: copper-cable
  copper-ore-recycling:
    ingredients: { copper-ore: 1 }
    results: { copper-ore: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  copper-plate:
    ingredients: { copper-ore: 1 }
    time: 3.2
    category: smelting
    productive: true
  copper-plate-recycling:
    ingredients: { copper-plate: 1 }
    results: { copper-plate: { amount: 1, chance: 0.25 } }
    time: 0.2
    category: recycling
    hidden: true
  crude-oil-barrel:
    ingredients: { crude-oil: 50, barrel: 1 }
    time: 0.2
    category: crafting-with-fluid
  crude-oil-barrel-recycling:
    ingredients: { crude-oil-barrel: 1 }
    results: { barrel: 0.25 }
    time: 0.0125
    category: recycling
    hidden: true
    reverses: crude-oil-barrel
  crusher:
    ingredients: { low-density-structure: 20, steel-plate: 10, electric-engine-unit: 10 }
    time: 10
  crusher-recycling:
    ingredients: { crusher: 1 }
    results: { low-density-structure: 5, steel-plate: 2.5, electric-engine-unit: 2.5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: crusher
  cryogenic-plant:
    ingredients: { refined-concrete: 40, superconductor: 20, processing-unit: 20, lithium-plate: 20 }
    time: 10
    category: cryogenics-or-assembling
    places: [ aquilo ]
  cryogenic-plant-recycling:
    ingredients: { cryogenic-plant: 1 }
    results: { refined-concrete: 10, superconductor: 5, processing-unit: 5, lithium-plate: 5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: cryogenic-plant
  cryogenic-science-pack:
    ingredients: { ice: 3, lithium-plate: 1, fluoroketone-cold: 6 }
    results: { cryogenic-science-pack: 1, fluoroketone-hot: { amount: 3, unboosted: 3 } }
    time: 20
    category: cryogenics
    places: [ aquilo ]
    productive: true
  cryogenic-science-pack-recycling:
    ingredients: { cryogenic-science-pack: 1 }
    results: { cryogenic-science-pack: { amount: 1, chance: 0.25 } }
    time: 1.25
    category: recycling
    hidden: true
  decider-combinator:
    ingredients: { copper-cable: 5, electronic-circuit: 5 }
  decider-combinator-recycling:
    ingredients: { decider-combinator: 1 }
    results: { copper-cable: 1.25, electronic-circuit: 1.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: decider-combinator
  deconstruction-planner-recycling:
    ingredients: { deconstruction-planner: 1 }
    results: { deconstruction-planner: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  defender-capsule:
    ingredients: { piercing-rounds-magazine: 3, electronic-circuit: 3, iron-gear-wheel: 3 }
    time: 8
  defender-capsule-recycling:
    ingredients: { defender-capsule: 1 }
    results: { piercing-rounds-magazine: 0.75, electronic-circuit: 0.75, iron-gear-wheel: 0.75 }
    category: recycling
    hidden: true
    reverses: defender-capsule
  depleted-uranium-fuel-cell-recycling:
    ingredients: { depleted-uranium-fuel-cell: 1 }
    results: { depleted-uranium-fuel-cell: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  destroyer-capsule:
    ingredients: { distractor-capsule: 4, steel-plate: 4, processing-unit: 1 }
    time: 15
  destroyer-capsule-recycling:
    ingredients: { destroyer-capsule: 1 }
    results: { distractor-capsule: 1, steel-plate: 1, processing-unit: 0.25 }
    time: 0.9375
    category: recycling
    hidden: true
    reverses: destroyer-capsule
  discharge-defense-equipment:
    ingredients: { processing-unit: 5, steel-plate: 20, laser-turret: 10 }
    time: 10
    category: electronics
  discharge-defense-equipment-recycling:
    ingredients: { discharge-defense-equipment: 1 }
    results: { processing-unit: 1.25, steel-plate: 5, laser-turret: 2.5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: discharge-defense-equipment
  display-panel:
    ingredients: { iron-plate: 1, electronic-circuit: 1 }
  display-panel-recycling:
    ingredients: { display-panel: 1 }
    results: { iron-plate: 0.25, electronic-circuit: 0.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: display-panel
  distractor-capsule:
    ingredients: { defender-capsule: 4, advanced-circuit: 3 }
    time: 15
  distractor-capsule-recycling:
    ingredients: { distractor-capsule: 1 }
    results: { defender-capsule: 1, advanced-circuit: 0.75 }
    time: 0.9375
    category: recycling
    hidden: true
    reverses: distractor-capsule
  efficiency-module:
    ingredients: { advanced-circuit: 5, electronic-circuit: 5 }
    time: 15
    category: electronics
  efficiency-module-2:
    ingredients: { efficiency-module: 4, advanced-circuit: 5, processing-unit: 5 }
    time: 30
    category: electronics
  efficiency-module-2-recycling:
    ingredients: { efficiency-module-2: 1 }
    results: { efficiency-module: 1, advanced-circuit: 1.25, processing-unit: 1.25 }
    time: 1.875
    category: recycling
    hidden: true
    reverses: efficiency-module-2
  efficiency-module-3:
    ingredients: { efficiency-module-2: 4, advanced-circuit: 5, processing-unit: 5, spoilage: 5 }
    time: 60
    category: electronics
  efficiency-module-3-recycling:
    ingredients: { efficiency-module-3: 1 }
    results: { efficiency-module-2: 1, advanced-circuit: 1.25, processing-unit: 1.25, spoilage: 1.25 }
    time: 3.75
    category: recycling
    hidden: true
    reverses: efficiency-module-3
  efficiency-module-recycling:
    ingredients: { efficiency-module: 1 }
    results: { advanced-circuit: 1.25, electronic-circuit: 1.25 }
    time: 0.9375
    category: recycling
    hidden: true
    reverses: efficiency-module
  electric-energy-interface-recycling:
    ingredients: { electric-energy-interface: 1 }
    results: { electric-energy-interface: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  electric-engine-unit:
    ingredients: { engine-unit: 1, lubricant: 15, electronic-circuit: 2 }
    time: 10
    category: crafting-with-fluid
    productive: true
  electric-engine-unit-recycling:
    ingredients: { electric-engine-unit: 1 }
    results: { engine-unit: 0.25, electronic-circuit: 0.5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: electric-engine-unit
  electric-furnace:
    ingredients: { steel-plate: 10, advanced-circuit: 5, stone-brick: 10 }
    time: 5
  electric-furnace-recycling:
    ingredients: { electric-furnace: 1 }
    results: { steel-plate: 2.5, advanced-circuit: 1.25, stone-brick: 2.5 }
    time: 0.3125
    category: recycling
    hidden: true
    reverses: electric-furnace
  electric-mining-drill:
    ingredients: { electronic-circuit: 3, iron-gear-wheel: 5, iron-plate: 10 }
    time: 2
  electric-mining-drill-recycling:
    ingredients: { electric-mining-drill: 1 }
    results: { electronic-circuit: 0.75, iron-gear-wheel: 1.25, iron-plate: 2.5 }
    time: 0.125
    category: recycling
    hidden: true
    reverses: electric-mining-drill
  electrolyte:
    ingredients: { stone: 1, heavy-oil: 10, holmium-solution: 10 }
    results: { electrolyte: 10 }
    time: 5
    category: electromagnetics
    productive: true
  electromagnetic-plant:
    ingredients: { holmium-plate: 150, steel-plate: 50, processing-unit: 50, refined-concrete: 50 }
    time: 10
    category: electronics-or-assembling
    places: [ fulgora ]
  electromagnetic-plant-recycling:
    ingredients: { electromagnetic-plant: 1 }
    results: { holmium-plate: 37.5, steel-plate: 12.5, processing-unit: 12.5, refined-concrete: 12.5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: electromagnetic-plant
  electromagnetic-science-pack:
    ingredients: { supercapacitor: 1, accumulator: 1, electrolyte: 25, holmium-solution: 25 }
    time: 10
    category: electromagnetics
    places: [ fulgora ]
    productive: true
  electromagnetic-science-pack-recycling:
    ingredients: { electromagnetic-science-pack: 1 }
    results: { electromagnetic-science-pack: { amount: 1, chance: 0.25 } }
    time: 0.625
    category: recycling
    hidden: true
  electronic-circuit:
    ingredients: { iron-plate: 1, copper-cable: 3 }
    category: electronics
    productive: true
  electronic-circuit-recycling:
    ingredients: { electronic-circuit: 1 }
    results: { iron-plate: 0.25, copper-cable: 0.75 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: electronic-circuit
  empty-crude-oil-barrel:
    ingredients: { crude-oil-barrel: 1 }
    results: { crude-oil: 50, barrel: 1 }
    time: 0.2
    category: crafting-with-fluid
  empty-fluoroketone-cold-barrel:
    ingredients: { fluoroketone-cold-barrel: 1 }
    results: { fluoroketone-cold: 50, barrel: 1 }
    time: 0.2
    category: crafting-with-fluid
  empty-fluoroketone-hot-barrel:
    ingredients: { fluoroketone-hot-barrel: 1 }
    results: { fluoroketone-hot: 50, barrel: 1 }
    time: 0.2
    category: crafting-with-fluid
  empty-heavy-oil-barrel:
    ingredients: { heavy-oil-barrel: 1 }
    results: { heavy-oil: 50, barrel: 1 }
    time: 0.2
    category: crafting-with-fluid
  empty-light-oil-barrel:
    ingredients: { light-oil-barrel: 1 }
    results: { light-oil: 50, barrel: 1 }
    time: 0.2
    category: crafting-with-fluid
  empty-lubricant-barrel:
    ingredients: { lubricant-barrel: 1 }
    results: { lubricant: 50, barrel: 1 }
    time: 0.2
    category: crafting-with-fluid
  empty-module-slot-recycling:
    ingredients: { empty-module-slot: 1 }
    results: { empty-module-slot: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  empty-petroleum-gas-barrel:
    ingredients: { petroleum-gas-barrel: 1 }
    results: { petroleum-gas: 50, barrel: 1 }
    time: 0.2
    category: crafting-with-fluid
  empty-sulfuric-acid-barrel:
    ingredients: { sulfuric-acid-barrel: 1 }
    results: { sulfuric-acid: 50, barrel: 1 }
    time: 0.2
    category: crafting-with-fluid
  empty-water-barrel:
    ingredients: { water-barrel: 1 }
    results: { water: 50, barrel: 1 }
    time: 0.2
    category: crafting-with-fluid
  energy-shield-equipment:
    ingredients: { advanced-circuit: 5, steel-plate: 10 }
    time: 10
  energy-shield-equipment-recycling:
    ingredients: { energy-shield-equipment: 1 }
    results: { advanced-circuit: 1.25, steel-plate: 2.5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: energy-shield-equipment
  energy-shield-mk2-equipment:
    ingredients: { energy-shield-equipment: 10, processing-unit: 5, low-density-structure: 5 }
    time: 10
  energy-shield-mk2-equipment-recycling:
    ingredients: { energy-shield-mk2-equipment: 1 }
    results: { energy-shield-equipment: 2.5, processing-unit: 1.25, low-density-structure: 1.25 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: energy-shield-mk2-equipment
  engine-unit:
    ingredients: { steel-plate: 1, iron-gear-wheel: 1, pipe: 2 }
    time: 10
    category: advanced-crafting
    productive: true
  engine-unit-recycling:
    ingredients: { engine-unit: 1 }
    results: { steel-plate: 0.25, iron-gear-wheel: 0.25, pipe: 0.5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: engine-unit
  exoskeleton-equipment:
    ingredients: { processing-unit: 10, electric-engine-unit: 30, steel-plate: 20 }
    time: 10
  exoskeleton-equipment-recycling:
    ingredients: { exoskeleton-equipment: 1 }
    results: { processing-unit: 2.5, electric-engine-unit: 7.5, steel-plate: 5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: exoskeleton-equipment
  explosive-cannon-shell:
    ingredients: { steel-plate: 2, plastic-bar: 2, explosives: 2 }
    time: 8
  explosive-cannon-shell-recycling:
    ingredients: { explosive-cannon-shell: 1 }
    results: { steel-plate: 0.5, plastic-bar: 0.5, explosives: 0.5 }
    category: recycling
    hidden: true
    reverses: explosive-cannon-shell
  explosive-rocket:
    ingredients: { rocket: 1, explosives: 2 }
    time: 8
  explosive-rocket-recycling:
    ingredients: { explosive-rocket: 1 }
    results: { rocket: 0.25, explosives: 0.5 }
    category: recycling
    hidden: true
    reverses: explosive-rocket
  explosive-uranium-cannon-shell:
    ingredients: { explosive-cannon-shell: 1, uranium-238: 1 }
    time: 12
  explosive-uranium-cannon-shell-recycling:
    ingredients: { explosive-uranium-cannon-shell: 1 }
    results: { explosive-cannon-shell: 0.25, uranium-238: 0.25 }
    time: 0.75
    category: recycling
    hidden: true
    reverses: explosive-uranium-cannon-shell
  explosives:
    ingredients: { sulfur: 1, coal: 1, water: 10 }
    results: { explosives: 2 }
    time: 4
    category: chemistry-or-cryogenics
    productive: true
  explosives-recycling:
    ingredients: { explosives: 1 }
    results: { explosives: { amount: 1, chance: 0.25 } }
    time: 0.25
    category: recycling
    hidden: true
  express-loader:
    ingredients: { express-transport-belt: 5, fast-loader: 1 }
    time: 10
    open: false
    hidden: true
  express-loader-recycling:
    ingredients: { express-loader: 1 }
    results: { express-transport-belt: 1.25, fast-loader: 0.25 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: express-loader
  express-splitter:
    ingredients: { fast-splitter: 1, iron-gear-wheel: 10, advanced-circuit: 10, lubricant: 80 }
    time: 2
    category: crafting-with-fluid-or-metallurgy
  express-splitter-recycling:
    ingredients: { express-splitter: 1 }
    results: { fast-splitter: 0.25, iron-gear-wheel: 2.5, advanced-circuit: 2.5 }
    time: 0.125
    category: recycling
    hidden: true
    reverses: express-splitter
  express-transport-belt:
    ingredients: { iron-gear-wheel: 10, fast-transport-belt: 1, lubricant: 20 }
    category: crafting-with-fluid-or-metallurgy
  express-transport-belt-recycling:
    ingredients: { express-transport-belt: 1 }
    results: { iron-gear-wheel: 2.5, fast-transport-belt: 0.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: express-transport-belt
  express-underground-belt:
    ingredients: { iron-gear-wheel: 80, fast-underground-belt: 2, lubricant: 40 }
    results: { express-underground-belt: 2 }
    time: 2
    category: crafting-with-fluid-or-metallurgy
  express-underground-belt-recycling:
    ingredients: { express-underground-belt: 1 }
    results: { iron-gear-wheel: 10, fast-underground-belt: 0.25 }
    time: 0.125
    category: recycling
    hidden: true
    reverses: express-underground-belt
  fast-inserter:
    ingredients: { electronic-circuit: 2, iron-plate: 2, inserter: 1 }
  fast-inserter-recycling:
    ingredients: { fast-inserter: 1 }
    results: { electronic-circuit: 0.5, iron-plate: 0.5, inserter: 0.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: fast-inserter
  fast-loader:
    ingredients: { fast-transport-belt: 5, loader: 1 }
    time: 3
    open: false
    hidden: true
  fast-loader-recycling:
    ingredients: { fast-loader: 1 }
    results: { fast-transport-belt: 1.25, loader: 0.25 }
    time: 0.1875
    category: recycling
    hidden: true
    reverses: fast-loader
  fast-splitter:
    ingredients: { splitter: 1, iron-gear-wheel: 10, electronic-circuit: 10 }
    time: 2
    category: pressing
  fast-splitter-recycling:
    ingredients: { fast-splitter: 1 }
    results: { splitter: 0.25, iron-gear-wheel: 2.5, electronic-circuit: 2.5 }
    time: 0.125
    category: recycling
    hidden: true
    reverses: fast-splitter
  fast-transport-belt:
    ingredients: { iron-gear-wheel: 5, transport-belt: 1 }
    category: pressing
  fast-transport-belt-recycling:
    ingredients: { fast-transport-belt: 1 }
    results: { iron-gear-wheel: 1.25, transport-belt: 0.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: fast-transport-belt
  fast-underground-belt:
    ingredients: { iron-gear-wheel: 40, underground-belt: 2 }
    results: { fast-underground-belt: 2 }
    time: 2
    category: pressing
  fast-underground-belt-recycling:
    ingredients: { fast-underground-belt: 1 }
    results: { iron-gear-wheel: 5, underground-belt: 0.25 }
    time: 0.125
    category: recycling
    hidden: true
    reverses: fast-underground-belt
  firearm-magazine:
    ingredients: { iron-plate: 4 }
    time: 1
  firearm-magazine-recycling:
    ingredients: { firearm-magazine: 1 }
    results: { iron-plate: 1 }
    time: 0.0625
    category: recycling
    hidden: true
    reverses: firearm-magazine
  fish-breeding:
    ingredients: { raw-fish: 2, nutrients: 100, water: 100 }
    results: { raw-fish: 3 }
    time: 6
    category: organic-or-chemistry
    places: [ nauvis ]
  fission-reactor-equipment:
    ingredients: { processing-unit: 200, low-density-structure: 50, uranium-fuel-cell: 4 }
    time: 10
  fission-reactor-equipment-recycling:
    ingredients: { fission-reactor-equipment: 1 }
    results: { processing-unit: 50, low-density-structure: 12.5, uranium-fuel-cell: 1 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: fission-reactor-equipment
  flamethrower:
    ingredients: { steel-plate: 5, iron-gear-wheel: 10 }
    time: 10
  flamethrower-ammo:
    ingredients: { steel-plate: 5, crude-oil: 100 }
    time: 6
    category: chemistry
  flamethrower-ammo-recycling:
    ingredients: { flamethrower-ammo: 1 }
    results: { flamethrower-ammo: { amount: 1, chance: 0.25 } }
    time: 0.375
    category: recycling
    hidden: true
  flamethrower-recycling:
    ingredients: { flamethrower: 1 }
    results: { steel-plate: 1.25, iron-gear-wheel: 2.5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: flamethrower
  flamethrower-turret:
    ingredients: { steel-plate: 30, iron-gear-wheel: 15, pipe: 10, engine-unit: 5 }
    time: 20
  flamethrower-turret-recycling:
    ingredients: { flamethrower-turret: 1 }
    results: { steel-plate: 7.5, iron-gear-wheel: 3.75, pipe: 2.5, engine-unit: 1.25 }
    time: 1.25
    category: recycling
    hidden: true
    reverses: flamethrower-turret
  fluid-wagon:
    ingredients: { iron-gear-wheel: 10, steel-plate: 16, pipe: 8, storage-tank: 1 }
    time: 1.5
  fluid-wagon-recycling:
    ingredients: { fluid-wagon: 1 }
    results: { iron-gear-wheel: 2.5, steel-plate: 4, pipe: 2, storage-tank: 0.25 }
    time: 0.09375
    category: recycling
    hidden: true
    reverses: fluid-wagon
  fluoroketone:
    ingredients: { fluorine: 50, ammonia: 50, solid-fuel: 1, lithium: 1 }
    results: { fluoroketone-hot: { amount: 50, temperature: 180 } }
    time: 10
    category: cryogenics
    productive: true
  fluoroketone-cold-barrel:
    ingredients: { fluoroketone-cold: 50, barrel: 1 }
    time: 0.2
    category: crafting-with-fluid
  fluoroketone-cold-barrel-recycling:
    ingredients: { fluoroketone-cold-barrel: 1 }
    results: { barrel: 0.25 }
    time: 0.0125
    category: recycling
    hidden: true
    reverses: fluoroketone-cold-barrel
  fluoroketone-cooling:
    ingredients: { fluoroketone-hot: 10 }
    results: { fluoroketone-cold: { amount: 10, temperature: -150 } }
    time: 5
    category: cryogenics
  fluoroketone-hot-barrel:
    ingredients: { fluoroketone-hot: 50, barrel: 1 }
    time: 0.2
    category: crafting-with-fluid
  fluoroketone-hot-barrel-recycling:
    ingredients: { fluoroketone-hot-barrel: 1 }
    results: { barrel: 0.25 }
    time: 0.0125
    category: recycling
    hidden: true
    reverses: fluoroketone-hot-barrel
  flying-robot-frame:
    ingredients: { electric-engine-unit: 1, battery: 2, steel-plate: 1, electronic-circuit: 3 }
    time: 20
    productive: true
  flying-robot-frame-recycling:
    ingredients: { flying-robot-frame: 1 }
    results: { electric-engine-unit: 0.25, battery: 0.5, steel-plate: 0.25, electronic-circuit: 0.75 }
    time: 1.25
    category: recycling
    hidden: true
    reverses: flying-robot-frame
  foundation:
    ingredients: { tungsten-plate: 4, lithium-plate: 4, carbon-fiber: 4, stone: 20, fluoroketone-cold: 20 }
    time: 30
    category: crafting-with-fluid
  foundation-recycling:
    ingredients: { foundation: 1 }
    results: { tungsten-plate: 1, lithium-plate: 1, carbon-fiber: 1, stone: 5 }
    time: 1.875
    category: recycling
    hidden: true
    reverses: foundation
  foundry:
    ingredients: { tungsten-carbide: 50, steel-plate: 50, electronic-circuit: 30, refined-concrete: 20, lubricant: 20 }
    time: 10
    category: metallurgy-or-assembling
    places: [ vulcanus ]
  foundry-recycling:
    ingredients: { foundry: 1 }
    results: { tungsten-carbide: 12.5, steel-plate: 12.5, electronic-circuit: 7.5, refined-concrete: 5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: foundry
  fusion-generator:
    ingredients: { tungsten-plate: 100, superconductor: 100, quantum-processor: 50 }
    time: 30
    category: cryogenics
    places: [ aquilo ]
  fusion-generator-recycling:
    ingredients: { fusion-generator: 1 }
    results: { tungsten-plate: 25, superconductor: 25, quantum-processor: 12.5 }
    time: 1.875
    category: recycling
    hidden: true
    reverses: fusion-generator
  fusion-power-cell:
    ingredients: { lithium-plate: 5, holmium-plate: 1, ammonia: 100 }
    time: 10
    category: cryogenics
    productive: true
  fusion-power-cell-recycling:
    ingredients: { fusion-power-cell: 1 }
    results: { fusion-power-cell: { amount: 1, chance: 0.25 } }
    time: 0.625
    category: recycling
    hidden: true
  fusion-reactor:
    ingredients: { tungsten-plate: 200, superconductor: 200, quantum-processor: 250 }
    time: 60
    category: cryogenics
    places: [ aquilo ]
  fusion-reactor-equipment:
    ingredients: { fission-reactor-equipment: 1, fusion-power-cell: 10, tungsten-plate: 250, carbon-fiber: 100, supercapacitor: 25, quantum-processor: 250 }
    time: 30
  fusion-reactor-equipment-recycling:
    ingredients: { fusion-reactor-equipment: 1 }
    results: { fission-reactor-equipment: 0.25, fusion-power-cell: 2.5, tungsten-plate: 62.5, carbon-fiber: 25, supercapacitor: 6.25, quantum-processor: 62.5 }
    time: 1.875
    category: recycling
    hidden: true
    reverses: fusion-reactor-equipment
  fusion-reactor-recycling:
    ingredients: { fusion-reactor: 1 }
    results: { tungsten-plate: 50, superconductor: 50, quantum-processor: 62.5 }
    time: 3.75
    category: recycling
    hidden: true
    reverses: fusion-reactor
  gate:
    ingredients: { stone-wall: 1, steel-plate: 2, electronic-circuit: 2 }
  gate-recycling:
    ingredients: { gate: 1 }
    results: { stone-wall: 0.25, steel-plate: 0.5, electronic-circuit: 0.5 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: gate
  grenade:
    ingredients: { iron-plate: 5, coal: 10 }
    time: 8
  grenade-recycling:
    ingredients: { grenade: 1 }
    results: { iron-plate: 1.25, coal: 2.5 }
    category: recycling
    hidden: true
    reverses: grenade
  gun-turret:
    ingredients: { iron-gear-wheel: 10, copper-plate: 10, iron-plate: 20 }
    time: 8
  gun-turret-recycling:
    ingredients: { gun-turret: 1 }
    results: { iron-gear-wheel: 2.5, copper-plate: 2.5, iron-plate: 5 }
    category: recycling
    hidden: true
    reverses: gun-turret
  hazard-concrete:
    ingredients: { concrete: 10 }
    results: { hazard-concrete: 10 }
    time: 0.25
  hazard-concrete-recycling:
    ingredients: { hazard-concrete: 1 }
    results: { concrete: 0.25 }
    time: 0.015625
    category: recycling
    hidden: true
    reverses: hazard-concrete
  heat-exchanger:
    ingredients: { steel-plate: 10, copper-plate: 100, pipe: 10 }
    time: 3
  heat-exchanger-recycling:
    ingredients: { heat-exchanger: 1 }
    results: { steel-plate: 2.5, copper-plate: 25, pipe: 2.5 }
    time: 0.1875
    category: recycling
    hidden: true
    reverses: heat-exchanger
  heat-interface:
    ingredients: { heat-pipe: 1, electronic-circuit: 5 }
    open: false
    hidden: true
  heat-interface-recycling:
    ingredients: { heat-interface: 1 }
    results: { heat-pipe: 0.25, electronic-circuit: 1.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: heat-interface
  heat-pipe:
    ingredients: { steel-plate: 10, copper-plate: 20 }
    time: 1
  heat-pipe-recycling:
    ingredients: { heat-pipe: 1 }
    results: { steel-plate: 2.5, copper-plate: 5 }
    time: 0.0625
    category: recycling
    hidden: true
    reverses: heat-pipe
  heating-tower:
    ingredients: { boiler: 2, heat-pipe: 5, concrete: 20 }
    time: 10
  heating-tower-recycling:
    ingredients: { heating-tower: 1 }
    results: { boiler: 0.5, heat-pipe: 1.25, concrete: 5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: heating-tower
  heavy-armor:
    ingredients: { copper-plate: 100, steel-plate: 50 }
    time: 8
  heavy-armor-recycling:
    ingredients: { heavy-armor: 1 }
    results: { copper-plate: 25, steel-plate: 12.5 }
    category: recycling
    hidden: true
    reverses: heavy-armor
  heavy-oil-barrel:
    ingredients: { heavy-oil: 50, barrel: 1 }
    time: 0.2
    category: crafting-with-fluid
  heavy-oil-barrel-recycling:
    ingredients: { heavy-oil-barrel: 1 }
    results: { barrel: 0.25 }
    time: 0.0125
    category: recycling
    hidden: true
    reverses: heavy-oil-barrel
  heavy-oil-cracking:
    ingredients: { water: 30, heavy-oil: 40 }
    results: { light-oil: 30 }
    time: 2
    category: organic-or-chemistry
    productive: true
  holmium-ore-recycling:
    ingredients: { holmium-ore: 1 }
    results: { holmium-ore: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  holmium-plate:
    ingredients: { holmium-solution: 20 }
    time: 1
    category: crafting-with-fluid-or-metallurgy
    productive: true
  holmium-plate-recycling:
    ingredients: { holmium-plate: 1 }
    results: { holmium-plate: { amount: 1, chance: 0.25 } }
    time: 0.0625
    category: recycling
    hidden: true
  holmium-solution:
    ingredients: { holmium-ore: 2, stone: 1, water: 10 }
    results: { holmium-solution: 100 }
    time: 10
    category: chemistry
    productive: true
  ice-melting:
    ingredients: { ice: 1 }
    results: { water: 20 }
    time: 1
    category: chemistry
    productive: true
  ice-platform:
    ingredients: { ammonia: 400, ice: 50 }
    time: 30
    category: crafting-with-fluid
  ice-platform-recycling:
    ingredients: { ice-platform: 1 }
    results: { ice: 12.5 }
    time: 1.875
    category: recycling
    hidden: true
    reverses: ice-platform
  ice-recycling:
    ingredients: { ice: 1 }
    results: { ice: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  infinity-cargo-wagon-recycling:
    ingredients: { infinity-cargo-wagon: 1 }
    results: { infinity-cargo-wagon: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  infinity-chest:
    ingredients: { steel-chest: 1, electronic-circuit: 5 }
    open: false
    hidden: true
  infinity-chest-recycling:
    ingredients: { infinity-chest: 1 }
    results: { steel-chest: 0.25, electronic-circuit: 1.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: infinity-chest
  infinity-pipe:
    ingredients: { pipe: 1, electronic-circuit: 5 }
    open: false
    hidden: true
  infinity-pipe-recycling:
    ingredients: { infinity-pipe: 1 }
    results: { pipe: 0.25, electronic-circuit: 1.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: infinity-pipe
  inserter:
    ingredients: { electronic-circuit: 1, iron-gear-wheel: 1, iron-plate: 1 }
  inserter-recycling:
    ingredients: { inserter: 1 }
    results: { electronic-circuit: 0.25, iron-gear-wheel: 0.25, iron-plate: 0.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: inserter
  iron-bacteria:
    ingredients: { jelly: 6 }
    results: { iron-bacteria: { amount: 1, chance: 0.1 }, spoilage: 4 }
    time: 1
    category: organic-or-hand-crafting
    places: [ gleba ]
    productive: true
  iron-bacteria-cultivation:
    ingredients: { iron-bacteria: 1, bioflux: 1 }
    results: { iron-bacteria: 4 }
    time: 4
    category: organic
    places: [ gleba ]
    productive: true
  iron-bacteria-recycling:
    ingredients: { iron-bacteria: 1 }
    results: { iron-bacteria: { amount: 1, chance: 0.25 } }
    time: 0.0625
    category: recycling
    hidden: true
  iron-chest:
    ingredients: { iron-plate: 8 }
  iron-chest-recycling:
    ingredients: { iron-chest: 1 }
    results: { iron-plate: 2 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: iron-chest
  iron-gear-wheel:
    ingredients: { iron-plate: 2 }
    productive: true
  iron-gear-wheel-recycling:
    ingredients: { iron-gear-wheel: 1 }
    results: { iron-plate: 0.5 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: iron-gear-wheel
  iron-ore-recycling:
    ingredients: { iron-ore: 1 }
    results: { iron-ore: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  iron-plate:
    ingredients: { iron-ore: 1 }
    time: 3.2
    category: smelting
    productive: true
  iron-plate-recycling:
    ingredients: { iron-plate: 1 }
    results: { iron-plate: { amount: 1, chance: 0.25 } }
    time: 0.2
    category: recycling
    hidden: true
  iron-stick:
    ingredients: { iron-plate: 1 }
    results: { iron-stick: 2 }
    productive: true
  iron-stick-recycling:
    ingredients: { iron-stick: 1 }
    results: { iron-plate: 0.125 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: iron-stick
  item-unknown-recycling:
    ingredients: { item-unknown: 1 }
    results: { item-unknown: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  jelly-recycling:
    ingredients: { jelly: 1 }
    results: { jelly: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  jellynut-processing:
    ingredients: { jellynut: 1 }
    results: { jellynut-seed: { amount: 1, chance: 0.02 }, jelly: 4 }
    time: 1
    category: organic-or-hand-crafting
    productive: true
  jellynut-recycling:
    ingredients: { jellynut: 1 }
    results: { jellynut: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  jellynut-seed-recycling:
    ingredients: { jellynut-seed: 1 }
    results: { jellynut-seed: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  kovarex-enrichment-process:
    ingredients: { uranium-235: 40, uranium-238: 5 }
    results: { uranium-235: { amount: 41, unboosted: 40 }, uranium-238: { amount: 2, unboosted: 2 } }
    time: 60
    category: centrifuging
    productive: true
  lab:
    ingredients: { electronic-circuit: 10, iron-gear-wheel: 10, transport-belt: 4 }
    time: 2
  lab-recycling:
    ingredients: { lab: 1 }
    results: { electronic-circuit: 2.5, iron-gear-wheel: 2.5, transport-belt: 1 }
    time: 0.125
    category: recycling
    hidden: true
    reverses: lab
  land-mine:
    ingredients: { steel-plate: 1, explosives: 2 }
    results: { land-mine: 4 }
    time: 5
  land-mine-recycling:
    ingredients: { land-mine: 1 }
    results: { steel-plate: 0.0625, explosives: 0.125 }
    time: 0.3125
    category: recycling
    hidden: true
    reverses: land-mine
  landfill:
    ingredients: { stone: 50 }
  landfill-recycling:
    ingredients: { landfill: 1 }
    results: { landfill: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  lane-splitter-recycling:
    ingredients: { lane-splitter: 1 }
    results: { lane-splitter: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  laser-turret:
    ingredients: { steel-plate: 20, electronic-circuit: 20, battery: 12 }
    time: 20
  laser-turret-recycling:
    ingredients: { laser-turret: 1 }
    results: { steel-plate: 5, electronic-circuit: 5, battery: 3 }
    time: 1.25
    category: recycling
    hidden: true
    reverses: laser-turret
  light-armor:
    ingredients: { iron-plate: 40 }
    time: 3
  light-armor-recycling:
    ingredients: { light-armor: 1 }
    results: { iron-plate: 10 }
    time: 0.1875
    category: recycling
    hidden: true
    reverses: light-armor
  light-oil-barrel:
    ingredients: { light-oil: 50, barrel: 1 }
    time: 0.2
    category: crafting-with-fluid
  light-oil-barrel-recycling:
    ingredients: { light-oil-barrel: 1 }
    results: { barrel: 0.25 }
    time: 0.0125
    category: recycling
    hidden: true
    reverses: light-oil-barrel
  light-oil-cracking:
    ingredients: { water: 30, light-oil: 30 }
    results: { petroleum-gas: 20 }
    time: 2
    category: organic-or-chemistry
    productive: true
  lightning-collector:
    ingredients: { lightning-rod: 1, supercapacitor: 8, accumulator: 1, electrolyte: 80 }
    time: 5
    category: electromagnetics
    places: [ fulgora ]
  lightning-collector-recycling:
    ingredients: { lightning-collector: 1 }
    results: { lightning-rod: 0.25, supercapacitor: 2, accumulator: 0.25 }
    time: 0.3125
    category: recycling
    hidden: true
    reverses: lightning-collector
  lightning-rod:
    ingredients: { copper-cable: 12, steel-plate: 8, stone-brick: 4 }
    time: 5
    category: electronics
    places: [ fulgora ]
  lightning-rod-recycling:
    ingredients: { lightning-rod: 1 }
    results: { copper-cable: 3, steel-plate: 2, stone-brick: 1 }
    time: 0.3125
    category: recycling
    hidden: true
    reverses: lightning-rod
  linked-belt-recycling:
    ingredients: { linked-belt: 1 }
    results: { linked-belt: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  linked-chest-recycling:
    ingredients: { linked-chest: 1 }
    results: { linked-chest: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  lithium:
    ingredients: { holmium-plate: 1, lithium-brine: 50, ammonia: 50 }
    results: { lithium: 5 }
    time: 20
    category: chemistry-or-cryogenics
    productive: true
  lithium-plate:
    ingredients: { lithium: 1 }
    time: 6.4
    category: smelting
    productive: true
  lithium-plate-recycling:
    ingredients: { lithium-plate: 1 }
    results: { lithium-plate: { amount: 1, chance: 0.25 } }
    time: 0.4
    category: recycling
    hidden: true
  lithium-recycling:
    ingredients: { lithium: 1 }
    results: { lithium: { amount: 1, chance: 0.25 } }
    time: 1.25
    category: recycling
    hidden: true
  loader:
    ingredients: { inserter: 5, electronic-circuit: 5, iron-gear-wheel: 5, iron-plate: 5, transport-belt: 5 }
    time: 1
    open: false
    hidden: true
  loader-recycling:
    ingredients: { loader: 1 }
    results: { inserter: 1.25, electronic-circuit: 1.25, iron-gear-wheel: 1.25, iron-plate: 1.25, transport-belt: 1.25 }
    time: 0.0625
    category: recycling
    hidden: true
    reverses: loader
  locomotive:
    ingredients: { engine-unit: 20, electronic-circuit: 10, steel-plate: 30 }
    time: 4
  locomotive-recycling:
    ingredients: { locomotive: 1 }
    results: { engine-unit: 5, electronic-circuit: 2.5, steel-plate: 7.5 }
    time: 0.25
    category: recycling
    hidden: true
    reverses: locomotive
  logistic-robot:
    ingredients: { flying-robot-frame: 1, advanced-circuit: 2 }
  logistic-robot-recycling:
    ingredients: { logistic-robot: 1 }
    results: { flying-robot-frame: 0.25, advanced-circuit: 0.5 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: logistic-robot
  logistic-science-pack:
    ingredients: { inserter: 1, transport-belt: 1 }
    time: 6
    productive: true
  logistic-science-pack-recycling:
    ingredients: { logistic-science-pack: 1 }
    results: { logistic-science-pack: { amount: 1, chance: 0.25 } }
    time: 0.375
    category: recycling
    hidden: true
  long-handed-inserter:
    ingredients: { iron-gear-wheel: 1, iron-plate: 1, inserter: 1 }
  long-handed-inserter-recycling:
    ingredients: { long-handed-inserter: 1 }
    results: { iron-gear-wheel: 0.25, iron-plate: 0.25, inserter: 0.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: long-handed-inserter
  low-density-structure:
    ingredients: { steel-plate: 2, copper-plate: 20, plastic-bar: 5 }
    time: 15
    productive: true
  low-density-structure-recycling:
    ingredients: { low-density-structure: 1 }
    results: { steel-plate: 0.5, copper-plate: 5, plastic-bar: 1.25 }
    time: 0.9375
    category: recycling
    hidden: true
    reverses: low-density-structure
  lubricant:
    ingredients: { heavy-oil: 10 }
    results: { lubricant: 10 }
    time: 1
    category: chemistry
    productive: true
  lubricant-barrel:
    ingredients: { lubricant: 50, barrel: 1 }
    time: 0.2
    category: crafting-with-fluid
  lubricant-barrel-recycling:
    ingredients: { lubricant-barrel: 1 }
    results: { barrel: 0.25 }
    time: 0.0125
    category: recycling
    hidden: true
    reverses: lubricant-barrel
  mech-armor:
    ingredients: { power-armor-mk2: 1, holmium-plate: 200, processing-unit: 100, superconductor: 50, supercapacitor: 50 }
    time: 60
  mech-armor-recycling:
    ingredients: { mech-armor: 1 }
    results: { power-armor-mk2: 0.25, holmium-plate: 50, processing-unit: 25, superconductor: 12.5, supercapacitor: 12.5 }
    time: 3.75
    category: recycling
    hidden: true
    reverses: mech-armor
  medium-electric-pole:
    ingredients: { iron-stick: 4, steel-plate: 2, copper-cable: 2 }
    category: electronics
  medium-electric-pole-recycling:
    ingredients: { medium-electric-pole: 1 }
    results: { iron-stick: 1, steel-plate: 0.5, copper-cable: 0.5 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: medium-electric-pole
  metallic-asteroid-chunk-recycling:
    ingredients: { metallic-asteroid-chunk: 1 }
    results: { metallic-asteroid-chunk: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  metallic-asteroid-crushing:
    ingredients: { metallic-asteroid-chunk: 1 }
    results: { iron-ore: 20, metallic-asteroid-chunk: { amount: 1, chance: 0.2 } }
    time: 2
    category: crushing
    productive: true
  metallic-asteroid-reprocessing:
    ingredients: { metallic-asteroid-chunk: 1 }
    results: { metallic-asteroid-chunk: { amount: 1, chance: 0.4 }, carbonic-asteroid-chunk: { amount: 1, chance: 0.2 }, oxide-asteroid-chunk: { amount: 1, chance: 0.2 } }
    time: 2
    category: crushing
  metallurgic-science-pack:
    ingredients: { tungsten-carbide: 3, tungsten-plate: 2, molten-copper: 200 }
    time: 10
    category: metallurgy
    places: [ vulcanus ]
    productive: true
  metallurgic-science-pack-recycling:
    ingredients: { metallurgic-science-pack: 1 }
    results: { metallurgic-science-pack: { amount: 1, chance: 0.25 } }
    time: 0.625
    category: recycling
    hidden: true
  military-science-pack:
    ingredients: { piercing-rounds-magazine: 1, grenade: 1, stone-wall: 2 }
    results: { military-science-pack: 2 }
    time: 10
    productive: true
  military-science-pack-recycling:
    ingredients: { military-science-pack: 1 }
    results: { military-science-pack: { amount: 1, chance: 0.25 } }
    time: 0.625
    category: recycling
    hidden: true
  modular-armor:
    ingredients: { advanced-circuit: 30, steel-plate: 50 }
    time: 15
  modular-armor-recycling:
    ingredients: { modular-armor: 1 }
    results: { advanced-circuit: 7.5, steel-plate: 12.5 }
    time: 0.9375
    category: recycling
    hidden: true
    reverses: modular-armor
  molten-copper:
    ingredients: { copper-ore: 50, calcite: 1 }
    results: { molten-copper: 500 }
    time: 32
    category: metallurgy
    productive: true
  molten-copper-from-lava:
    ingredients: { lava: 500, calcite: 1 }
    results: { molten-copper: 250, stone: 15 }
    time: 16
    category: metallurgy
    productive: true
  molten-iron:
    ingredients: { iron-ore: 50, calcite: 1 }
    results: { molten-iron: 500 }
    time: 32
    category: metallurgy
    productive: true
  molten-iron-from-lava:
    ingredients: { lava: 500, calcite: 1 }
    results: { molten-iron: 250, stone: 10 }
    time: 16
    category: metallurgy
    productive: true
  night-vision-equipment:
    ingredients: { advanced-circuit: 5, steel-plate: 10 }
    time: 10
  night-vision-equipment-recycling:
    ingredients: { night-vision-equipment: 1 }
    results: { advanced-circuit: 1.25, steel-plate: 2.5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: night-vision-equipment
  nuclear-fuel:
    ingredients: { uranium-235: 1, rocket-fuel: 1 }
    time: 90
    category: centrifuging
    productive: true
  nuclear-fuel-recycling:
    ingredients: { nuclear-fuel: 1 }
    results: { uranium-235: 0.25, rocket-fuel: 0.25 }
    time: 5.625
    category: recycling
    hidden: true
    reverses: nuclear-fuel
  nuclear-fuel-reprocessing:
    ingredients: { depleted-uranium-fuel-cell: 5 }
    results: { uranium-238: 3 }
    time: 60
    category: centrifuging
    productive: true
  nuclear-reactor:
    ingredients: { concrete: 500, steel-plate: 500, advanced-circuit: 500, copper-plate: 500 }
    time: 8
  nuclear-reactor-recycling:
    ingredients: { nuclear-reactor: 1 }
    results: { concrete: 125, steel-plate: 125, advanced-circuit: 125, copper-plate: 125 }
    category: recycling
    hidden: true
    reverses: nuclear-reactor
  nutrients-from-bioflux:
    ingredients: { bioflux: 5 }
    results: { nutrients: 40 }
    time: 2
    category: organic
    productive: true
  nutrients-from-biter-egg:
    ingredients: { biter-egg: 1 }
    results: { nutrients: 20 }
    time: 2
    category: organic-or-assembling
    productive: true
  nutrients-from-fish:
    ingredients: { raw-fish: 1 }
    results: { nutrients: 20 }
    time: 2
    category: organic-or-assembling
  nutrients-from-spoilage:
    ingredients: { spoilage: 10 }
    results: { nutrients: 1 }
    time: 2
    category: organic-or-assembling
    productive: true
  nutrients-from-yumako-mash:
    ingredients: { yumako-mash: 4 }
    results: { nutrients: 6 }
    time: 4
    category: organic
    productive: true
  nutrients-recycling:
    ingredients: { nutrients: 1 }
    results: { spoilage: 2.5 }
    time: 0.125
    category: recycling
    hidden: true
    reverses: nutrients-from-spoilage
  offshore-pump:
    ingredients: { pipe: 3, iron-gear-wheel: 2 }
  offshore-pump-recycling:
    ingredients: { offshore-pump: 1 }
    results: { pipe: 0.75, iron-gear-wheel: 0.5 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: offshore-pump
  oil-refinery:
    ingredients: { steel-plate: 15, iron-gear-wheel: 10, stone-brick: 10, electronic-circuit: 10, pipe: 10 }
    time: 8
  oil-refinery-recycling:
    ingredients: { oil-refinery: 1 }
    results: { steel-plate: 3.75, iron-gear-wheel: 2.5, stone-brick: 2.5, electronic-circuit: 2.5, pipe: 2.5 }
    category: recycling
    hidden: true
    reverses: oil-refinery
  one-way-valve-recycling:
    ingredients: { one-way-valve: 1 }
    results: { one-way-valve: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  overflow-valve-recycling:
    ingredients: { overflow-valve: 1 }
    results: { overflow-valve: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  overgrowth-jellynut-soil:
    ingredients: { artificial-jellynut-soil: 2, jellynut-seed: 5, biter-egg: 10, spoilage: 50, water: 100 }
    time: 10
    category: crafting-with-fluid
    places: [ gleba ]
    productive: true
  overgrowth-jellynut-soil-recycling:
    ingredients: { overgrowth-jellynut-soil: 1 }
    results: { artificial-jellynut-soil: 0.5, jellynut-seed: 1.25, biter-egg: 2.5, spoilage: 12.5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: overgrowth-jellynut-soil
  overgrowth-yumako-soil:
    ingredients: { artificial-yumako-soil: 2, yumako-seed: 5, biter-egg: 10, spoilage: 50, water: 100 }
    time: 10
    category: crafting-with-fluid
    places: [ gleba ]
    productive: true
  overgrowth-yumako-soil-recycling:
    ingredients: { overgrowth-yumako-soil: 1 }
    results: { artificial-yumako-soil: 0.5, yumako-seed: 1.25, biter-egg: 2.5, spoilage: 12.5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: overgrowth-yumako-soil
  oxide-asteroid-chunk-recycling:
    ingredients: { oxide-asteroid-chunk: 1 }
    results: { oxide-asteroid-chunk: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  oxide-asteroid-crushing:
    ingredients: { oxide-asteroid-chunk: 1 }
    results: { ice: 5, oxide-asteroid-chunk: { amount: 1, chance: 0.2 } }
    time: 2
    category: crushing
    productive: true
  oxide-asteroid-reprocessing:
    ingredients: { oxide-asteroid-chunk: 1 }
    results: { oxide-asteroid-chunk: { amount: 1, chance: 0.4 }, metallic-asteroid-chunk: { amount: 1, chance: 0.2 }, carbonic-asteroid-chunk: { amount: 1, chance: 0.2 } }
    time: 1
    category: crushing
  passive-provider-chest:
    ingredients: { steel-chest: 1, electronic-circuit: 3, advanced-circuit: 1 }
  passive-provider-chest-recycling:
    ingredients: { passive-provider-chest: 1 }
    results: { steel-chest: 0.25, electronic-circuit: 0.75, advanced-circuit: 0.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: passive-provider-chest
  pentapod-egg:
    ingredients: { pentapod-egg: 1, nutrients: 30, water: 60 }
    results: { pentapod-egg: { amount: 2, unboosted: 1 } }
    time: 15
    category: organic
    places: [ gleba ]
    productive: true
  pentapod-egg-recycling:
    ingredients: { pentapod-egg: 1 }
    results: { pentapod-egg: { amount: 1, chance: 0.25 } }
    time: 0.9375
    category: recycling
    hidden: true
  personal-laser-defense-equipment:
    ingredients: { processing-unit: 20, low-density-structure: 5, laser-turret: 5 }
    time: 10
  personal-laser-defense-equipment-recycling:
    ingredients: { personal-laser-defense-equipment: 1 }
    results: { processing-unit: 5, low-density-structure: 1.25, laser-turret: 1.25 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: personal-laser-defense-equipment
  personal-roboport-equipment:
    ingredients: { advanced-circuit: 10, iron-gear-wheel: 40, steel-plate: 20, battery: 45 }
    time: 10
  personal-roboport-equipment-recycling:
    ingredients: { personal-roboport-equipment: 1 }
    results: { advanced-circuit: 2.5, iron-gear-wheel: 10, steel-plate: 5, battery: 11.25 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: personal-roboport-equipment
  personal-roboport-mk2-equipment:
    ingredients: { personal-roboport-equipment: 5, processing-unit: 50, superconductor: 50 }
    time: 20
  personal-roboport-mk2-equipment-recycling:
    ingredients: { personal-roboport-mk2-equipment: 1 }
    results: { personal-roboport-equipment: 1.25, processing-unit: 12.5, superconductor: 12.5 }
    time: 1.25
    category: recycling
    hidden: true
    reverses: personal-roboport-mk2-equipment
  petroleum-gas-barrel:
    ingredients: { petroleum-gas: 50, barrel: 1 }
    time: 0.2
    category: crafting-with-fluid
  petroleum-gas-barrel-recycling:
    ingredients: { petroleum-gas-barrel: 1 }
    results: { barrel: 0.25 }
    time: 0.0125
    category: recycling
    hidden: true
    reverses: petroleum-gas-barrel
  piercing-rounds-magazine:
    ingredients: { firearm-magazine: 2, steel-plate: 1, copper-plate: 2 }
    results: { piercing-rounds-magazine: 2 }
    time: 6
  piercing-rounds-magazine-recycling:
    ingredients: { piercing-rounds-magazine: 1 }
    results: { firearm-magazine: 0.25, steel-plate: 0.125, copper-plate: 0.25 }
    time: 0.375
    category: recycling
    hidden: true
    reverses: piercing-rounds-magazine
  piercing-shotgun-shell:
    ingredients: { shotgun-shell: 2, copper-plate: 5, steel-plate: 2 }
    time: 8
  piercing-shotgun-shell-recycling:
    ingredients: { piercing-shotgun-shell: 1 }
    results: { shotgun-shell: 0.5, copper-plate: 1.25, steel-plate: 0.5 }
    category: recycling
    hidden: true
    reverses: piercing-shotgun-shell
  pipe:
    ingredients: { iron-plate: 1 }
  pipe-recycling:
    ingredients: { pipe: 1 }
    results: { iron-plate: 0.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: pipe
  pipe-to-ground:
    ingredients: { pipe: 10, iron-plate: 5 }
    results: { pipe-to-ground: 2 }
  pipe-to-ground-recycling:
    ingredients: { pipe-to-ground: 1 }
    results: { pipe: 1.25, iron-plate: 0.625 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: pipe-to-ground
  pistol:
    ingredients: { copper-plate: 5, iron-plate: 5 }
    time: 5
    open: false
    hidden: true
  pistol-recycling:
    ingredients: { pistol: 1 }
    results: { copper-plate: 1.25, iron-plate: 1.25 }
    time: 0.3125
    category: recycling
    hidden: true
    reverses: pistol
  plastic-bar:
    ingredients: { petroleum-gas: 20, coal: 1 }
    results: { plastic-bar: 2 }
    time: 1
    category: chemistry-or-cryogenics
    productive: true
  plastic-bar-recycling:
    ingredients: { plastic-bar: 1 }
    results: { plastic-bar: { amount: 1, chance: 0.25 } }
    time: 0.0625
    category: recycling
    hidden: true
  poison-capsule:
    ingredients: { steel-plate: 3, electronic-circuit: 3, coal: 10 }
    time: 8
  poison-capsule-recycling:
    ingredients: { poison-capsule: 1 }
    results: { steel-plate: 0.75, electronic-circuit: 0.75, coal: 2.5 }
    category: recycling
    hidden: true
    reverses: poison-capsule
  power-armor:
    ingredients: { processing-unit: 40, electric-engine-unit: 20, steel-plate: 40 }
    time: 20
  power-armor-mk2:
    ingredients: { efficiency-module: 100, speed-module: 100, processing-unit: 60, electric-engine-unit: 40, low-density-structure: 30 }
    time: 25
  power-armor-mk2-recycling:
    ingredients: { power-armor-mk2: 1 }
    results: { efficiency-module: 25, speed-module: 25, processing-unit: 15, electric-engine-unit: 10, low-density-structure: 7.5 }
    time: 1.5625
    category: recycling
    hidden: true
    reverses: power-armor-mk2
  power-armor-recycling:
    ingredients: { power-armor: 1 }
    results: { processing-unit: 10, electric-engine-unit: 5, steel-plate: 10 }
    time: 1.25
    category: recycling
    hidden: true
    reverses: power-armor
  power-switch:
    ingredients: { iron-plate: 5, copper-cable: 5, electronic-circuit: 2 }
    time: 2
  power-switch-recycling:
    ingredients: { power-switch: 1 }
    results: { iron-plate: 1.25, copper-cable: 1.25, electronic-circuit: 0.5 }
    time: 0.125
    category: recycling
    hidden: true
    reverses: power-switch
  processing-unit:
    ingredients: { electronic-circuit: 20, advanced-circuit: 2, sulfuric-acid: 5 }
    time: 10
    category: electronics-with-fluid
    productive: true
  processing-unit-recycling:
    ingredients: { processing-unit: 1 }
    results: { electronic-circuit: 5, advanced-circuit: 0.5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: processing-unit
  production-science-pack:
    ingredients: { electric-furnace: 1, productivity-module: 1, rail: 30 }
    results: { production-science-pack: 3 }
    time: 21
    productive: true
  production-science-pack-recycling:
    ingredients: { production-science-pack: 1 }
    results: { production-science-pack: { amount: 1, chance: 0.25 } }
    time: 1.3125
    category: recycling
    hidden: true
  productivity-module:
    ingredients: { advanced-circuit: 5, electronic-circuit: 5 }
    time: 15
    category: electronics
  productivity-module-2:
    ingredients: { productivity-module: 4, advanced-circuit: 5, processing-unit: 5 }
    time: 30
    category: electronics
  productivity-module-2-recycling:
    ingredients: { productivity-module-2: 1 }
    results: { productivity-module: 1, advanced-circuit: 1.25, processing-unit: 1.25 }
    time: 1.875
    category: recycling
    hidden: true
    reverses: productivity-module-2
  productivity-module-3:
    ingredients: { productivity-module-2: 4, advanced-circuit: 5, processing-unit: 5, biter-egg: 1 }
    time: 60
    category: electronics
  productivity-module-3-recycling:
    ingredients: { productivity-module-3: 1 }
    results: { productivity-module-2: 1, advanced-circuit: 1.25, processing-unit: 1.25, biter-egg: 0.25 }
    time: 3.75
    category: recycling
    hidden: true
    reverses: productivity-module-3
  productivity-module-recycling:
    ingredients: { productivity-module: 1 }
    results: { advanced-circuit: 1.25, electronic-circuit: 1.25 }
    time: 0.9375
    category: recycling
    hidden: true
    reverses: productivity-module
  programmable-speaker:
    ingredients: { iron-plate: 3, iron-stick: 4, copper-cable: 5, electronic-circuit: 4 }
    time: 2
  programmable-speaker-recycling:
    ingredients: { programmable-speaker: 1 }
    results: { iron-plate: 0.75, iron-stick: 1, copper-cable: 1.25, electronic-circuit: 1 }
    time: 0.125
    category: recycling
    hidden: true
    reverses: programmable-speaker
  promethium-asteroid-chunk-recycling:
    ingredients: { promethium-asteroid-chunk: 1 }
    results: { promethium-asteroid-chunk: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  promethium-science-pack:
    ingredients: { promethium-asteroid-chunk: 25, quantum-processor: 1, biter-egg: 10 }
    results: { promethium-science-pack: 10 }
    time: 5
    category: cryogenics
    places: [ space-platform ]
    productive: true
  promethium-science-pack-recycling:
    ingredients: { promethium-science-pack: 1 }
    results: { promethium-science-pack: { amount: 1, chance: 0.25 } }
    time: 0.3125
    category: recycling
    hidden: true
  proxy-container-recycling:
    ingredients: { proxy-container: 1 }
    results: { proxy-container: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  pump:
    ingredients: { engine-unit: 1, steel-plate: 1, pipe: 1 }
    time: 2
  pump-recycling:
    ingredients: { pump: 1 }
    results: { engine-unit: 0.25, steel-plate: 0.25, pipe: 0.25 }
    time: 0.125
    category: recycling
    hidden: true
    reverses: pump
  pumpjack:
    ingredients: { steel-plate: 5, iron-gear-wheel: 10, electronic-circuit: 5, pipe: 10 }
    time: 5
  pumpjack-recycling:
    ingredients: { pumpjack: 1 }
    results: { steel-plate: 1.25, iron-gear-wheel: 2.5, electronic-circuit: 1.25, pipe: 2.5 }
    time: 0.3125
    category: recycling
    hidden: true
    reverses: pumpjack
  quality-module:
    ingredients: { electronic-circuit: 5, advanced-circuit: 5 }
    time: 15
    category: electronics
  quality-module-2:
    ingredients: { quality-module: 4, advanced-circuit: 5, processing-unit: 5 }
    time: 30
    category: electronics
  quality-module-2-recycling:
    ingredients: { quality-module-2: 1 }
    results: { quality-module: 1, advanced-circuit: 1.25, processing-unit: 1.25 }
    time: 1.875
    category: recycling
    hidden: true
    reverses: quality-module-2
  quality-module-3:
    ingredients: { quality-module-2: 4, advanced-circuit: 5, processing-unit: 5, superconductor: 1 }
    time: 60
    category: electronics
  quality-module-3-recycling:
    ingredients: { quality-module-3: 1 }
    results: { quality-module-2: 1, advanced-circuit: 1.25, processing-unit: 1.25, superconductor: 0.25 }
    time: 3.75
    category: recycling
    hidden: true
    reverses: quality-module-3
  quality-module-recycling:
    ingredients: { quality-module: 1 }
    results: { electronic-circuit: 1.25, advanced-circuit: 1.25 }
    time: 0.9375
    category: recycling
    hidden: true
    reverses: quality-module
  quantum-processor:
    ingredients: { tungsten-carbide: 1, processing-unit: 1, superconductor: 1, carbon-fiber: 1, lithium-plate: 2, fluoroketone-cold: 10 }
    results: { quantum-processor: 1, fluoroketone-hot: { amount: 5, temperature: 180, unboosted: 5 } }
    time: 30
    category: electromagnetics
    places: [ aquilo, space-platform ]
    productive: true
  quantum-processor-recycling:
    ingredients: { quantum-processor: 1 }
    results: { tungsten-carbide: 0.25, processing-unit: 0.25, superconductor: 0.25, carbon-fiber: 0.25, lithium-plate: 0.5 }
    time: 1.875
    category: recycling
    hidden: true
    reverses: quantum-processor
  radar:
    ingredients: { electronic-circuit: 5, iron-gear-wheel: 5, iron-plate: 10 }
  radar-recycling:
    ingredients: { radar: 1 }
    results: { electronic-circuit: 1.25, iron-gear-wheel: 1.25, iron-plate: 2.5 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: radar
  rail:
    ingredients: { stone: 1, iron-stick: 1, steel-plate: 1 }
    results: { rail: 2 }
  rail-chain-signal:
    ingredients: { electronic-circuit: 1, iron-plate: 5 }
  rail-chain-signal-recycling:
    ingredients: { rail-chain-signal: 1 }
    results: { electronic-circuit: 0.25, iron-plate: 1.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: rail-chain-signal
  rail-ramp:
    ingredients: { refined-concrete: 100, rail: 8, steel-plate: 10 }
  rail-ramp-recycling:
    ingredients: { rail-ramp: 1 }
    results: { refined-concrete: 25, rail: 2, steel-plate: 2.5 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: rail-ramp
  rail-recycling:
    ingredients: { rail: 1 }
    results: { stone: 0.125, iron-stick: 0.125, steel-plate: 0.125 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: rail
  rail-signal:
    ingredients: { electronic-circuit: 1, iron-plate: 5 }
  rail-signal-recycling:
    ingredients: { rail-signal: 1 }
    results: { electronic-circuit: 0.25, iron-plate: 1.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: rail-signal
  rail-support:
    ingredients: { refined-concrete: 20, steel-plate: 10 }
  rail-support-recycling:
    ingredients: { rail-support: 1 }
    results: { refined-concrete: 5, steel-plate: 2.5 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: rail-support
  railgun:
    ingredients: { tungsten-plate: 10, superconductor: 10, quantum-processor: 20, fluoroketone-cold: 10 }
    time: 10
    category: cryogenics
  railgun-ammo:
    ingredients: { steel-plate: 5, copper-cable: 10, explosives: 2 }
    time: 25
  railgun-ammo-recycling:
    ingredients: { railgun-ammo: 1 }
    results: { steel-plate: 1.25, copper-cable: 2.5, explosives: 0.5 }
    time: 1.5625
    category: recycling
    hidden: true
    reverses: railgun-ammo
  railgun-recycling:
    ingredients: { railgun: 1 }
    results: { tungsten-plate: 2.5, superconductor: 2.5, quantum-processor: 5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: railgun
  railgun-turret:
    ingredients: { quantum-processor: 100, tungsten-plate: 30, superconductor: 50, carbon-fiber: 20, fluoroketone-cold: 100 }
    time: 10
    category: cryogenics
  railgun-turret-recycling:
    ingredients: { railgun-turret: 1 }
    results: { quantum-processor: 25, tungsten-plate: 7.5, superconductor: 12.5, carbon-fiber: 5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: railgun-turret
  raw-fish-recycling:
    ingredients: { raw-fish: 1 }
    results: { raw-fish: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  recipe-unknown:
    results: {}
    hidden: true
  recycler:
    ingredients: { processing-unit: 6, steel-plate: 20, iron-gear-wheel: 40, concrete: 20 }
    time: 3
    places: [ fulgora ]
  recycler-recycling:
    ingredients: { recycler: 1 }
    results: { processing-unit: 1.5, steel-plate: 5, iron-gear-wheel: 10, concrete: 5 }
    time: 0.1875
    category: recycling
    hidden: true
    reverses: recycler
  refined-concrete:
    ingredients: { concrete: 20, iron-stick: 8, steel-plate: 1, water: 100 }
    results: { refined-concrete: 10 }
    time: 15
    category: crafting-with-fluid
  refined-concrete-recycling:
    ingredients: { refined-concrete: 1 }
    results: { concrete: 0.5, iron-stick: 0.2, steel-plate: 0.025 }
    time: 0.9375
    category: recycling
    hidden: true
    reverses: refined-concrete
  refined-hazard-concrete:
    ingredients: { refined-concrete: 10 }
    results: { refined-hazard-concrete: 10 }
    time: 0.25
  refined-hazard-concrete-recycling:
    ingredients: { refined-hazard-concrete: 1 }
    results: { refined-concrete: 0.25 }
    time: 0.015625
    category: recycling
    hidden: true
    reverses: refined-hazard-concrete
  repair-pack:
    ingredients: { electronic-circuit: 2, iron-gear-wheel: 2 }
  repair-pack-recycling:
    ingredients: { repair-pack: 1 }
    results: { electronic-circuit: 0.5, iron-gear-wheel: 0.5 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: repair-pack
  requester-chest:
    ingredients: { steel-chest: 1, electronic-circuit: 3, advanced-circuit: 1 }
  requester-chest-recycling:
    ingredients: { requester-chest: 1 }
    results: { steel-chest: 0.25, electronic-circuit: 0.75, advanced-circuit: 0.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: requester-chest
  roboport:
    ingredients: { steel-plate: 45, iron-gear-wheel: 45, advanced-circuit: 45 }
    time: 5
  roboport-recycling:
    ingredients: { roboport: 1 }
    results: { steel-plate: 11.25, iron-gear-wheel: 11.25, advanced-circuit: 11.25 }
    time: 0.3125
    category: recycling
    hidden: true
    reverses: roboport
  rocket:
    ingredients: { explosives: 1, iron-plate: 2 }
    time: 4
  rocket-fuel:
    ingredients: { solid-fuel: 10, light-oil: 10 }
    time: 15
    category: organic-or-assembling
    productive: true
  rocket-fuel-from-jelly:
    ingredients: { water: 30, jelly: 30, bioflux: 2 }
    results: { rocket-fuel: 1 }
    time: 10
    category: organic
    productive: true
  rocket-fuel-recycling:
    ingredients: { rocket-fuel: 1 }
    results: { solid-fuel: 2.5 }
    time: 0.9375
    category: recycling
    hidden: true
    reverses: rocket-fuel
  rocket-launcher:
    ingredients: { iron-plate: 5, iron-gear-wheel: 5, electronic-circuit: 5 }
    time: 10
  rocket-launcher-recycling:
    ingredients: { rocket-launcher: 1 }
    results: { iron-plate: 1.25, iron-gear-wheel: 1.25, electronic-circuit: 1.25 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: rocket-launcher
  rocket-part:
    ingredients: { processing-unit: 1, low-density-structure: 1, rocket-fuel: 1 }
    time: 3
    category: rocket-building
    productive: true
  rocket-recycling:
    ingredients: { rocket: 1 }
    results: { explosives: 0.25, iron-plate: 0.5 }
    time: 0.25
    category: recycling
    hidden: true
    reverses: rocket
  rocket-silo:
    ingredients: { steel-plate: 1000, concrete: 1000, pipe: 100, processing-unit: 200, electric-engine-unit: 200 }
    time: 30
  rocket-silo-recycling:
    ingredients: { rocket-silo: 1 }
    results: { steel-plate: 250, concrete: 250, pipe: 25, processing-unit: 50, electric-engine-unit: 50 }
    time: 1.875
    category: recycling
    hidden: true
    reverses: rocket-silo
  rocket-turret:
    ingredients: { rocket-launcher: 4, processing-unit: 4, carbon-fiber: 20, steel-plate: 20, iron-gear-wheel: 20 }
    time: 10
  rocket-turret-recycling:
    ingredients: { rocket-turret: 1 }
    results: { rocket-launcher: 1, processing-unit: 1, carbon-fiber: 5, steel-plate: 5, iron-gear-wheel: 5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: rocket-turret
  science-recycling:
    ingredients: { science: 1 }
    results: { science: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  scrap-recycling:
    ingredients: { scrap: 1 }
    results: { iron-gear-wheel: { amount: 1, chance: 0.2 }, solid-fuel: { amount: 1, chance: 0.07 }, concrete: { amount: 1, chance: 0.06 }, ice: { amount: 1, chance: 0.05 }, steel-plate: { amount: 1, chance: 0.04 }, battery: { amount: 1, chance: 0.04 }, stone: { amount: 1, chance: 0.04 }, advanced-circuit: { amount: 1, chance: 0.03 }, copper-cable: { amount: 1, chance: 0.03 }, processing-unit: { amount: 1, chance: 0.02 }, low-density-structure: { amount: 1, chance: 0.01 }, holmium-ore: { amount: 1, chance: 0.01 } }
    time: 0.2
    category: recycling-or-hand-crafting
  selection-tool-recycling:
    ingredients: { selection-tool: 1 }
    results: { selection-tool: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  selector-combinator:
    ingredients: { advanced-circuit: 2, decider-combinator: 5 }
  selector-combinator-recycling:
    ingredients: { selector-combinator: 1 }
    results: { advanced-circuit: 0.5, decider-combinator: 1.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: selector-combinator
  shotgun:
    ingredients: { iron-plate: 15, iron-gear-wheel: 5, copper-plate: 10, wood: 5 }
    time: 10
  shotgun-recycling:
    ingredients: { shotgun: 1 }
    results: { iron-plate: 3.75, iron-gear-wheel: 1.25, copper-plate: 2.5, wood: 1.25 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: shotgun
  shotgun-shell:
    ingredients: { copper-plate: 2, iron-plate: 2 }
    time: 3
  shotgun-shell-recycling:
    ingredients: { shotgun-shell: 1 }
    results: { copper-plate: 0.5, iron-plate: 0.5 }
    time: 0.1875
    category: recycling
    hidden: true
    reverses: shotgun-shell
  simple-coal-liquefaction:
    ingredients: { coal: 10, calcite: 2, sulfuric-acid: 25 }
    results: { heavy-oil: 50 }
    time: 5
    category: oil-processing
    productive: true
  simple-entity-with-force-recycling:
    ingredients: { simple-entity-with-force: 1 }
    results: { simple-entity-with-force: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  simple-entity-with-owner-recycling:
    ingredients: { simple-entity-with-owner: 1 }
    results: { simple-entity-with-owner: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  slowdown-capsule:
    ingredients: { steel-plate: 2, electronic-circuit: 2, coal: 5 }
    time: 8
  slowdown-capsule-recycling:
    ingredients: { slowdown-capsule: 1 }
    results: { steel-plate: 0.5, electronic-circuit: 0.5, coal: 1.25 }
    category: recycling
    hidden: true
    reverses: slowdown-capsule
  small-electric-pole:
    ingredients: { wood: 1, copper-cable: 2 }
    results: { small-electric-pole: 2 }
    category: electronics
  small-electric-pole-recycling:
    ingredients: { small-electric-pole: 1 }
    results: { wood: 0.125, copper-cable: 0.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: small-electric-pole
  small-lamp:
    ingredients: { electronic-circuit: 1, copper-cable: 3, iron-plate: 1 }
  small-lamp-recycling:
    ingredients: { small-lamp: 1 }
    results: { electronic-circuit: 0.25, copper-cable: 0.75, iron-plate: 0.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: small-lamp
  solar-panel:
    ingredients: { steel-plate: 5, electronic-circuit: 15, copper-plate: 5 }
    time: 10
    category: electronics
  solar-panel-equipment:
    ingredients: { solar-panel: 1, advanced-circuit: 2, steel-plate: 5 }
    time: 10
  solar-panel-equipment-recycling:
    ingredients: { solar-panel-equipment: 1 }
    results: { solar-panel: 0.25, advanced-circuit: 0.5, steel-plate: 1.25 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: solar-panel-equipment
  solar-panel-recycling:
    ingredients: { solar-panel: 1 }
    results: { steel-plate: 1.25, electronic-circuit: 3.75, copper-plate: 1.25 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: solar-panel
  solid-fuel-from-ammonia:
    ingredients: { ammonia: 15, crude-oil: 6 }
    results: { solid-fuel: 1 }
    category: chemistry-or-cryogenics
    productive: true
  solid-fuel-from-heavy-oil:
    ingredients: { heavy-oil: 20 }
    results: { solid-fuel: 1 }
    time: 1
    category: chemistry
    productive: true
  solid-fuel-from-light-oil:
    ingredients: { light-oil: 10 }
    results: { solid-fuel: 1 }
    time: 1
    category: chemistry
    productive: true
  solid-fuel-from-petroleum-gas:
    ingredients: { petroleum-gas: 20 }
    results: { solid-fuel: 1 }
    time: 1
    category: chemistry
    productive: true
  solid-fuel-recycling:
    ingredients: { solid-fuel: 1 }
    results: { solid-fuel: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  space-platform-foundation:
    ingredients: { steel-plate: 20, copper-cable: 20 }
    time: 10
  space-platform-foundation-recycling:
    ingredients: { space-platform-foundation: 1 }
    results: { steel-plate: 5, copper-cable: 5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: space-platform-foundation
  space-platform-hub-recycling:
    ingredients: { space-platform-hub: 1 }
    results: { space-platform-hub: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  space-platform-starter-pack:
    ingredients: { space-platform-foundation: 60, steel-plate: 20, processing-unit: 20 }
    time: 60
  space-platform-starter-pack-recycling:
    ingredients: { space-platform-starter-pack: 1 }
    results: { space-platform-foundation: 15, steel-plate: 5, processing-unit: 5 }
    time: 3.75
    category: recycling
    hidden: true
    reverses: space-platform-starter-pack
  space-science-pack:
    ingredients: { iron-plate: 2, carbon: 1, ice: 1 }
    results: { space-science-pack: 5 }
    time: 15
    places: [ space-platform ]
    productive: true
  space-science-pack-recycling:
    ingredients: { space-science-pack: 1 }
    results: { space-science-pack: { amount: 1, chance: 0.25 } }
    time: 0.9375
    category: recycling
    hidden: true
  speed-module:
    ingredients: { advanced-circuit: 5, electronic-circuit: 5 }
    time: 15
    category: electronics
  speed-module-2:
    ingredients: { speed-module: 4, advanced-circuit: 5, processing-unit: 5 }
    time: 30
    category: electronics
  speed-module-2-recycling:
    ingredients: { speed-module-2: 1 }
    results: { speed-module: 1, advanced-circuit: 1.25, processing-unit: 1.25 }
    time: 1.875
    category: recycling
    hidden: true
    reverses: speed-module-2
  speed-module-3:
    ingredients: { speed-module-2: 4, advanced-circuit: 5, processing-unit: 5, tungsten-carbide: 1 }
    time: 60
    category: electronics
  speed-module-3-recycling:
    ingredients: { speed-module-3: 1 }
    results: { speed-module-2: 1, advanced-circuit: 1.25, processing-unit: 1.25, tungsten-carbide: 0.25 }
    time: 3.75
    category: recycling
    hidden: true
    reverses: speed-module-3
  speed-module-recycling:
    ingredients: { speed-module: 1 }
    results: { advanced-circuit: 1.25, electronic-circuit: 1.25 }
    time: 0.9375
    category: recycling
    hidden: true
    reverses: speed-module
  spidertron:
    ingredients: { exoskeleton-equipment: 4, fission-reactor-equipment: 2, rocket-turret: 1, radar: 2, raw-fish: 1 }
    time: 10
  spidertron-recycling:
    ingredients: { spidertron: 1 }
    results: { exoskeleton-equipment: 1, fission-reactor-equipment: 0.5, rocket-turret: 0.25, radar: 0.5, raw-fish: 0.25 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: spidertron
  splitter:
    ingredients: { electronic-circuit: 5, iron-plate: 5, transport-belt: 4 }
    time: 1
    category: pressing
  splitter-recycling:
    ingredients: { splitter: 1 }
    results: { electronic-circuit: 1.25, iron-plate: 1.25, transport-belt: 1 }
    time: 0.0625
    category: recycling
    hidden: true
    reverses: splitter
  spoilage-recycling:
    ingredients: { spoilage: 1 }
    results: { spoilage: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  stack-inserter:
    ingredients: { bulk-inserter: 1, processing-unit: 1, carbon-fiber: 2, jelly: 10 }
  stack-inserter-recycling:
    ingredients: { stack-inserter: 1 }
    results: { bulk-inserter: 0.25, processing-unit: 0.25, carbon-fiber: 0.5, jelly: 2.5 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: stack-inserter
  steam-condensation:
    ingredients: { steam: 1000 }
    results: { water: 90 }
    time: 1
    category: chemistry-or-cryogenics
  steam-engine:
    ingredients: { iron-gear-wheel: 8, pipe: 5, iron-plate: 10 }
  steam-engine-recycling:
    ingredients: { steam-engine: 1 }
    results: { iron-gear-wheel: 2, pipe: 1.25, iron-plate: 2.5 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: steam-engine
  steam-turbine:
    ingredients: { iron-gear-wheel: 50, copper-plate: 50, pipe: 20 }
    time: 3
  steam-turbine-recycling:
    ingredients: { steam-turbine: 1 }
    results: { iron-gear-wheel: 12.5, copper-plate: 12.5, pipe: 5 }
    time: 0.1875
    category: recycling
    hidden: true
    reverses: steam-turbine
  steel-chest:
    ingredients: { steel-plate: 8 }
  steel-chest-recycling:
    ingredients: { steel-chest: 1 }
    results: { steel-plate: 2 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: steel-chest
  steel-furnace:
    ingredients: { steel-plate: 6, stone-brick: 10 }
    time: 3
  steel-furnace-recycling:
    ingredients: { steel-furnace: 1 }
    results: { steel-plate: 1.5, stone-brick: 2.5 }
    time: 0.1875
    category: recycling
    hidden: true
    reverses: steel-furnace
  steel-plate:
    ingredients: { iron-plate: 5 }
    time: 16
    category: smelting
    productive: true
  steel-plate-recycling:
    ingredients: { steel-plate: 1 }
    results: { steel-plate: { amount: 1, chance: 0.25 } }
    time: 1
    category: recycling
    hidden: true
  stone-brick:
    ingredients: { stone: 2 }
    time: 3.2
    category: smelting
    productive: true
  stone-brick-recycling:
    ingredients: { stone-brick: 1 }
    results: { stone-brick: { amount: 1, chance: 0.25 } }
    time: 0.2
    category: recycling
    hidden: true
  stone-furnace:
    ingredients: { stone: 5 }
  stone-furnace-recycling:
    ingredients: { stone-furnace: 1 }
    results: { stone: 1.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: stone-furnace
  stone-recycling:
    ingredients: { stone: 1 }
    results: { stone: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  stone-wall:
    ingredients: { stone-brick: 5 }
  stone-wall-recycling:
    ingredients: { stone-wall: 1 }
    results: { stone-brick: 1.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: stone-wall
  storage-chest:
    ingredients: { steel-chest: 1, electronic-circuit: 3, advanced-circuit: 1 }
  storage-chest-recycling:
    ingredients: { storage-chest: 1 }
    results: { steel-chest: 0.25, electronic-circuit: 0.75, advanced-circuit: 0.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: storage-chest
  storage-tank:
    ingredients: { iron-plate: 20, steel-plate: 5 }
    time: 3
  storage-tank-recycling:
    ingredients: { storage-tank: 1 }
    results: { iron-plate: 5, steel-plate: 1.25 }
    time: 0.1875
    category: recycling
    hidden: true
    reverses: storage-tank
  submachine-gun:
    ingredients: { iron-gear-wheel: 10, copper-plate: 5, iron-plate: 10 }
    time: 10
  submachine-gun-recycling:
    ingredients: { submachine-gun: 1 }
    results: { iron-gear-wheel: 2.5, copper-plate: 1.25, iron-plate: 2.5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: submachine-gun
  substation:
    ingredients: { steel-plate: 10, advanced-circuit: 5, copper-cable: 6 }
    category: electronics
  substation-recycling:
    ingredients: { substation: 1 }
    results: { steel-plate: 2.5, advanced-circuit: 1.25, copper-cable: 1.5 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: substation
  sulfur:
    ingredients: { water: 30, petroleum-gas: 30 }
    results: { sulfur: 2 }
    time: 1
    category: chemistry-or-cryogenics
    productive: true
  sulfur-recycling:
    ingredients: { sulfur: 1 }
    results: { sulfur: { amount: 1, chance: 0.25 } }
    time: 0.0625
    category: recycling
    hidden: true
  sulfuric-acid:
    ingredients: { sulfur: 5, iron-plate: 1, water: 100 }
    results: { sulfuric-acid: 50 }
    time: 1
    category: chemistry-or-cryogenics
    productive: true
  sulfuric-acid-barrel:
    ingredients: { sulfuric-acid: 50, barrel: 1 }
    time: 0.2
    category: crafting-with-fluid
  sulfuric-acid-barrel-recycling:
    ingredients: { sulfuric-acid-barrel: 1 }
    results: { barrel: 0.25 }
    time: 0.0125
    category: recycling
    hidden: true
    reverses: sulfuric-acid-barrel
  supercapacitor:
    ingredients: { holmium-plate: 2, superconductor: 2, electronic-circuit: 4, battery: 1, electrolyte: 10 }
    time: 10
    category: electromagnetics
    productive: true
  supercapacitor-recycling:
    ingredients: { supercapacitor: 1 }
    results: { holmium-plate: 0.5, superconductor: 0.5, electronic-circuit: 1, battery: 0.25 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: supercapacitor
  superconductor:
    ingredients: { holmium-plate: 1, copper-plate: 1, plastic-bar: 1, light-oil: 5 }
    results: { superconductor: 2 }
    time: 5
    category: electromagnetics
    productive: true
  superconductor-recycling:
    ingredients: { superconductor: 1 }
    results: { superconductor: { amount: 1, chance: 0.25 } }
    time: 0.3125
    category: recycling
    hidden: true
  tank:
    ingredients: { engine-unit: 32, steel-plate: 50, iron-gear-wheel: 15, advanced-circuit: 10 }
    time: 5
  tank-recycling:
    ingredients: { tank: 1 }
    results: { engine-unit: 8, steel-plate: 12.5, iron-gear-wheel: 3.75, advanced-circuit: 2.5 }
    time: 0.3125
    category: recycling
    hidden: true
    reverses: tank
  tesla-ammo:
    ingredients: { supercapacitor: 1, plastic-bar: 1, electrolyte: 10 }
    time: 30
    category: electromagnetics
  tesla-ammo-recycling:
    ingredients: { tesla-ammo: 1 }
    results: { supercapacitor: 0.25, plastic-bar: 0.25 }
    time: 1.875
    category: recycling
    hidden: true
    reverses: tesla-ammo
  tesla-turret:
    ingredients: { teslagun: 1, supercapacitor: 10, processing-unit: 10, superconductor: 50, electrolyte: 500 }
    time: 30
    category: electromagnetics
  tesla-turret-recycling:
    ingredients: { tesla-turret: 1 }
    results: { teslagun: 0.25, supercapacitor: 2.5, processing-unit: 2.5, superconductor: 12.5 }
    time: 1.875
    category: recycling
    hidden: true
    reverses: tesla-turret
  teslagun:
    ingredients: { holmium-plate: 10, superconductor: 10, plastic-bar: 30, electrolyte: 100 }
    time: 30
    category: electromagnetics
  teslagun-recycling:
    ingredients: { teslagun: 1 }
    results: { holmium-plate: 2.5, superconductor: 2.5, plastic-bar: 7.5 }
    time: 1.875
    category: recycling
    hidden: true
    reverses: teslagun
  thruster:
    ingredients: { steel-plate: 10, processing-unit: 10, electric-engine-unit: 5 }
    time: 10
  thruster-fuel:
    ingredients: { carbon: 2, water: 10 }
    results: { thruster-fuel: 75 }
    time: 2
    category: chemistry
    places: [ space-platform ]
    productive: true
  thruster-oxidizer:
    ingredients: { iron-ore: 2, water: 10 }
    results: { thruster-oxidizer: 75 }
    time: 2
    category: chemistry
    places: [ space-platform ]
    productive: true
  thruster-recycling:
    ingredients: { thruster: 1 }
    results: { steel-plate: 2.5, processing-unit: 2.5, electric-engine-unit: 1.25 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: thruster
  toolbelt-equipment:
    ingredients: { advanced-circuit: 3, carbon-fiber: 10 }
    time: 10
  toolbelt-equipment-recycling:
    ingredients: { toolbelt-equipment: 1 }
    results: { advanced-circuit: 0.75, carbon-fiber: 2.5 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: toolbelt-equipment
  top-up-valve-recycling:
    ingredients: { top-up-valve: 1 }
    results: { top-up-valve: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  train-stop:
    ingredients: { electronic-circuit: 5, iron-plate: 6, iron-stick: 6, steel-plate: 3 }
  train-stop-recycling:
    ingredients: { train-stop: 1 }
    results: { electronic-circuit: 1.25, iron-plate: 1.5, iron-stick: 1.5, steel-plate: 0.75 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: train-stop
  transport-belt:
    ingredients: { iron-plate: 1, iron-gear-wheel: 1 }
    results: { transport-belt: 2 }
    category: pressing
  transport-belt-recycling:
    ingredients: { transport-belt: 1 }
    results: { iron-plate: 0.125, iron-gear-wheel: 0.125 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: transport-belt
  tree-seed-recycling:
    ingredients: { tree-seed: 1 }
    results: { tree-seed: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  tungsten-carbide:
    ingredients: { tungsten-ore: 2, sulfuric-acid: 10, carbon: 1 }
    time: 1
    category: crafting-with-fluid
    productive: true
  tungsten-carbide-recycling:
    ingredients: { tungsten-carbide: 1 }
    results: { tungsten-carbide: { amount: 1, chance: 0.25 } }
    time: 0.0625
    category: recycling
    hidden: true
  tungsten-ore-recycling:
    ingredients: { tungsten-ore: 1 }
    results: { tungsten-ore: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  tungsten-plate:
    ingredients: { tungsten-ore: 4, molten-iron: 10 }
    time: 10
    category: metallurgy
    productive: true
  tungsten-plate-recycling:
    ingredients: { tungsten-plate: 1 }
    results: { tungsten-plate: { amount: 1, chance: 0.25 } }
    time: 0.625
    category: recycling
    hidden: true
  turbo-loader:
    ingredients: { turbo-transport-belt: 5, express-loader: 1 }
    time: 20
    open: false
    hidden: true
  turbo-loader-recycling:
    ingredients: { turbo-loader: 1 }
    results: { turbo-transport-belt: 1.25, express-loader: 0.25 }
    time: 1.25
    category: recycling
    hidden: true
    reverses: turbo-loader
  turbo-splitter:
    ingredients: { express-splitter: 1, tungsten-plate: 15, processing-unit: 2, lubricant: 80 }
    time: 2
    category: metallurgy
    places: [ vulcanus ]
  turbo-splitter-recycling:
    ingredients: { turbo-splitter: 1 }
    results: { express-splitter: 0.25, tungsten-plate: 3.75, processing-unit: 0.5 }
    time: 0.125
    category: recycling
    hidden: true
    reverses: turbo-splitter
  turbo-transport-belt:
    ingredients: { tungsten-plate: 5, express-transport-belt: 1, lubricant: 20 }
    category: metallurgy
    places: [ vulcanus ]
  turbo-transport-belt-recycling:
    ingredients: { turbo-transport-belt: 1 }
    results: { tungsten-plate: 1.25, express-transport-belt: 0.25 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: turbo-transport-belt
  turbo-underground-belt:
    ingredients: { tungsten-plate: 40, express-underground-belt: 2, lubricant: 40 }
    results: { turbo-underground-belt: 2 }
    time: 2
    category: metallurgy
    places: [ vulcanus ]
  turbo-underground-belt-recycling:
    ingredients: { turbo-underground-belt: 1 }
    results: { tungsten-plate: 5, express-underground-belt: 0.25 }
    time: 0.125
    category: recycling
    hidden: true
    reverses: turbo-underground-belt
  underground-belt:
    ingredients: { iron-plate: 10, transport-belt: 5 }
    results: { underground-belt: 2 }
    time: 1
    category: pressing
  underground-belt-recycling:
    ingredients: { underground-belt: 1 }
    results: { iron-plate: 1.25, transport-belt: 0.625 }
    time: 0.0625
    category: recycling
    hidden: true
    reverses: underground-belt
  upgrade-planner-recycling:
    ingredients: { upgrade-planner: 1 }
    results: { upgrade-planner: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  uranium-235-recycling:
    ingredients: { uranium-235: 1 }
    results: { uranium-235: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  uranium-238-recycling:
    ingredients: { uranium-238: 1 }
    results: { uranium-238: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  uranium-cannon-shell:
    ingredients: { cannon-shell: 1, uranium-238: 1 }
    time: 12
  uranium-cannon-shell-recycling:
    ingredients: { uranium-cannon-shell: 1 }
    results: { cannon-shell: 0.25, uranium-238: 0.25 }
    time: 0.75
    category: recycling
    hidden: true
    reverses: uranium-cannon-shell
  uranium-fuel-cell:
    ingredients: { iron-plate: 10, uranium-235: 1, uranium-238: 19 }
    results: { uranium-fuel-cell: 10 }
    time: 10
    productive: true
  uranium-fuel-cell-recycling:
    ingredients: { uranium-fuel-cell: 1 }
    results: { uranium-fuel-cell: { amount: 1, chance: 0.25 } }
    time: 0.625
    category: recycling
    hidden: true
  uranium-ore-recycling:
    ingredients: { uranium-ore: 1 }
    results: { uranium-ore: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  uranium-processing:
    ingredients: { uranium-ore: 10 }
    results: { uranium-235: { amount: 1, chance: 0.007 }, uranium-238: { amount: 1, chance: 0.993 } }
    time: 12
    category: centrifuging
    productive: true
  uranium-rounds-magazine:
    ingredients: { piercing-rounds-magazine: 1, uranium-238: 1 }
    time: 10
  uranium-rounds-magazine-recycling:
    ingredients: { uranium-rounds-magazine: 1 }
    results: { piercing-rounds-magazine: 0.25, uranium-238: 0.25 }
    time: 0.625
    category: recycling
    hidden: true
    reverses: uranium-rounds-magazine
  utility-science-pack:
    ingredients: { low-density-structure: 3, processing-unit: 2, flying-robot-frame: 1 }
    results: { utility-science-pack: 3 }
    time: 21
    productive: true
  utility-science-pack-recycling:
    ingredients: { utility-science-pack: 1 }
    results: { utility-science-pack: { amount: 1, chance: 0.25 } }
    time: 1.3125
    category: recycling
    hidden: true
  water-barrel:
    ingredients: { water: 50, barrel: 1 }
    time: 0.2
    category: crafting-with-fluid
  water-barrel-recycling:
    ingredients: { water-barrel: 1 }
    results: { barrel: 0.25 }
    time: 0.0125
    category: recycling
    hidden: true
    reverses: water-barrel
  wood-processing:
    ingredients: { wood: 2 }
    results: { tree-seed: 1 }
    time: 2
    category: organic-or-assembling
    places: [ nauvis ]
    productive: true
  wood-recycling:
    ingredients: { wood: 1 }
    results: { wood: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  wooden-chest:
    ingredients: { wood: 2 }
  wooden-chest-recycling:
    ingredients: { wooden-chest: 1 }
    results: { wood: 0.5 }
    time: 0.03125
    category: recycling
    hidden: true
    reverses: wooden-chest
  yumako-mash-recycling:
    ingredients: { yumako-mash: 1 }
    results: { yumako-mash: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  yumako-processing:
    ingredients: { yumako: 1 }
    results: { yumako-seed: { amount: 1, chance: 0.02 }, yumako-mash: 2 }
    time: 1
    category: organic-or-hand-crafting
    productive: true
  yumako-recycling:
    ingredients: { yumako: 1 }
    results: { yumako: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
  yumako-seed-recycling:
    ingredients: { yumako-seed: 1 }
    results: { yumako-seed: { amount: 1, chance: 0.25 } }
    time: 0.03125
    category: recycling
    hidden: true
technologies:
  advanced-asteroid-processing:
    prerequisites: [ agricultural-science-pack, production-science-pack, utility-science-pack ]
    cost: 2000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack, space-science-pack, agricultural-science-pack ]
    unlocks: [ advanced-carbonic-asteroid-crushing, advanced-metallic-asteroid-crushing, advanced-oxide-asteroid-crushing, advanced-thruster-fuel, advanced-thruster-oxidizer ]
  advanced-circuit:
    prerequisites: [ plastics ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ advanced-circuit ]
  advanced-combinators:
    prerequisites: [ chemical-science-pack, circuit-network ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ selector-combinator ]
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
  agricultural-science-pack:
    prerequisites: [ artificial-soil, bacteria-cultivation, bioflux-processing ]
    needs: { good: bioflux }
    unlocks: [ agricultural-science-pack ]
  agriculture:
    prerequisites: [ planet-discovery-gleba ]
    needs: { source: gather-iron-stromatolite }
    unlocks: [ agricultural-tower, nutrients-from-spoilage ]
  artificial-soil:
    prerequisites: [ jellynut, yumako ]
    needs: { good: nutrients }
    unlocks: [ artificial-jellynut-soil, artificial-yumako-soil ]
  artillery:
    prerequisites: [ metallurgic-science-pack, military-4, radar ]
    cost: 1500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack, metallurgic-science-pack ]
    unlocks: [ artillery-shell, artillery-turret, artillery-wagon ]
  artillery-shell-damage-1:
    prerequisites: [ artillery ]
    formula: 2^(L-1)*1000
    level: 1
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack, metallurgic-science-pack ]
  artillery-shell-range-1:
    prerequisites: [ artillery ]
    formula: 2^(L-1)*1000
    level: 1
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack, metallurgic-science-pack ]
  artillery-shell-speed-1:
    prerequisites: [ artillery ]
    formula: 2^(L-1)*1000
    level: 1
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack, metallurgic-science-pack ]
  asteroid-productivity:
    prerequisites: [ advanced-asteroid-processing ]
    formula: 1.5^L*1000
    level: 1
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack, space-science-pack, agricultural-science-pack ]
    productivity: { carbonic-asteroid-crushing: 0.1, oxide-asteroid-crushing: 0.1, metallic-asteroid-crushing: 0.1, advanced-carbonic-asteroid-crushing: 0.1, advanced-oxide-asteroid-crushing: 0.1, advanced-metallic-asteroid-crushing: 0.1 }
  asteroid-reprocessing:
    prerequisites: [ metallurgic-science-pack ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, space-science-pack, metallurgic-science-pack ]
    unlocks: [ carbonic-asteroid-reprocessing, metallic-asteroid-reprocessing, oxide-asteroid-reprocessing ]
  atomic-bomb:
    prerequisites: [ kovarex-enrichment-process, military-4, rocketry ]
    cost: 5000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack ]
    unlocks: [ atomic-bomb ]
  automated-rail-transportation:
    prerequisites: [ railway ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ rail-chain-signal, rail-signal, train-stop ]
  automation:
    prerequisites: [ automation-science-pack ]
    cost: 10
    packs: [ automation-science-pack ]
    unlocks: [ assembling-machine-1, long-handed-inserter ]
  automation-2:
    prerequisites: [ automation, logistic-science-pack, steel-processing ]
    cost: 40
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ assembling-machine-2 ]
  automation-3:
    prerequisites: [ electric-engine, production-science-pack, speed-module ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
    unlocks: [ assembling-machine-3 ]
  automation-science-pack:
    prerequisites: [ electronics, steam-power ]
    needs: { good: lab }
    unlocks: [ automation-science-pack ]
  automobilism:
    prerequisites: [ engine, logistics-2 ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ car ]
  bacteria-cultivation:
    prerequisites: [ bioflux ]
    needs: { good: bioflux }
    unlocks: [ copper-bacteria-cultivation, iron-bacteria-cultivation ]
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
    prerequisites: [ battery-equipment, power-armor, utility-science-pack ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, utility-science-pack ]
    unlocks: [ battery-mk2-equipment ]
  battery-mk3-equipment:
    prerequisites: [ battery-mk2-equipment, electromagnetic-science-pack ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, utility-science-pack, space-science-pack, electromagnetic-science-pack ]
    unlocks: [ battery-mk3-equipment ]
  belt-immunity-equipment:
    prerequisites: [ solar-panel-equipment ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ belt-immunity-equipment ]
  big-mining-drill:
    prerequisites: [ electric-mining-drill, foundry ]
    needs: { good: foundry }
    unlocks: [ big-mining-drill ]
  biochamber:
    prerequisites: [ jellynut, yumako ]
    needs: { good: nutrients }
    unlocks: [ biochamber, burnt-spoilage, nutrients-from-yumako-mash, pentapod-egg ]
  bioflux:
    prerequisites: [ biochamber ]
    needs: { good: biochamber }
    unlocks: [ bioflux, nutrients-from-bioflux ]
  bioflux-processing:
    prerequisites: [ bioflux ]
    needs: { good: bioflux }
    unlocks: [ biolubricant, bioplastic, biosulfur, rocket-fuel-from-jelly ]
  biolab:
    prerequisites: [ biter-egg-handling, production-science-pack, uranium-processing, utility-science-pack ]
    cost: 1000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, production-science-pack, utility-science-pack, space-science-pack, agricultural-science-pack ]
    unlocks: [ biolab ]
  biter-egg-handling:
    prerequisites: [ captivity ]
    needs: { good: capture-robot-rocket }
  braking-force-1:
    prerequisites: [ chemical-science-pack, railway ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
  braking-force-2:
    prerequisites: [ braking-force-1 ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
  braking-force-3:
    prerequisites: [ braking-force-2, production-science-pack ]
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
    prerequisites: [ braking-force-5, utility-science-pack ]
    cost: 550
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack ]
  braking-force-7:
    prerequisites: [ braking-force-6 ]
    cost: 650
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack ]
  bulk-inserter:
    prerequisites: [ advanced-circuit, fast-inserter, logistics-2 ]
    cost: 150
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ bulk-inserter ]
  calcite-processing:
    prerequisites: [ planet-discovery-vulcanus ]
    needs: { source: mine-calcite }
    unlocks: [ acid-neutralisation, simple-coal-liquefaction, steam-condensation ]
  captive-biter-spawner:
    prerequisites: [ biter-egg-handling, cryogenic-science-pack, kovarex-enrichment-process ]
    cost: 3000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, production-science-pack, utility-science-pack, space-science-pack, metallurgic-science-pack, agricultural-science-pack, electromagnetic-science-pack, cryogenic-science-pack ]
    unlocks: [ captive-biter-spawner ]
  captivity:
    prerequisites: [ agricultural-science-pack, military-3, rocketry ]
    cost: 1000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, space-science-pack, agricultural-science-pack ]
    unlocks: [ biter-egg, capture-robot-rocket, nutrients-from-biter-egg ]
  carbon-fiber:
    prerequisites: [ agricultural-science-pack ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, space-science-pack, agricultural-science-pack ]
    unlocks: [ carbon-fiber ]
  chemical-science-pack:
    prerequisites: [ advanced-circuit, sulfur-processing ]
    cost: 75
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ chemical-science-pack ]
  circuit-network:
    prerequisites: [ logistic-science-pack ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ arithmetic-combinator, constant-combinator, decider-combinator, display-panel, iron-stick, power-switch, programmable-speaker ]
  cliff-explosives:
    prerequisites: [ explosives, metallurgic-science-pack, military-science-pack ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, space-science-pack, metallurgic-science-pack ]
    unlocks: [ cliff-explosives ]
  coal-liquefaction:
    prerequisites: [ metallurgic-science-pack ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, space-science-pack, metallurgic-science-pack ]
    unlocks: [ coal-liquefaction ]
  concrete:
    prerequisites: [ advanced-material-processing, automation-2 ]
    cost: 250
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ concrete, hazard-concrete, iron-stick, refined-concrete, refined-hazard-concrete ]
  construction-robotics:
    prerequisites: [ robotics ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ construction-robot, passive-provider-chest, roboport, storage-chest ]
  cryogenic-plant:
    prerequisites: [ lithium-processing ]
    needs: { good: lithium-plate }
    unlocks: [ cryogenic-plant, fluoroketone, fluoroketone-cooling ]
  cryogenic-science-pack:
    prerequisites: [ cryogenic-plant ]
    needs: { good: cryogenic-plant }
    unlocks: [ cryogenic-science-pack ]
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
    unlocks: [ discharge-defense-equipment ]
  distractor:
    prerequisites: [ defender, laser, military-3 ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack ]
    unlocks: [ distractor-capsule ]
  effect-transmission:
    prerequisites: [ processing-unit, production-science-pack ]
    cost: 75
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
    unlocks: [ beacon ]
  efficiency-module:
    prerequisites: [ modules ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ efficiency-module ]
  efficiency-module-2:
    prerequisites: [ efficiency-module, space-science-pack ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, space-science-pack ]
    unlocks: [ efficiency-module-2 ]
  efficiency-module-3:
    prerequisites: [ agricultural-science-pack, efficiency-module-2 ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, space-science-pack, agricultural-science-pack ]
    unlocks: [ efficiency-module-3 ]
  electric-energy-accumulators:
    prerequisites: [ battery, electric-energy-distribution-1 ]
    cost: 150
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ accumulator ]
  electric-energy-distribution-1:
    prerequisites: [ logistic-science-pack, steel-processing ]
    cost: 120
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ big-electric-pole, iron-stick, medium-electric-pole ]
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
  electric-mining-drill:
    prerequisites: [ automation-science-pack ]
    cost: 25
    packs: [ automation-science-pack ]
    unlocks: [ electric-mining-drill ]
  electric-weapons-damage-1:
    prerequisites: [ destroyer ]
    cost: 250
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack, utility-science-pack ]
  electric-weapons-damage-2:
    prerequisites: [ electric-weapons-damage-1, space-science-pack ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack ]
  electric-weapons-damage-3:
    prerequisites: [ electric-weapons-damage-2, tesla-weapons ]
    cost: 1000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack, electromagnetic-science-pack ]
  electric-weapons-damage-4:
    prerequisites: [ electric-weapons-damage-3 ]
    formula: 2^(L-3)*1000
    level: 4
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack, electromagnetic-science-pack ]
  electromagnetic-plant:
    prerequisites: [ holmium-processing ]
    needs: { good: holmium-plate }
    unlocks: [ electrolyte, electromagnetic-plant, supercapacitor, superconductor ]
  electromagnetic-science-pack:
    prerequisites: [ electromagnetic-plant ]
    needs: { good: supercapacitor }
    unlocks: [ electromagnetic-science-pack ]
  electronics:
    needs: { good: copper-plate }
    unlocks: [ copper-cable, electronic-circuit, inserter, lab, small-electric-pole ]
  elevated-rail:
    prerequisites: [ concrete, production-science-pack ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
    unlocks: [ rail-ramp, rail-support ]
  energy-shield-equipment:
    prerequisites: [ military-science-pack, solar-panel-equipment ]
    cost: 150
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
    unlocks: [ energy-shield-equipment ]
  energy-shield-mk2-equipment:
    prerequisites: [ electromagnetic-science-pack, energy-shield-equipment, military-4, power-armor ]
    cost: 750
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, space-science-pack, utility-science-pack, electromagnetic-science-pack ]
    unlocks: [ energy-shield-mk2-equipment ]
  engine:
    prerequisites: [ logistic-science-pack, steel-processing ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ engine-unit ]
  epic-quality:
    prerequisites: [ agricultural-science-pack, quality-module, utility-science-pack ]
    cost: 5000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, utility-science-pack, space-science-pack, agricultural-science-pack ]
  exoskeleton-equipment:
    prerequisites: [ electric-engine, processing-unit, solar-panel-equipment ]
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
    prerequisites: [ automation-science-pack ]
    cost: 30
    packs: [ automation-science-pack ]
    unlocks: [ fast-inserter ]
  fish-breeding:
    prerequisites: [ tree-seeding ]
    cost: 500
    packs: [ space-science-pack, agricultural-science-pack ]
    unlocks: [ fish-breeding, nutrients-from-fish ]
  fission-reactor-equipment:
    prerequisites: [ military-science-pack, nuclear-power, power-armor, utility-science-pack ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
    unlocks: [ fission-reactor-equipment ]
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
    unlocks: [ barrel, crude-oil-barrel, empty-crude-oil-barrel, empty-fluoroketone-cold-barrel, empty-fluoroketone-hot-barrel, empty-heavy-oil-barrel, empty-light-oil-barrel, empty-lubricant-barrel, empty-petroleum-gas-barrel, empty-sulfuric-acid-barrel, empty-water-barrel, fluoroketone-cold-barrel, fluoroketone-hot-barrel, heavy-oil-barrel, light-oil-barrel, lubricant-barrel, petroleum-gas-barrel, pump, storage-tank, sulfuric-acid-barrel, water-barrel ]
  fluid-wagon:
    prerequisites: [ fluid-handling, railway ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ fluid-wagon ]
  follower-robot-count-1:
    prerequisites: [ defender ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
  follower-robot-count-2:
    prerequisites: [ follower-robot-count-1 ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
  follower-robot-count-3:
    prerequisites: [ chemical-science-pack, follower-robot-count-2 ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack ]
  follower-robot-count-4:
    prerequisites: [ destroyer, follower-robot-count-3 ]
    cost: 400
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
  follower-robot-count-5:
    prerequisites: [ follower-robot-count-4, production-science-pack, space-science-pack ]
    formula: 1000*(L-4)
    level: 5
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, production-science-pack, utility-science-pack, space-science-pack ]
  foundation:
    prerequisites: [ cryogenic-science-pack ]
    cost: 2000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack, space-science-pack, metallurgic-science-pack, agricultural-science-pack, electromagnetic-science-pack, cryogenic-science-pack ]
    unlocks: [ foundation ]
  foundry:
    prerequisites: [ calcite-processing, tungsten-carbide ]
    needs: { good: tungsten-carbide }
    unlocks: [ casting-copper, casting-copper-cable, casting-iron, casting-iron-gear-wheel, casting-iron-stick, casting-low-density-structure, casting-pipe, casting-pipe-to-ground, casting-steel, concrete-from-molten-iron, foundry, molten-copper, molten-copper-from-lava, molten-iron, molten-iron-from-lava ]
  fusion-reactor:
    prerequisites: [ quantum-processor ]
    cost: 2000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack, space-science-pack, metallurgic-science-pack, agricultural-science-pack, electromagnetic-science-pack, cryogenic-science-pack ]
    unlocks: [ fusion-generator, fusion-power-cell, fusion-reactor ]
  fusion-reactor-equipment:
    prerequisites: [ fission-reactor-equipment, fusion-reactor ]
    cost: 1000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack, space-science-pack, metallurgic-science-pack, agricultural-science-pack, electromagnetic-science-pack, cryogenic-science-pack ]
    unlocks: [ fusion-reactor-equipment ]
  gate:
    prerequisites: [ military-2, stone-wall ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ gate ]
  gun-turret:
    prerequisites: [ automation-science-pack ]
    cost: 10
    packs: [ automation-science-pack ]
    unlocks: [ gun-turret ]
  health:
    prerequisites: [ agricultural-science-pack, military-science-pack, utility-science-pack ]
    formula: 2^L*50
    level: 1
    maxLevel: infinite
    packs: [ military-science-pack, utility-science-pack, agricultural-science-pack ]
  heating-tower:
    prerequisites: [ planet-discovery-gleba ]
    needs: { source: gather-copper-stromatolite }
    unlocks: [ heat-exchanger, heat-pipe, heating-tower, steam-turbine ]
  heavy-armor:
    prerequisites: [ military, steel-processing ]
    cost: 30
    packs: [ automation-science-pack ]
    unlocks: [ heavy-armor ]
  holmium-processing:
    prerequisites: [ recycling ]
    needs: { good: holmium-ore }
    unlocks: [ holmium-plate, holmium-solution ]
  inserter-capacity-bonus-1:
    prerequisites: [ bulk-inserter ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack ]
  inserter-capacity-bonus-2:
    prerequisites: [ inserter-capacity-bonus-1 ]
    cost: 250
    packs: [ automation-science-pack, logistic-science-pack ]
  inserter-capacity-bonus-3:
    prerequisites: [ chemical-science-pack, inserter-capacity-bonus-2 ]
    cost: 250
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
  inserter-capacity-bonus-4:
    prerequisites: [ inserter-capacity-bonus-3, production-science-pack ]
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
    prerequisites: [ inserter-capacity-bonus-6, utility-science-pack ]
    cost: 600
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack ]
  jellynut:
    prerequisites: [ agriculture ]
    needs: { source: gather-jellystem }
    unlocks: [ iron-bacteria, jellynut-processing ]
  kovarex-enrichment-process:
    prerequisites: [ space-science-pack, uranium-processing ]
    cost: 1000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, space-science-pack ]
    unlocks: [ kovarex-enrichment-process, nuclear-fuel ]
  lamp:
    prerequisites: [ automation-science-pack ]
    cost: 10
    packs: [ automation-science-pack ]
    unlocks: [ small-lamp ]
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
    prerequisites: [ battery, chemical-science-pack ]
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
    prerequisites: [ laser-shooting-speed-4, utility-science-pack ]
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
  laser-weapons-damage-1:
    prerequisites: [ laser, military-science-pack ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack ]
  laser-weapons-damage-2:
    prerequisites: [ laser-weapons-damage-1 ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack ]
  laser-weapons-damage-3:
    prerequisites: [ laser-weapons-damage-2 ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack ]
  laser-weapons-damage-4:
    prerequisites: [ laser-weapons-damage-3 ]
    cost: 400
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack ]
  laser-weapons-damage-5:
    prerequisites: [ laser-weapons-damage-4, utility-science-pack ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
  laser-weapons-damage-6:
    prerequisites: [ laser-weapons-damage-5 ]
    cost: 600
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
  laser-weapons-damage-7:
    prerequisites: [ laser-weapons-damage-6, space-science-pack ]
    formula: 2^(L-7)*1000
    level: 7
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack ]
  legendary-quality:
    prerequisites: [ cryogenic-science-pack, epic-quality ]
    cost: 5000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack, space-science-pack, metallurgic-science-pack, agricultural-science-pack, electromagnetic-science-pack, cryogenic-science-pack ]
  lightning-collector:
    prerequisites: [ electromagnetic-science-pack ]
    cost: 1000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, space-science-pack, electromagnetic-science-pack ]
    unlocks: [ lightning-collector ]
  lithium-processing:
    prerequisites: [ planet-discovery-aquilo ]
    needs: { source: gather-lithium-iceberg-big }
    unlocks: [ lithium, lithium-plate ]
  logistic-robotics:
    prerequisites: [ robotics ]
    cost: 250
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ logistic-robot, passive-provider-chest, roboport, storage-chest ]
  logistic-science-pack:
    prerequisites: [ automation-science-pack ]
    cost: 75
    packs: [ automation-science-pack ]
    unlocks: [ logistic-science-pack ]
  logistic-system:
    prerequisites: [ space-science-pack ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, space-science-pack ]
    unlocks: [ active-provider-chest, buffer-chest, requester-chest ]
  logistics:
    prerequisites: [ automation-science-pack ]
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
  low-density-structure-productivity:
    prerequisites: [ metallurgic-science-pack, production-science-pack ]
    formula: 1.5^L*1000
    level: 1
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, metallurgic-science-pack ]
    productivity: { low-density-structure: 0.1, casting-low-density-structure: 0.1 }
  lubricant:
    prerequisites: [ advanced-oil-processing ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ lubricant ]
  mech-armor:
    prerequisites: [ electromagnetic-science-pack, power-armor-mk2 ]
    cost: 5000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack, electromagnetic-science-pack ]
    unlocks: [ mech-armor ]
  metallurgic-science-pack:
    prerequisites: [ tungsten-steel ]
    needs: { good: tungsten-plate }
    unlocks: [ metallurgic-science-pack ]
  military:
    prerequisites: [ automation-science-pack ]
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
    prerequisites: [ advanced-circuit ]
    cost: 250
    miningProductivity: 0.1
    packs: [ automation-science-pack, logistic-science-pack ]
  mining-productivity-2:
    prerequisites: [ chemical-science-pack, mining-productivity-1 ]
    cost: 500
    miningProductivity: 0.1
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
  mining-productivity-3:
    prerequisites: [ mining-productivity-2, production-science-pack ]
    formula: 1000*(L - 2)
    level: 3
    maxLevel: infinite
    miningProductivity: 0.1
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
  modular-armor:
    prerequisites: [ advanced-circuit, heavy-armor ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ modular-armor ]
  modules:
    prerequisites: [ advanced-circuit ]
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
    unlocks: [ heat-exchanger, heat-pipe, nuclear-reactor, steam-turbine, uranium-fuel-cell ]
  oil-gathering:
    prerequisites: [ fluid-handling ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ pumpjack ]
  oil-processing:
    prerequisites: [ oil-gathering ]
    needs: { source: mine-crude-oil }
    unlocks: [ basic-oil-processing, chemical-plant, oil-refinery, solid-fuel-from-petroleum-gas ]
  overgrowth-soil:
    prerequisites: [ biter-egg-handling, production-science-pack, utility-science-pack ]
    cost: 2000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack, space-science-pack, agricultural-science-pack ]
    unlocks: [ overgrowth-jellynut-soil, overgrowth-yumako-soil ]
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
    prerequisites: [ electromagnetic-science-pack, personal-roboport-equipment, utility-science-pack ]
    cost: 750
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, utility-science-pack, space-science-pack, electromagnetic-science-pack ]
    unlocks: [ personal-roboport-mk2-equipment ]
  physical-projectile-damage-1:
    prerequisites: [ military ]
    cost: 100
    packs: [ automation-science-pack ]
  physical-projectile-damage-2:
    prerequisites: [ logistic-science-pack, physical-projectile-damage-1 ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack ]
  physical-projectile-damage-3:
    prerequisites: [ military-science-pack, physical-projectile-damage-2 ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
  physical-projectile-damage-4:
    prerequisites: [ physical-projectile-damage-3 ]
    cost: 400
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
  physical-projectile-damage-5:
    prerequisites: [ chemical-science-pack, physical-projectile-damage-4 ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack ]
  physical-projectile-damage-6:
    prerequisites: [ physical-projectile-damage-5, utility-science-pack ]
    cost: 600
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
  physical-projectile-damage-7:
    prerequisites: [ physical-projectile-damage-6, space-science-pack ]
    formula: 2^(L-7)*1000
    level: 7
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack ]
  planet-discovery-aquilo:
    prerequisites: [ advanced-asteroid-processing, asteroid-reprocessing, electromagnetic-science-pack, heating-tower, rocket-turret ]
    cost: 3000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack, space-science-pack, metallurgic-science-pack, agricultural-science-pack, electromagnetic-science-pack ]
    unlocks: [ ammonia-rocket-fuel, ammoniacal-solution-separation, ice-platform, solid-fuel-from-ammonia ]
  planet-discovery-fulgora:
    prerequisites: [ electric-energy-accumulators, space-platform-thruster ]
    cost: 1000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, space-science-pack ]
    unlocks: [ lightning-rod ]
  planet-discovery-gleba:
    prerequisites: [ landfill, space-platform-thruster ]
    cost: 1000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, space-science-pack ]
  planet-discovery-vulcanus:
    prerequisites: [ space-platform-thruster ]
    cost: 1000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, space-science-pack ]
  plastic-bar-productivity:
    prerequisites: [ agricultural-science-pack, production-science-pack ]
    formula: 1.5^L*1000
    level: 1
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, agricultural-science-pack ]
    productivity: { plastic-bar: 0.1, bioplastic: 0.1 }
  plastics:
    prerequisites: [ oil-processing ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ plastic-bar ]
  power-armor:
    prerequisites: [ electric-engine, modular-armor, processing-unit ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ power-armor ]
  power-armor-mk2:
    prerequisites: [ efficiency-module, military-4, power-armor, speed-module ]
    cost: 400
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
    unlocks: [ power-armor-mk2 ]
  processing-unit:
    prerequisites: [ chemical-science-pack ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ processing-unit ]
  processing-unit-productivity:
    prerequisites: [ electromagnetic-science-pack, production-science-pack ]
    formula: 1.5^L*1000
    level: 1
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, electromagnetic-science-pack ]
    productivity: { processing-unit: 0.1 }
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
    prerequisites: [ productivity-module, space-science-pack ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, space-science-pack ]
    unlocks: [ productivity-module-2 ]
  productivity-module-3:
    prerequisites: [ biter-egg-handling, productivity-module-2 ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, space-science-pack, agricultural-science-pack ]
    unlocks: [ productivity-module-3 ]
  promethium-science-pack:
    prerequisites: [ biter-egg-handling, fusion-reactor ]
    cost: 2000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack, space-science-pack, metallurgic-science-pack, agricultural-science-pack, electromagnetic-science-pack, cryogenic-science-pack ]
    unlocks: [ promethium-science-pack ]
  quality-module:
    prerequisites: [ modules ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ quality-module ]
  quality-module-2:
    prerequisites: [ quality-module, space-science-pack ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, space-science-pack ]
    unlocks: [ quality-module-2 ]
  quality-module-3:
    prerequisites: [ electromagnetic-science-pack, quality-module-2 ]
    cost: 2000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, space-science-pack, electromagnetic-science-pack ]
    unlocks: [ quality-module-3 ]
  quantum-processor:
    prerequisites: [ cryogenic-science-pack ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack, space-science-pack, metallurgic-science-pack, agricultural-science-pack, electromagnetic-science-pack, cryogenic-science-pack ]
    unlocks: [ quantum-processor ]
  radar:
    prerequisites: [ automation-science-pack ]
    cost: 20
    packs: [ automation-science-pack ]
    unlocks: [ radar ]
  rail-support-foundations:
    prerequisites: [ electromagnetic-science-pack, elevated-rail, metallurgic-science-pack, utility-science-pack ]
    cost: 2000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack, space-science-pack, metallurgic-science-pack, electromagnetic-science-pack ]
  railgun:
    prerequisites: [ quantum-processor ]
    cost: 2000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack, metallurgic-science-pack, electromagnetic-science-pack, agricultural-science-pack, cryogenic-science-pack ]
    unlocks: [ railgun, railgun-ammo, railgun-turret ]
  railgun-damage-1:
    prerequisites: [ railgun ]
    formula: 2^(L-1)*1000
    level: 1
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack, metallurgic-science-pack, agricultural-science-pack ]
  railgun-shooting-speed-1:
    prerequisites: [ railgun ]
    formula: 2^(L-1)*1000
    level: 1
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack, electromagnetic-science-pack, cryogenic-science-pack ]
  railway:
    prerequisites: [ engine, logistics-2 ]
    cost: 75
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ cargo-wagon, iron-stick, locomotive, rail ]
  recycling:
    prerequisites: [ planet-discovery-fulgora ]
    needs: { source: gather-fulgoran-ruin-vault }
    unlocks: [ recycler, scrap-recycling ]
  refined-flammables-1:
    prerequisites: [ flamethrower ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
  refined-flammables-2:
    prerequisites: [ refined-flammables-1 ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
  refined-flammables-3:
    prerequisites: [ chemical-science-pack, refined-flammables-2 ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack ]
  refined-flammables-4:
    prerequisites: [ refined-flammables-3, utility-science-pack ]
    cost: 400
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack, utility-science-pack ]
  refined-flammables-5:
    prerequisites: [ refined-flammables-4 ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack, utility-science-pack ]
  refined-flammables-6:
    prerequisites: [ refined-flammables-5, space-science-pack ]
    cost: 600
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack ]
  refined-flammables-7:
    prerequisites: [ agricultural-science-pack, refined-flammables-6 ]
    formula: 2^(L-7)*1000
    level: 7
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack, agricultural-science-pack ]
  repair-pack:
    prerequisites: [ automation-science-pack ]
    cost: 25
    packs: [ automation-science-pack ]
    unlocks: [ repair-pack ]
  research-productivity:
    prerequisites: [ promethium-science-pack ]
    formula: 1.2^L*1000
    level: 1
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack, production-science-pack, utility-science-pack, space-science-pack, metallurgic-science-pack, electromagnetic-science-pack, agricultural-science-pack, cryogenic-science-pack, promethium-science-pack ]
  research-speed-1:
    prerequisites: [ automation-2 ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
  research-speed-2:
    prerequisites: [ research-speed-1 ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack ]
  research-speed-3:
    prerequisites: [ chemical-science-pack, research-speed-2 ]
    cost: 250
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
  research-speed-4:
    prerequisites: [ research-speed-3 ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
  research-speed-5:
    prerequisites: [ production-science-pack, research-speed-4 ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
  research-speed-6:
    prerequisites: [ research-speed-5, utility-science-pack ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack ]
  robotics:
    prerequisites: [ battery, electric-engine ]
    cost: 75
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ flying-robot-frame ]
  rocket-fuel:
    prerequisites: [ advanced-oil-processing, flammables ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ rocket-fuel ]
  rocket-fuel-productivity:
    prerequisites: [ agricultural-science-pack, production-science-pack ]
    formula: 1.5^L*1000
    level: 1
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, agricultural-science-pack ]
    productivity: { rocket-fuel: 0.1, rocket-fuel-from-jelly: 0.1, ammonia-rocket-fuel: 0.1 }
  rocket-part-productivity:
    prerequisites: [ cryogenic-science-pack ]
    formula: 1.5^L*2000
    level: 1
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, cryogenic-science-pack ]
    productivity: { rocket-part: 0.1 }
  rocket-silo:
    prerequisites: [ advanced-material-processing-2, concrete, logistic-robotics, low-density-structure, processing-unit, rocket-fuel ]
    cost: 1000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ cargo-landing-pad, rocket-part, rocket-silo, space-platform-foundation, space-platform-starter-pack ]
  rocket-turret:
    prerequisites: [ carbon-fiber, rocketry, stronger-explosives-2 ]
    cost: 1000
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack, space-science-pack, agricultural-science-pack ]
    unlocks: [ coal-synthesis, rocket-turret ]
  rocketry:
    prerequisites: [ explosives, flammables, military-science-pack ]
    cost: 120
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
    unlocks: [ rocket, rocket-launcher ]
  scrap-recycling-productivity:
    prerequisites: [ electromagnetic-science-pack, production-science-pack ]
    formula: 1.5^L*500
    level: 1
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, electromagnetic-science-pack ]
    productivity: { scrap-recycling: 0.1 }
  solar-energy:
    prerequisites: [ logistic-science-pack, steel-processing ]
    cost: 250
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ solar-panel ]
  solar-panel-equipment:
    prerequisites: [ modular-armor, solar-energy ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ solar-panel-equipment ]
  space-platform:
    prerequisites: [ rocket-silo ]
    needs: { place: space-platform }
    unlocks: [ asteroid-collector, carbonic-asteroid-crushing, cargo-bay, crusher, metallic-asteroid-crushing, oxide-asteroid-crushing ]
  space-platform-thruster:
    prerequisites: [ space-science-pack ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, space-science-pack ]
    unlocks: [ ice-melting, thruster, thruster-fuel, thruster-oxidizer ]
  space-science-pack:
    prerequisites: [ space-platform ]
    needs: { machine: asteroid-collector }
    unlocks: [ space-science-pack ]
  speed-module:
    prerequisites: [ modules ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack ]
    unlocks: [ speed-module ]
  speed-module-2:
    prerequisites: [ space-science-pack, speed-module ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, space-science-pack ]
    unlocks: [ speed-module-2 ]
  speed-module-3:
    prerequisites: [ metallurgic-science-pack, speed-module-2 ]
    cost: 2000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, space-science-pack, metallurgic-science-pack ]
    unlocks: [ speed-module-3 ]
  spidertron:
    prerequisites: [ exoskeleton-equipment, fission-reactor-equipment, military-4, production-science-pack, radar, rocket-turret ]
    cost: 2500
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack, production-science-pack, utility-science-pack, space-science-pack, agricultural-science-pack ]
    unlocks: [ spidertron ]
  stack-inserter:
    prerequisites: [ bulk-inserter, carbon-fiber, production-science-pack, utility-science-pack ]
    cost: 1000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack, space-science-pack, agricultural-science-pack ]
    unlocks: [ stack-inserter ]
  steam-power:
    needs: { good: iron-plate }
    unlocks: [ boiler, offshore-pump, pipe, pipe-to-ground, steam-engine ]
  steel-axe:
    prerequisites: [ steel-processing ]
    needs: { good: steel-plate }
  steel-plate-productivity:
    prerequisites: [ production-science-pack ]
    formula: 1.5^L*1000
    level: 1
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
    productivity: { steel-plate: 0.1, casting-steel: 0.1 }
  steel-processing:
    prerequisites: [ automation-science-pack ]
    cost: 50
    packs: [ automation-science-pack ]
    unlocks: [ steel-chest, steel-plate ]
  stone-wall:
    prerequisites: [ automation-science-pack ]
    cost: 10
    packs: [ automation-science-pack ]
    unlocks: [ stone-wall ]
  stronger-explosives-1:
    prerequisites: [ military-2 ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
  stronger-explosives-2:
    prerequisites: [ military-science-pack, stronger-explosives-1 ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
  stronger-explosives-3:
    prerequisites: [ chemical-science-pack, stronger-explosives-2 ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack ]
  stronger-explosives-4:
    prerequisites: [ stronger-explosives-3, utility-science-pack ]
    cost: 400
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack, utility-science-pack ]
  stronger-explosives-5:
    prerequisites: [ space-science-pack, stronger-explosives-4 ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack, chemical-science-pack, utility-science-pack, space-science-pack ]
  stronger-explosives-6:
    prerequisites: [ stronger-explosives-5 ]
    cost: 600
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack ]
  stronger-explosives-7:
    prerequisites: [ agricultural-science-pack, stronger-explosives-6 ]
    formula: 2^(L-7)*1000
    level: 7
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack, agricultural-science-pack ]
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
  tesla-weapons:
    prerequisites: [ electromagnetic-science-pack, military-4 ]
    cost: 1500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack, space-science-pack, electromagnetic-science-pack ]
    unlocks: [ tesla-ammo, tesla-turret, teslagun ]
  toolbelt:
    prerequisites: [ logistic-science-pack ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack ]
  toolbelt-equipment:
    prerequisites: [ carbon-fiber, power-armor, toolbelt ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, space-science-pack, agricultural-science-pack ]
    unlocks: [ toolbelt-equipment ]
  transport-belt-capacity-1:
    prerequisites: [ stack-inserter ]
    cost: 2000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack, space-science-pack, agricultural-science-pack ]
  transport-belt-capacity-2:
    prerequisites: [ transport-belt-capacity-1 ]
    cost: 3000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack, space-science-pack, agricultural-science-pack ]
  tree-seeding:
    prerequisites: [ agricultural-science-pack ]
    cost: 50
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, space-science-pack, agricultural-science-pack ]
    unlocks: [ wood-processing ]
  tungsten-carbide:
    prerequisites: [ planet-discovery-vulcanus ]
    needs: { source: gather-big-volcanic-rock }
    unlocks: [ carbon, tungsten-carbide ]
  tungsten-steel:
    prerequisites: [ big-mining-drill ]
    needs: { good: big-mining-drill }
    unlocks: [ tungsten-plate ]
  turbo-transport-belt:
    prerequisites: [ logistics-3, metallurgic-science-pack ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, space-science-pack, metallurgic-science-pack ]
    unlocks: [ turbo-splitter, turbo-transport-belt, turbo-underground-belt ]
  uranium-ammo:
    prerequisites: [ military-4, tank, uranium-processing ]
    cost: 1000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack, utility-science-pack ]
    unlocks: [ explosive-uranium-cannon-shell, uranium-cannon-shell, uranium-rounds-magazine ]
  uranium-mining:
    prerequisites: [ chemical-science-pack, concrete ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
  uranium-processing:
    prerequisites: [ uranium-mining ]
    needs: { source: mine-uranium-ore }
    unlocks: [ centrifuge, uranium-processing ]
  utility-science-pack:
    prerequisites: [ low-density-structure, processing-unit, robotics ]
    cost: 100
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
    unlocks: [ utility-science-pack ]
  weapon-shooting-speed-1:
    prerequisites: [ military ]
    cost: 100
    packs: [ automation-science-pack ]
  weapon-shooting-speed-2:
    prerequisites: [ logistic-science-pack, weapon-shooting-speed-1 ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack ]
  weapon-shooting-speed-3:
    prerequisites: [ military-science-pack, weapon-shooting-speed-2 ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
  weapon-shooting-speed-4:
    prerequisites: [ weapon-shooting-speed-3 ]
    cost: 400
    packs: [ automation-science-pack, logistic-science-pack, military-science-pack ]
  weapon-shooting-speed-5:
    prerequisites: [ chemical-science-pack, weapon-shooting-speed-4 ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, military-science-pack ]
  weapon-shooting-speed-6:
    prerequisites: [ utility-science-pack, weapon-shooting-speed-5 ]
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
    prerequisites: [ utility-science-pack, worker-robots-speed-2 ]
    cost: 150
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, utility-science-pack ]
  worker-robots-speed-4:
    prerequisites: [ worker-robots-speed-3 ]
    cost: 250
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, utility-science-pack ]
  worker-robots-speed-5:
    prerequisites: [ production-science-pack, worker-robots-speed-4 ]
    cost: 500
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack ]
  worker-robots-speed-6:
    prerequisites: [ space-science-pack, worker-robots-speed-5 ]
    cost: 1000
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack, space-science-pack ]
  worker-robots-speed-7:
    prerequisites: [ electromagnetic-science-pack, worker-robots-speed-6 ]
    formula: 2^(L-6)*1000
    level: 7
    maxLevel: infinite
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack, space-science-pack, electromagnetic-science-pack ]
  worker-robots-storage-1:
    prerequisites: [ robotics ]
    cost: 200
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack ]
  worker-robots-storage-2:
    prerequisites: [ production-science-pack, worker-robots-storage-1 ]
    cost: 300
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack ]
  worker-robots-storage-3:
    prerequisites: [ utility-science-pack, worker-robots-storage-2 ]
    cost: 450
    packs: [ automation-science-pack, logistic-science-pack, chemical-science-pack, production-science-pack, utility-science-pack ]
  yumako:
    prerequisites: [ agriculture ]
    needs: { source: gather-yumako-tree }
    unlocks: [ copper-bacteria, yumako-processing ]
goods:
  accumulator:
    stack: 50
    usable: true
    weighedBy: accumulator
    weight: 20000
  active-provider-chest:
    family: container
    stack: 50
    usable: true
    weighedBy: active-provider-chest
    weight: 20000
  advanced-circuit:
    stack: 200
    weighedBy: advanced-circuit
    weight: 1000
    weightCoefficient: 0.28
  agricultural-science-pack:
    spoils: 3600
    stack: 200
    usable: true
    weight: 1000
  agricultural-tower:
    stack: 20
    usable: true
    weighedBy: agricultural-tower
    weight: 50000
  ammonia:
    fluid: true
    temperature: -35
  ammoniacal-solution:
    fluid: true
    temperature: -50
  arithmetic-combinator:
    stack: 50
    usable: true
    weighedBy: arithmetic-combinator
    weight: 20000
  artificial-jellynut-soil:
    stack: 100
    usable: true
    weighedBy: artificial-jellynut-soil
    weight: 14750
  artificial-yumako-soil:
    stack: 100
    usable: true
    weighedBy: artificial-yumako-soil
    weight: 14750
  artillery-shell:
    ammunition: true
    stack: 1
    usable: true
    weight: 100000
  artillery-turret:
    stack: 10
    usable: true
    weight: 200000
  artillery-wagon:
    single: true
    stack: 5
    usable: true
    weighedBy: artillery-wagon
    weight: 531666.6666666666
  assembling-machine-1:
    family: assembling-machine
    stack: 50
    usable: true
    weighedBy: assembling-machine-1
    weight: 20000
  assembling-machine-2:
    family: assembling-machine
    stack: 50
    usable: true
    weighedBy: assembling-machine-2
    weight: 20000
  assembling-machine-3:
    family: assembling-machine
    stack: 50
    usable: true
    weight: 40000
  asteroid-collector:
    stack: 10
    usable: true
    weight: 100000
  atomic-bomb:
    ammunition: true
    family: rocket-ammo
    stack: 10
    usable: true
    weight: 1500000
  automation-science-pack:
    stack: 200
    usable: true
    weight: 1000
  barrel:
    stack: 10
    weight: 5000
  battery:
    stack: 200
    weighedBy: battery
    weight: 2500
  battery-equipment:
    family: battery-equipment
    stack: 20
    usable: true
    weighedBy: battery-equipment
    weight: 50000
  battery-mk2-equipment:
    family: battery-equipment
    stack: 20
    usable: true
    weight: 100000
  battery-mk3-equipment:
    family: battery-equipment
    stack: 20
    usable: true
    weight: 200000
  beacon:
    stack: 20
    usable: true
    weighedBy: beacon
    weight: 50000
  belt-immunity-equipment:
    stack: 20
    usable: true
    weighedBy: belt-immunity-equipment
    weight: 50000
  big-electric-pole:
    family: electric-pole
    stack: 50
    usable: true
    weighedBy: big-electric-pole
    weight: 20000
  big-mining-drill:
    family: mining-drill
    stack: 20
    usable: true
    weight: 50000
  biochamber:
    stack: 20
    usable: true
    weighedBy: biochamber
    weight: 50000
  bioflux:
    fuel: [ food ]
    fuelValue: 6000
    spoils: 7200
    stack: 100
    weight: 1000
  biolab:
    family: lab
    stack: 5
    usable: true
    weight: 1000000
  biter-egg:
    fuel: [ chemical ]
    fuelValue: 6000
    hatches: true
    spoils: 1800
    stack: 100
    weight: 2000
  blueprint:
    single: true
    stack: 1
    usable: true
    weight: 100
  blueprint-book:
    single: true
    stack: 1
    usable: true
    weight: 100
  boiler:
    family: boiler
    stack: 50
    usable: true
    weighedBy: boiler
    weight: 20000
  bottomless-chest:
    family: container
    hidden: true
    stack: 10
    usable: true
    weight: 100
  buffer-chest:
    family: container
    stack: 50
    usable: true
    weighedBy: buffer-chest
    weight: 20000
  bulk-inserter:
    family: inserter
    stack: 50
    usable: true
    weight: 20000
  burner-generator:
    hidden: true
    stack: 10
    usable: true
    weight: 100
  burner-inserter:
    burns: [ chemical ]
    family: inserter
    stack: 50
    usable: true
    weighedBy: burner-inserter
    weight: 20000
  burner-mining-drill:
    family: mining-drill
    stack: 50
    usable: true
    weighedBy: burner-mining-drill
    weight: 20000
  calcite:
    stack: 50
    weight: 2000
  cannon-shell:
    ammunition: true
    family: cannon-shell-ammo
    stack: 100
    usable: true
    weight: 20000
  captive-biter-spawner:
    hatches: true
    spoils: 1800
    stack: 1
    usable: true
    weighedBy: captive-biter-spawner
    weight: 1000000
  capture-robot-rocket:
    ammunition: true
    family: rocket-ammo
    stack: 10
    usable: true
    weight: 100000
  car:
    burns: [ chemical ]
    family: car
    single: true
    stack: 1
    usable: true
    weighedBy: car
    weight: 1000000
  carbon:
    fuel: [ chemical ]
    fuelValue: 2000
    stack: 50
    weight: 1000
  carbon-fiber:
    stack: 100
    weight: 2000
  carbonic-asteroid-chunk:
    stack: 1
    weight: 100000
  cargo-bay:
    stack: 10
    usable: true
    weight: 100000
  cargo-landing-pad:
    stack: 1
    usable: true
    weight: 1000000
  cargo-wagon:
    single: true
    stack: 5
    usable: true
    weighedBy: cargo-wagon
    weight: 200000
  centrifuge:
    stack: 50
    usable: true
    weighedBy: centrifuge
    weight: 662500
  chemical-plant:
    stack: 10
    usable: true
    weighedBy: chemical-plant
    weight: 100000
  chemical-science-pack:
    stack: 200
    usable: true
    weight: 1000
  cliff-explosives:
    stack: 20
    usable: true
    weighedBy: cliff-explosives
    weight: 50000
  cluster-grenade:
    family: grenade-capsule
    stack: 100
    usable: true
    weight: 40000
  coal:
    fuel: [ chemical ]
    fuelValue: 4000
    stack: 50
    weight: 2000
  coin:
    hidden: true
    stack: 100000
    weight: 100
  combat-shotgun:
    family: gun
    stack: 5
    usable: true
    weighedBy: combat-shotgun
    weight: 200000
  concrete:
    stack: 100
    usable: true
    weight: 10000
  constant-combinator:
    stack: 50
    usable: true
    weighedBy: constant-combinator
    weight: 20000
  construction-robot:
    stack: 50
    usable: true
    weighedBy: construction-robot
    weight: 20000
  copper-bacteria:
    spoils: 60
    stack: 50
    weight: 1000
  copper-cable:
    stack: 200
    weight: 250
  copper-ore:
    stack: 50
    weight: 2000
  copper-plate:
    stack: 100
    weighedBy: copper-plate
    weight: 1000
  crude-oil:
    fluid: true
    temperature: 25
  crude-oil-barrel:
    stack: 10
    weight: 10000
  crusher:
    stack: 10
    usable: true
    weight: 100000
  cryogenic-plant:
    stack: 20
    usable: true
    weight: 200000
  cryogenic-science-pack:
    stack: 200
    usable: true
    weight: 1000
  decider-combinator:
    stack: 50
    usable: true
    weighedBy: decider-combinator
    weight: 20000
  deconstruction-planner:
    single: true
    stack: 1
    usable: true
    weight: 100
  defender-capsule:
    family: capsule-capsule
    stack: 100
    usable: true
    weight: 10000
  depleted-uranium-fuel-cell:
    stack: 50
    weight: 100000
  destroyer-capsule:
    family: capsule-capsule
    stack: 100
    usable: true
    weight: 40000
  discharge-defense-equipment:
    family: active-defense-equipment
    stack: 20
    usable: true
    weighedBy: discharge-defense-equipment
    weight: 233333.3333333333
  display-panel:
    stack: 10
    usable: true
    weighedBy: display-panel
    weight: 100000
  distractor-capsule:
    family: capsule-capsule
    stack: 100
    usable: true
    weight: 20000
  efficiency-module:
    family: efficiency-module
    stack: 50
    usable: true
    weight: 20000
  efficiency-module-2:
    family: efficiency-module
    stack: 50
    usable: true
    weight: 20000
  efficiency-module-3:
    family: efficiency-module
    stack: 50
    usable: true
    weight: 20000
  electric-energy-interface:
    hidden: true
    stack: 50
    usable: true
    weight: 100
  electric-engine-unit:
    stack: 50
    weighedBy: electric-engine-unit
    weight: 2500
  electric-furnace:
    family: furnace
    stack: 50
    usable: true
    weight: 20000
  electric-mining-drill:
    family: mining-drill
    stack: 50
    usable: true
    weighedBy: electric-mining-drill
    weight: 20000
  electrolyte:
    fluid: true
    temperature: 15
  electromagnetic-plant:
    stack: 20
    usable: true
    weight: 200000
  electromagnetic-science-pack:
    stack: 200
    usable: true
    weight: 1000
  electronic-circuit:
    stack: 200
    weighedBy: electronic-circuit
    weight: 500
    weightCoefficient: 0.28
  empty-module-slot:
    hidden: true
    single: true
    stack: 1
    weight: 100
  energy-shield-equipment:
    family: energy-shield-equipment
    stack: 20
    usable: true
    weighedBy: energy-shield-equipment
    weight: 50000
  energy-shield-mk2-equipment:
    family: energy-shield-equipment
    stack: 20
    usable: true
    weight: 100000
  engine-unit:
    stack: 50
    weight: 2500
  exoskeleton-equipment:
    stack: 20
    usable: true
    weighedBy: exoskeleton-equipment
    weight: 79166.66666666666
  explosive-cannon-shell:
    ammunition: true
    family: cannon-shell-ammo
    stack: 100
    usable: true
    weight: 20000
  explosive-rocket:
    ammunition: true
    family: rocket-ammo
    stack: 100
    usable: true
    weight: 40000
  explosive-uranium-cannon-shell:
    ammunition: true
    family: cannon-shell-ammo
    stack: 100
    usable: true
    weight: 40000
  explosives:
    stack: 50
    weight: 2000
  express-loader:
    family: loader
    hidden: true
    stack: 50
    usable: true
    weight: 100
  express-splitter:
    family: splitter
    stack: 50
    usable: true
    weight: 20000
  express-transport-belt:
    belt: 45
    family: transport-belt
    stack: 100
    usable: true
    weight: 10000
  express-underground-belt:
    family: underground-belt
    stack: 50
    usable: true
    weight: 20000
  fast-inserter:
    family: inserter
    stack: 50
    usable: true
    weighedBy: fast-inserter
    weight: 20000
  fast-loader:
    family: loader
    hidden: true
    stack: 50
    usable: true
    weight: 100
  fast-splitter:
    family: splitter
    stack: 50
    usable: true
    weighedBy: fast-splitter
    weight: 20000
  fast-transport-belt:
    belt: 30
    family: transport-belt
    stack: 100
    usable: true
    weighedBy: fast-transport-belt
    weight: 10000
  fast-underground-belt:
    family: underground-belt
    stack: 50
    usable: true
    weighedBy: fast-underground-belt
    weight: 20000
  firearm-magazine:
    ammunition: true
    family: bullet-ammo
    stack: 100
    usable: true
    weight: 10000
  fission-reactor-equipment:
    family: generator-equipment
    stack: 20
    usable: true
    weight: 250000
  flamethrower:
    family: gun
    stack: 5
    usable: true
    weighedBy: flamethrower
    weight: 200000
  flamethrower-ammo:
    ammunition: true
    stack: 100
    usable: true
    weight: 10000
  flamethrower-turret:
    stack: 50
    usable: true
    weight: 50000
  fluid-wagon:
    single: true
    stack: 5
    usable: true
    weighedBy: fluid-wagon
    weight: 200000
  fluorine:
    fluid: true
    temperature: 25
  fluoroketone-cold:
    fluid: true
    temperature: -150
  fluoroketone-cold-barrel:
    stack: 10
    weight: 10000
  fluoroketone-hot:
    fluid: true
    temperature: 180
  fluoroketone-hot-barrel:
    stack: 10
    weight: 10000
  flying-robot-frame:
    stack: 50
    weighedBy: flying-robot-frame
    weight: 6666.666666666666
  foundation:
    stack: 50
    usable: true
    weight: 20000
  foundry:
    stack: 20
    usable: true
    weight: 200000
  fusion-generator:
    stack: 5
    usable: true
    weight: 200000
  fusion-plasma:
    fluid: true
    heatCapacity: 0.025
    temperature: 1000000
    unpiped: true
  fusion-power-cell:
    fuel: [ fusion ]
    fuelValue: 40000000
    stack: 50
    weight: 20000
  fusion-reactor:
    stack: 1
    usable: true
    weight: 1000000
  fusion-reactor-equipment:
    family: generator-equipment
    stack: 20
    usable: true
    weight: 1000000
  gate:
    stack: 50
    usable: true
    weighedBy: gate
    weight: 20000
  grenade:
    family: grenade-capsule
    stack: 100
    usable: true
    weight: 10000
  gun-turret:
    family: ammo-turret
    stack: 50
    usable: true
    weighedBy: gun-turret
    weight: 20000
  hazard-concrete:
    stack: 100
    usable: true
    weight: 10000
  heat-exchanger:
    family: boiler
    stack: 50
    usable: true
    weight: 40000
  heat-interface:
    hidden: true
    stack: 20
    usable: true
    weight: 100
  heat-pipe:
    stack: 50
    usable: true
    weight: 20000
  heating-tower:
    family: reactor
    stack: 20
    usable: true
    weight: 100000
  heavy-armor:
    family: armor
    single: true
    stack: 1
    usable: true
    weighedBy: heavy-armor
    weight: 1000000
  heavy-oil:
    fluid: true
    temperature: 25
  heavy-oil-barrel:
    stack: 10
    weight: 10000
  holmium-ore:
    stack: 50
    weight: 2000
  holmium-plate:
    stack: 100
    weight: 1000
  holmium-solution:
    fluid: true
    temperature: 15
  ice:
    stack: 50
    weight: 1000
  ice-platform:
    stack: 100
    usable: true
    weight: 10000
  infinity-cargo-wagon:
    hidden: true
    stack: 5
    usable: true
    weight: 100
  infinity-chest:
    hidden: true
    stack: 10
    usable: true
    weight: 100
  infinity-pipe:
    hidden: true
    stack: 10
    usable: true
    weight: 100
  inserter:
    family: inserter
    stack: 50
    usable: true
    weighedBy: inserter
    weight: 20000
  iron-bacteria:
    spoils: 60
    stack: 50
    weight: 1000
  iron-chest:
    family: container
    stack: 50
    usable: true
    weighedBy: iron-chest
    weight: 20000
  iron-gear-wheel:
    stack: 100
    weighedBy: iron-gear-wheel
    weight: 1000
  iron-ore:
    stack: 50
    weight: 2000
  iron-plate:
    stack: 100
    weighedBy: iron-plate
    weight: 1000
  iron-stick:
    stack: 100
    weight: 500
  item-unknown:
    hidden: true
    stack: 1
    weight: 100
  jelly:
    fuel: [ chemical ]
    fuelValue: 1000
    spoils: 240
    stack: 100
    weight: 500
  jellynut:
    fuel: [ chemical ]
    fuelValue: 10000
    spoils: 3600
    stack: 50
    weight: 1000
  jellynut-seed:
    fuel: [ chemical ]
    fuelValue: 4000
    stack: 10
    usable: true
    weight: 10000
  lab:
    family: lab
    stack: 10
    usable: true
    weighedBy: lab
    weight: 100000
  land-mine:
    stack: 100
    usable: true
    weighedBy: land-mine
    weight: 10000
  landfill:
    stack: 100
    usable: true
    weighedBy: landfill
    weight: 50000
  lane-splitter:
    hidden: true
    stack: 50
    usable: true
    weight: 10000
  laser-turret:
    family: electric-turret
    stack: 50
    usable: true
    weight: 40000
  lava:
    fluid: true
    temperature: 1500
  light-armor:
    family: armor
    single: true
    stack: 1
    usable: true
    weighedBy: light-armor
    weight: 1000000
  light-oil:
    fluid: true
    temperature: 25
  light-oil-barrel:
    stack: 10
    weight: 10000
  lightning-collector:
    family: lightning-attractor
    stack: 20
    usable: true
    weighedBy: lightning-collector
    weight: 50000
  lightning-rod:
    family: lightning-attractor
    stack: 50
    usable: true
    weighedBy: lightning-rod
    weight: 20000
  linked-belt:
    hidden: true
    stack: 10
    usable: true
    weight: 100
  linked-chest:
    hidden: true
    stack: 10
    usable: true
    weight: 100
  lithium:
    stack: 50
    weight: 4000
  lithium-brine:
    fluid: true
    temperature: 15
  lithium-plate:
    stack: 100
    weight: 2000
  loader:
    family: loader
    hidden: true
    stack: 50
    usable: true
    weight: 100
  locomotive:
    burns: [ chemical ]
    single: true
    stack: 5
    usable: true
    weighedBy: locomotive
    weight: 200000
  logistic-robot:
    stack: 50
    usable: true
    weighedBy: logistic-robot
    weight: 20000
  logistic-science-pack:
    stack: 200
    usable: true
    weight: 1000
  long-handed-inserter:
    family: inserter
    stack: 50
    usable: true
    weighedBy: long-handed-inserter
    weight: 20000
  low-density-structure:
    stack: 50
    weight: 5000
  lubricant:
    fluid: true
    temperature: 25
  lubricant-barrel:
    stack: 10
    weight: 10000
  mech-armor:
    family: armor
    single: true
    stack: 1
    usable: true
    weight: 1000000
  medium-electric-pole:
    family: electric-pole
    stack: 50
    usable: true
    weighedBy: medium-electric-pole
    weight: 20000
  metallic-asteroid-chunk:
    stack: 1
    weight: 100000
  metallurgic-science-pack:
    stack: 200
    usable: true
    weight: 1000
  military-science-pack:
    stack: 200
    usable: true
    weight: 1000
  modular-armor:
    family: armor
    single: true
    stack: 1
    usable: true
    weighedBy: modular-armor
    weight: 1000000
  molten-copper:
    fluid: true
    temperature: 1100
  molten-iron:
    fluid: true
    temperature: 1500
  night-vision-equipment:
    stack: 20
    usable: true
    weighedBy: night-vision-equipment
    weight: 50000
  nuclear-fuel:
    fuel: [ chemical ]
    fuelValue: 1210000
    stack: 1
    usable: true
    weight: 100000
  nuclear-reactor:
    family: reactor
    stack: 10
    usable: true
    weight: 1000000
  nutrients:
    fuel: [ nutrients ]
    fuelValue: 2000
    spoils: 300
    stack: 100
    weight: 500
  offshore-pump:
    stack: 20
    usable: true
    weighedBy: offshore-pump
    weight: 50000
  oil-refinery:
    stack: 10
    usable: true
    weighedBy: oil-refinery
    weight: 100000
  one-way-valve:
    family: valve
    hidden: true
    stack: 10
    usable: true
    weight: 100
  overflow-valve:
    family: valve
    hidden: true
    stack: 10
    usable: true
    weight: 100
  overgrowth-jellynut-soil:
    stack: 100
    usable: true
    weighedBy: overgrowth-jellynut-soil
    weight: 67250
  overgrowth-yumako-soil:
    stack: 100
    usable: true
    weighedBy: overgrowth-yumako-soil
    weight: 67250
  oxide-asteroid-chunk:
    stack: 1
    weight: 100000
  passive-provider-chest:
    family: container
    stack: 50
    usable: true
    weighedBy: passive-provider-chest
    weight: 20000
  pentapod-egg:
    fuel: [ chemical ]
    fuelValue: 5000
    hatches: true
    spoils: 900
    stack: 20
    weight: 5000
  personal-laser-defense-equipment:
    family: active-defense-equipment
    stack: 20
    usable: true
    weight: 200000
  personal-roboport-equipment:
    family: roboport-equipment
    stack: 20
    usable: true
    weighedBy: personal-roboport-equipment
    weight: 106250
  personal-roboport-mk2-equipment:
    family: roboport-equipment
    stack: 20
    usable: true
    weighedBy: personal-roboport-mk2-equipment
    weight: 373958.3333333333
  petroleum-gas:
    fluid: true
    temperature: 25
  petroleum-gas-barrel:
    stack: 10
    weight: 10000
  piercing-rounds-magazine:
    ammunition: true
    family: bullet-ammo
    stack: 100
    usable: true
    weight: 20000
  piercing-shotgun-shell:
    ammunition: true
    family: shotgun-shell-ammo
    stack: 100
    usable: true
    weight: 20000
  pipe:
    stack: 100
    usable: true
    weight: 5000
  pipe-to-ground:
    stack: 50
    usable: true
    weighedBy: pipe-to-ground
    weight: 20000
  pistol:
    family: gun
    stack: 5
    usable: true
    weight: 100
  plastic-bar:
    stack: 100
    weight: 500
  poison-capsule:
    family: capsule-capsule
    stack: 100
    usable: true
    weight: 10000
  power-armor:
    family: armor
    single: true
    stack: 1
    usable: true
    weighedBy: power-armor
    weight: 1000000
  power-armor-mk2:
    family: armor
    single: true
    stack: 1
    usable: true
    weight: 1000000
  power-switch:
    stack: 10
    usable: true
    weighedBy: power-switch
    weight: 100000
  processing-unit:
    stack: 100
    weighedBy: processing-unit
    weight: 3333.333333333333
    weightCoefficient: 0.25
  production-science-pack:
    stack: 200
    usable: true
    weight: 1000
  productivity-module:
    family: productivity-module
    stack: 50
    usable: true
    weight: 20000
    module: { consumption: 0.4, productivity: 0.04, speed: -0.05 }
  productivity-module-2:
    family: productivity-module
    stack: 50
    usable: true
    weight: 20000
    module: { consumption: 0.6, productivity: 0.06, speed: -0.1 }
  productivity-module-3:
    family: productivity-module
    stack: 50
    usable: true
    weight: 20000
    module: { consumption: 0.8, productivity: 0.1, speed: -0.15 }
  programmable-speaker:
    stack: 10
    usable: true
    weighedBy: programmable-speaker
    weight: 100000
  promethium-asteroid-chunk:
    stack: 1
    weight: 100000
  promethium-science-pack:
    stack: 200
    usable: true
    weight: 1000
  proxy-container:
    hidden: true
    stack: 10
    usable: true
    weight: 100
  pump:
    stack: 50
    usable: true
    weighedBy: pump
    weight: 20000
  pumpjack:
    family: mining-drill
    stack: 20
    usable: true
    weighedBy: pumpjack
    weight: 50000
  quality-module:
    family: quality-module
    stack: 50
    usable: true
    weight: 20000
  quality-module-2:
    family: quality-module
    stack: 50
    usable: true
    weight: 20000
  quality-module-3:
    family: quality-module
    stack: 50
    usable: true
    weight: 20000
  quantum-processor:
    stack: 100
    weight: 5000
  radar:
    stack: 50
    usable: true
    weighedBy: radar
    weight: 20000
  rail:
    stack: 100
    usable: true
    weighedBy: rail
    weight: 10000
  rail-chain-signal:
    stack: 50
    usable: true
    weighedBy: rail-chain-signal
    weight: 20000
  rail-ramp:
    stack: 10
    usable: true
    weighedBy: rail-ramp
    weight: 552500
  rail-signal:
    stack: 50
    usable: true
    weighedBy: rail-signal
    weight: 20000
  rail-support:
    stack: 20
    usable: true
    weight: 200000
  railgun:
    family: gun
    stack: 1
    usable: true
    weighedBy: railgun
    weight: 1000000
  railgun-ammo:
    ammunition: true
    stack: 10
    usable: true
    weight: 200000
  railgun-turret:
    family: ammo-turret
    stack: 10
    usable: true
    weight: 1000000
  raw-fish:
    spoils: 7550
    stack: 100
    weight: 3333.3333333333335
  recycler:
    stack: 20
    usable: true
    weight: 100000
  refined-concrete:
    stack: 100
    usable: true
    weight: 10000
  refined-hazard-concrete:
    stack: 100
    usable: true
    weight: 10000
  repair-pack:
    stack: 100
    usable: true
    weighedBy: repair-pack
    weight: 10000
  requester-chest:
    family: container
    stack: 50
    usable: true
    weighedBy: requester-chest
    weight: 20000
  roboport:
    stack: 10
    usable: true
    weight: 100000
  rocket:
    ammunition: true
    family: rocket-ammo
    stack: 100
    usable: true
    weight: 40000
  rocket-fuel:
    fuel: [ chemical ]
    fuelValue: 100000
    stack: 20
    weight: 10000
  rocket-launcher:
    family: gun
    stack: 5
    usable: true
    weighedBy: rocket-launcher
    weight: 200000
  rocket-part:
    hidden: true
    stack: 5
    weight: 20000
  rocket-silo:
    stack: 1
    usable: true
    weight: 10000000
  rocket-turret:
    family: ammo-turret
    stack: 10
    usable: true
    weight: 100000
  science:
    hidden: true
    stack: 1
    weight: 100
  scrap:
    stack: 50
    weight: 2000
  selection-tool:
    hidden: true
    single: true
    stack: 1
    usable: true
    weight: 100
  selector-combinator:
    stack: 50
    usable: true
    weight: 20000
  shotgun:
    family: gun
    stack: 5
    usable: true
    weighedBy: shotgun
    weight: 200000
  shotgun-shell:
    ammunition: true
    family: shotgun-shell-ammo
    stack: 100
    usable: true
    weight: 10000
  simple-entity-with-force:
    hidden: true
    stack: 50
    usable: true
    weight: 100
  simple-entity-with-owner:
    hidden: true
    stack: 50
    usable: true
    weight: 100
  slowdown-capsule:
    family: capsule-capsule
    stack: 100
    usable: true
    weight: 10000
  small-electric-pole:
    family: electric-pole
    stack: 50
    usable: true
    weighedBy: small-electric-pole
    weight: 20000
  small-lamp:
    stack: 50
    usable: true
    weighedBy: small-lamp
    weight: 20000
  solar-panel:
    stack: 50
    usable: true
    weighedBy: solar-panel
    weight: 20000
  solar-panel-equipment:
    stack: 20
    usable: true
    weighedBy: solar-panel-equipment
    weight: 50000
  solid-fuel:
    fuel: [ chemical ]
    fuelValue: 12000
    stack: 50
    weight: 1000
  space-platform-foundation:
    stack: 100
    usable: true
    weight: 20000
  space-platform-hub:
    hidden: true
    stack: 1
    usable: true
    weight: 1000000
  space-platform-starter-pack:
    stack: 1
    usable: true
    weight: 1000000
  space-science-pack:
    stack: 200
    usable: true
    weight: 1000
  speed-module:
    family: speed-module
    stack: 50
    usable: true
    weight: 20000
  speed-module-2:
    family: speed-module
    stack: 50
    usable: true
    weight: 20000
  speed-module-3:
    family: speed-module
    stack: 50
    usable: true
    weight: 20000
  spidertron:
    single: true
    stack: 1
    usable: true
    weight: 1000000
  splitter:
    family: splitter
    stack: 50
    usable: true
    weight: 20000
  spoilage:
    fuel: [ chemical ]
    fuelValue: 250
    stack: 200
    weight: 500
  stack-inserter:
    family: inserter
    stack: 50
    usable: true
    weight: 20000
  steam:
    fluid: true
    heatCapacity: 0.2
    temperature: 15
  steam-engine:
    family: generator
    stack: 10
    usable: true
    weighedBy: steam-engine
    weight: 100000
  steam-turbine:
    family: generator
    stack: 10
    usable: true
    weighedBy: steam-turbine
    weight: 100000
  steel-chest:
    family: container
    stack: 50
    usable: true
    weighedBy: steel-chest
    weight: 20000
  steel-furnace:
    family: furnace
    stack: 50
    usable: true
    weighedBy: steel-furnace
    weight: 20000
  steel-plate:
    stack: 100
    weighedBy: steel-plate
    weight: 2500
  stone:
    stack: 50
    weight: 2000
  stone-brick:
    stack: 100
    usable: true
    weighedBy: stone-brick
    weight: 2000
  stone-furnace:
    family: furnace
    stack: 50
    usable: true
    weighedBy: stone-furnace
    weight: 20000
  stone-wall:
    stack: 100
    usable: true
    weighedBy: stone-wall
    weight: 10000
  storage-chest:
    family: container
    stack: 50
    usable: true
    weighedBy: storage-chest
    weight: 20000
  storage-tank:
    stack: 50
    usable: true
    weighedBy: storage-tank
    weight: 20000
  submachine-gun:
    family: gun
    stack: 5
    usable: true
    weighedBy: submachine-gun
    weight: 200000
  substation:
    family: electric-pole
    stack: 50
    usable: true
    weighedBy: substation
    weight: 20000
  sulfur:
    stack: 50
    weight: 1000
  sulfuric-acid:
    fluid: true
    temperature: 25
  sulfuric-acid-barrel:
    stack: 10
    weight: 10000
  supercapacitor:
    stack: 100
    weight: 2000
  superconductor:
    stack: 200
    weighedBy: superconductor
    weight: 1000
    weightCoefficient: 0.6
  tank:
    burns: [ chemical ]
    family: car
    single: true
    stack: 1
    usable: true
    weighedBy: tank
    weight: 1000000
  tesla-ammo:
    ammunition: true
    stack: 100
    usable: true
    weighedBy: tesla-ammo
    weight: 10000
  tesla-turret:
    family: electric-turret
    stack: 10
    usable: true
    weight: 100000
  teslagun:
    family: gun
    stack: 5
    usable: true
    weighedBy: teslagun
    weight: 200000
  thruster:
    stack: 10
    usable: true
    weight: 200000
  thruster-fuel:
    fluid: true
    fuel: [ fluid ]
    fuelValue: 50
    heatCapacity: 1
    temperature: 25
  thruster-oxidizer:
    fluid: true
    fuel: [ fluid ]
    fuelValue: 50
    heatCapacity: 1
    temperature: 25
  toolbelt-equipment:
    stack: 20
    usable: true
    weight: 50000
  top-up-valve:
    family: valve
    hidden: true
    stack: 10
    usable: true
    weight: 100
  train-stop:
    stack: 10
    usable: true
    weighedBy: train-stop
    weight: 100000
  transport-belt:
    belt: 15
    family: transport-belt
    stack: 100
    usable: true
    weighedBy: transport-belt
    weight: 10000
  tree-seed:
    fuel: [ chemical ]
    fuelValue: 100
    stack: 10
    usable: true
    weight: 10000
  tungsten-carbide:
    stack: 50
    weight: 2000
  tungsten-ore:
    stack: 50
    weight: 10000
  tungsten-plate:
    stack: 50
    weight: 4000
  turbo-loader:
    family: loader
    hidden: true
    stack: 50
    usable: true
    weight: 100
  turbo-splitter:
    family: splitter
    stack: 50
    usable: true
    weight: 40000
  turbo-transport-belt:
    belt: 60
    family: transport-belt
    stack: 100
    usable: true
    weight: 20000
  turbo-underground-belt:
    family: underground-belt
    stack: 50
    usable: true
    weight: 40000
  underground-belt:
    family: underground-belt
    stack: 50
    usable: true
    weighedBy: underground-belt
    weight: 20000
  upgrade-planner:
    single: true
    stack: 1
    usable: true
    weight: 100
  uranium-235:
    stack: 100
    weight: 50000
  uranium-238:
    stack: 100
    weight: 50000
  uranium-cannon-shell:
    ammunition: true
    family: cannon-shell-ammo
    stack: 100
    usable: true
    weight: 40000
  uranium-fuel-cell:
    fuel: [ nuclear ]
    fuelValue: 8000000
    stack: 50
    weight: 100000
  uranium-ore:
    stack: 50
    weight: 5000
  uranium-rounds-magazine:
    ammunition: true
    family: bullet-ammo
    stack: 100
    usable: true
    weight: 40000
  utility-science-pack:
    stack: 200
    usable: true
    weight: 1000
  water:
    fluid: true
    temperature: 15
  water-barrel:
    stack: 10
    weight: 10000
  wood:
    fuel: [ chemical ]
    fuelValue: 2000
    stack: 100
    weight: 2000
  wooden-chest:
    family: container
    stack: 50
    usable: true
    weighedBy: wooden-chest
    weight: 20000
  yumako:
    fuel: [ chemical ]
    fuelValue: 2000
    spoils: 3600
    stack: 50
    weight: 1000
  yumako-mash:
    fuel: [ chemical ]
    fuelValue: 1000
    spoils: 180
    stack: 100
    weight: 500
  yumako-seed:
    fuel: [ chemical ]
    fuelValue: 4000
    stack: 10
    usable: true
    weight: 10000
