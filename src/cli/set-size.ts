import type { Game } from "../model/game.js";

export function sizeOf({ recipes, goods, technologies }: Game): Record<"recipes" | "goods" | "technologies", number> {
  return { recipes: recipes.size, goods: goods.size, technologies: technologies.size };
}

export function describeSize({ recipes, goods, technologies }: Game): string {
  const research = counted(technologies.size, "technology", "technologies");
  return `${counted(recipes.size, "recipe")}, ${counted(goods.size, "good")}, ${research}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
