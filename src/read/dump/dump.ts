import { badInput, type RandomizerError } from "../../model/errors.js";
import type { FactorioVersion, GoodId } from "../../model/game.js";
import { byName, sortedByName } from "../../model/queries.js";
import { didYouMean } from "../../model/suggest.js";
import { type Fields, fields, isFields, text } from "./values.js";

const TYPES_SINCE_2_0 = ["planet", "quality", "space-location", "surface-property"];

export interface Prototype {
  type: string;
  name: string;
  data: Fields;
}

/** The prototypes of a `data.raw`, always in name order so that the order of its keys decides nothing. */
export class Dump {
  readonly file: string;
  readonly version: FactorioVersion;
  /** Of every type that an inventory holds. */
  readonly items: Map<string, Prototype>;
  readonly fluids: Map<string, Prototype>;
  private readonly types = new Map<string, Map<string, Prototype>>();
  private readonly entities: Map<string, Prototype>;
  private readonly equipments: Map<string, Prototype>;

  constructor(raw: Fields, file: string) {
    this.file = file;
    this.version = versionOf(raw);
    for (const type of Object.keys(raw).sort()) {
      const hasDifficulties = this.version === "1.1" && (type === "recipe" || type === "technology");
      const group = Object.entries(fields(raw[type])).flatMap(([name, data]) =>
        isFields(data) ? [{ type, name, data: hasDifficulties ? atNormalDifficulty(data) : data }] : [],
      );
      this.types.set(type, byName(sortedByName(group)));
    }
    this.items = byName(this.where(({ type, data }) => type === "item" || data.stack_size !== undefined));
    this.fluids = byName(this.all("fluid"));
    // An item or a recipe may share an entity's name, but has no box to collide or be selected by.
    this.entities = byName(this.where(({ data }) => (data.collision_box ?? data.selection_box) !== undefined));
    this.equipments = byName(this.where(({ type }) => type.endsWith("-equipment")));
  }

  all(...types: string[]): Prototype[] {
    return sortedByName(types.flatMap((type) => [...(this.types.get(type)?.values() ?? [])]));
  }

  where(test: (prototype: Prototype) => boolean): Prototype[] {
    return sortedByName([...this.types.values()].flatMap((group) => [...group.values()].filter(test)));
  }

  get(type: string, name: string | undefined): Prototype | undefined {
    return name === undefined ? undefined : this.types.get(type)?.get(name);
  }

  namesOf(type: string): string[] {
    return [...(this.types.get(type)?.keys() ?? [])];
  }

  entity(name: string | undefined): Prototype | undefined {
    return name === undefined ? undefined : this.entities.get(name);
  }

  /** The piece of equipment that an item is worn as. */
  equipmentOf({ data }: Prototype): Prototype | undefined {
    return this.equipments.get(text(data.place_as_equipment_result ?? data.placed_as_equipment_result) ?? "");
  }

  has(type: string): boolean {
    return (this.types.get(type)?.size ?? 0) > 0;
  }

  get constants(): Fields {
    return fields(this.get("utility-constants", "default")?.data);
  }

  /** The prototype that `owner` names. Any type of item counts as an item. */
  named(type: "item" | "fluid" | "recipe" | "technology", name: string, owner: Prototype): Prototype {
    const known = type === "item" ? this.items : this.types.get(type);
    const found = known?.get(name);
    if (found) return found;
    const message = `${owner.type} ${owner.name} names the ${type} ${name}, which the dump does not hold`;
    const code = type === "technology" ? "unknown-prerequisite" : type === "recipe" ? "unknown-recipe" : "unknown-good";
    throw badInput(code, message, { file: this.file, hint: didYouMean(name, known?.keys() ?? []) });
  }

  item(name: string, owner: Prototype): GoodId {
    return this.named("item", name, owner).name;
  }

  fluid(name: string, owner: Prototype): GoodId {
    return (this.items.has(name) ? "fluid/" : "") + this.named("fluid", name, owner).name;
  }

  malformed(owner: Prototype, fault: string): RandomizerError {
    return badInput("bad-dump", `${owner.type} ${owner.name} ${fault}`, { file: this.file });
  }
}

/** In 1.1 a difficulty replaces a recipe's figures, adds to a technology's, and turns either off by being `false`. */
function atNormalDifficulty(data: Fields): Fields {
  const difficulty = [data.normal, data.expensive].find(isFields);
  const { ingredients, results, result, result_count, energy_required, ...shared } = data;
  const stated = difficulty ? { ...shared, ...difficulty, category: data.category } : data;
  return data.normal === false ? { ...stated, enabled: false } : stated;
}

/** Weighs several signs, since a mod may remove any one prototype or leave a key of another version behind. */
function versionOf(raw: Fields): FactorioVersion {
  const all = (type: string): Fields[] => Object.values(fields(raw[type])).filter(isFields);
  const recipesWith = (key: string): number => all("recipe").filter((recipe) => recipe[key] !== undefined).length;
  const constants = fields(fields(raw["utility-constants"]).default);
  if (constants.default_rocket_lift_weight !== undefined) return "2.1";
  if (constants.rocket_lift_weight !== undefined) return "2.0";
  if (recipesWith("categories") > recipesWith("category")) return "2.1";
  return TYPES_SINCE_2_0.some((type) => all(type).length > 0) ? "2.0" : "1.1";
}
