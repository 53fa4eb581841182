import type { Game, GoodId, Ingredient, Result } from "../../model/game.js";
import { appendTo, sortedByName } from "../../model/queries.js";

const ROOM_TEMPERATURE = 15;

/**
 * Numbers the things that flow. A good is one commodity, unless something asks for it at a temperature: then each
 * temperature that it comes at and each range that is asked for is a commodity too.
 */
export class Commodities {
  /** The good behind each commodity. */
  readonly goods: GoodId[] = [];
  /** A fluid at a temperature, and a demand that it meets. */
  readonly substitutes: [supply: number, demand: number][] = [];
  private readonly plain = new Map<GoodId, number>();
  private readonly tempered = new Map<GoodId, Map<string, number>>();
  private readonly game: Game;

  constructor(game: Game) {
    this.game = game;
    for (const { name } of sortedByName(game.goods.values())) this.plain.set(name, this.goods.push(name) - 1);
    const processes = [...sortedByName(game.recipes.values()), ...sortedByName(game.sources.values())];
    const fuels = sortedByName(game.machines.values()).flatMap(({ energy }) =>
      energy?.kind === "fluids" ? energy.fluids : [],
    );
    const demands = new Map<GoodId, Ingredient[]>();
    const temperatures = new Map<GoodId, number[]>();
    for (const ingredient of [...processes.flatMap(({ ingredients }) => ingredients), ...fuels]) {
      if (rangeKey(ingredient)) appendTo(demands, ingredient.good, ingredient);
    }
    for (const { results } of processes) {
      for (const result of results) {
        if (demands.has(result.good)) appendTo(temperatures, result.good, this.temperatureOf(result));
      }
    }
    for (const good of [...demands.keys()].sort()) {
      this.splitByTemperature(good, demands.get(good) ?? [], temperatures.get(good) ?? []);
    }
  }

  /** The good at any temperature. */
  of(good: GoodId): number {
    const commodity = this.plain.get(good);
    if (commodity === undefined) throw new Error(`${good} is not one of the game's goods`);
    return commodity;
  }

  wanted(ingredient: Ingredient): number {
    return this.tempered.get(ingredient.good)?.get(rangeKey(ingredient)) ?? this.of(ingredient.good);
  }

  made(result: Result): number {
    return this.tempered.get(result.good)?.get(`${this.temperatureOf(result)}`) ?? this.of(result.good);
  }

  private temperatureOf(result: Result): number {
    return result.temperature ?? this.game.goods.get(result.good)?.temperature ?? ROOM_TEMPERATURE;
  }

  private splitByTemperature(good: GoodId, demands: Ingredient[], temperatures: number[]): void {
    const forms = new Map<string, number>();
    const ranges = [...new Map(demands.map((demand) => [rangeKey(demand), demand]))];
    for (const [key] of ranges) forms.set(key, this.goods.push(good) - 1);
    for (const temperature of [...new Set(temperatures)].sort((a, b) => a - b)) {
      const supply = this.goods.push(good) - 1;
      forms.set(`${temperature}`, supply);
      this.substitutes.push([supply, this.of(good)]);
      for (const [key, { minTemperature = -Infinity, maxTemperature = Infinity }] of ranges) {
        if (minTemperature <= temperature && temperature <= maxTemperature) {
          this.substitutes.push([supply, forms.get(key) as number]);
        }
      }
    }
    this.tempered.set(good, forms);
  }
}

function rangeKey({ minTemperature, maxTemperature }: Ingredient): string {
  return minTemperature === undefined && maxTemperature === undefined ? "" : `${minTemperature}..${maxTemperature}`;
}
