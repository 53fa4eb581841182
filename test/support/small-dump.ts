const stack = (name: string, amount: number, type = "item") => ({ type, name, amount });

/** A 2.0 dump with one of most things that the reader looks at. */
export function smallDump() {
  const prototypes: ({ type: string; name: string } & Record<string, unknown>)[] = [
    ...["ore", "plate", "pack"].map((name) => ({ type: "item", name, stack_size: 50 })),
    { type: "item", name: "coal", stack_size: 50, fuel_value: "4MJ", fuel_category: "chemical", burnt_result: "ore" },
    { type: "item", name: "fruit", stack_size: 5, spoil_ticks: 600, spoil_result: "coal", weight: 100 },
    ...["drill", "mixer", "lab", "pump"].map((name) => ({ type: "item", name, stack_size: 5, place_result: name })),
    { type: "fluid", name: "water", default_temperature: 15 },
    { type: "character", name: "character", crafting_categories: ["crafting"] },
    { type: "quality", name: "normal" },
    { type: "tile", name: "lake", fluid: "water", autoplace: {} },
    ...["earth", "moon"].map((name) => ({
      type: "planet",
      name,
      surface_properties: { pressure: 1000 },
      map_gen_settings: { autoplace_settings: { entity: { settings: { ore: {} } }, tile: { settings: { lake: {} } } } },
    })),
    { type: "resource", name: "ore", autoplace: {}, minable: { mining_time: 1, result: "ore" } },
    { type: "tree", name: "tree", autoplace: {}, minable: { results: [stack("fruit", 2)] } },
    { type: "offshore-pump", name: "pump", energy_source: { type: "void" }, fluid_box: {} },
    { type: "mining-drill", name: "drill", resource_categories: ["basic-solid"], energy_source: { type: "burner" } },
    { type: "lab", name: "lab", inputs: ["pack"], energy_source: { type: "electric" } },
    {
      type: "assembling-machine",
      name: "mixer",
      crafting_categories: ["mixing"],
      energy_source: { type: "burner", fuel_categories: ["chemical"] },
      fluid_boxes: [{ production_type: "input", filter: "water" }],
      animation: { layers: [{ filename: "__mixers__/mixer.png", width: 64 }, { filenames: ["__shadows__/a.png"] }] },
    },
    { type: "recipe", name: "plate", ingredients: [stack("ore", 2)], results: [stack("plate", 1)], energy_required: 2 },
    {
      type: "recipe",
      name: "pack",
      category: "mixing",
      enabled: false,
      surface_conditions: [{ property: "pressure", min: 10 }],
      ingredients: [stack("plate", 1), stack("water", 10, "fluid")],
      results: [{ ...stack("pack", 1), probability: 0.5 }],
    },
    {
      type: "technology",
      name: "mixing",
      research_trigger: { type: "craft-item", item: "plate" },
      effects: [{ type: "unlock-recipe", recipe: "pack" }],
    },
    {
      type: "technology",
      name: "speed-2",
      prerequisites: ["mixing"],
      max_level: "infinite",
      unit: { count_formula: "2^L", time: 5, ingredients: [["pack", 1]] },
    },
  ];
  const raw: Record<string, Record<string, unknown>> = {};
  for (const prototype of prototypes) raw[prototype.type] = { ...raw[prototype.type], [prototype.name]: prototype };
  return raw;
}
