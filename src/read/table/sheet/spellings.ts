import type { Cell } from "../cells.js";
import type { SheetRecipe } from "./recipes.js";
import { folded } from "./stacks.js";

/** The first spelling of each name. */
class Spellings {
  private readonly first = new Map<string, string>();

  of(name: string): string {
    const spelling = this.known(name) ?? name;
    this.first.set(folded(name), spelling);
    return spelling;
  }

  known(name: string): string | undefined {
    return this.first.get(folded(name));
  }

  ofAll(names: Map<string, Cell>): Map<string, Cell> {
    return new Map([...names].map(([name, cell]) => [this.of(name), cell]));
  }
}

/** People write `Plank` in one column and `2 planks` in the next. What is made keeps its spelling. */
export function unifySpellings(entries: SheetRecipe[]): void {
  const [goods, categories, technologies] = [new Spellings(), new Spellings(), new Spellings()];
  const made = new Set<string>();
  for (const entry of entries) {
    if (!entry.results) made.add(goods.of(entry.name));
    for (const result of entry.results ?? []) {
      result.good = goods.of(result.good);
      made.add(result.good);
    }
    entry.categories = categories.ofAll(entry.categories);
    entry.technologies = technologies.ofAll(entry.technologies);
  }
  const taken = entries.flatMap(({ ingredients }) => ingredients);
  for (const stack of taken) stack.good = goods.of(stack.good);
  const settled = (name: string): string => {
    if (made.has(name)) return name;
    const singulars = [name.replace(/s$/i, ""), name.replace(/es$/i, ""), name.replace(/ies$/i, "y")];
    const singular = singulars.map((form) => (form === name ? undefined : goods.known(form))).find(Boolean);
    const plural = goods.known(`${name}s`);
    return singular ?? (plural !== undefined && made.has(plural) ? plural : name);
  };
  for (const stack of taken) stack.good = settled(stack.good);
  for (const entry of entries) entry.fluids = new Set([...entry.fluids].map((name) => settled(goods.of(name))));
}
