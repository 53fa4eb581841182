# yaml-language-server: $schema=../recipe-set.schema.json
#
# A small Factorio add-on. It describes the game with a mod named "bearings" switched on,
# which adds three recipes and a technology, changes one recipe and takes one away.
name: bearings
extends: base-2.0
mods: [bearings]

goods:
  bearing: { stack: 100 }
  flywheel: { stack: 20 }

recipes:
  bearing:
    ingredients: { steel-plate: 1, iron-stick: 4 }
    results: { bearing: 2 }
    time: 2
  greased-bearing:
    category: crafting-with-fluid
    ingredients: { steel-plate: 1, iron-gear-wheel: 1, lubricant: 10 }
    results: { bearing: 3 }
    time: 2
    unlockedBy: lubricant # a technology of the base game
  flywheel:
    ingredients: { bearing: 4, iron-gear-wheel: 10, stone-brick: 5 }
    time: 6
  locomotive: # of the base game: only its ingredients change
    ingredients: { engine-unit: 20, electronic-circuit: 10, steel-plate: 20, flywheel: 2 }

technologies:
  bearings:
    prerequisites: [steel-processing, logistic-science-pack]
    cost: 50
    packs: [automation-science-pack, logistic-science-pack]
    unlocks: [bearing, flywheel, iron-stick]
  railway:
    prerequisites: [logistics-2, engine, bearings]

remove:
  recipes: [combat-shotgun]
