# yaml-language-server: $schema=../recipe-set.schema.json
#
# Nested loops. Fermenting spends a culture that has to be revived, reviving takes some of the dye
# that fermenting makes, and the lye comes back from the sludge.
#
# 2 x ferment + 1 x revive + 1 x leach + 1 x lye turn 12 woad, 2 bran and 3 ash into 5 dye.
# See it with: randomize explain dye --recipes dye-works.yaml
name: dye-works

resources:
  woad: 1
  bran: 1
  ash: 1
  fleece: 1
  culture: { manual: true } # the first one is found; the loop keeps it going

recipes:
  lye:
    ingredients: { ash: 2 }
  ferment:
    ingredients: { woad: 6, culture: 1, lye: 2 }
    results: { dye: 3, tired-culture: 1, sludge: 2 }
    time: 10
  revive:
    ingredients: { tired-culture: 2, bran: 2, dye: 1 }
    results: { culture: 2 }
    time: 4
  leach:
    ingredients: { sludge: 4, ash: 1 }
    results: { lye: 3 }
    time: 2

  yarn:
    ingredients: { fleece: 2 }
  soap:
    ingredients: { lye: 1, bran: 1 }
  cloth:
    ingredients: { yarn: 4 }
  blue-yarn:
    ingredients: { yarn: 2, dye: 1 }
  blanket:
    ingredients: { cloth: 2, blue-yarn: 3, soap: 1 }
    time: 4
  cloak:
    ingredients: { cloth: 3, dye: 4, soap: 2 }
    time: 6
