import type { Logic } from "../../engine/logic/logic.js";
import type { Process } from "../../engine/logic/processes.js";
import type { GoodId } from "../../model/game.js";
import { appendTo, isFluid } from "../../model/queries.js";
import { bitsMeeting, type Goal } from "./search.js";

/** Where goods could come from if everything else were at hand. */
export class Supply {
  private readonly logic: Logic;
  private readonly yielding = new Map<GoodId, number[]>();
  private readonly uses = new Map<GoodId, number>();

  /** `best` is a play with every gift handed out. */
  constructor(logic: Logic, best: Int32Array) {
    this.logic = logic;
    logic.book.processes.forEach((process, index) => {
      if (process.recipe?.reverses || !bitsMeeting(this.running(index), best)) return;
      for (const good of new Set(this.outputsOf(process))) appendTo(this.yielding, good, index);
      for (const good of this.inputsOf(process)) this.uses.set(good, this.usesOf(good) + 1);
    });
  }

  /** The process runs at some place. */
  running(process: number): Goal {
    const { book } = this.logic;
    return book.places.map(({ index }) => book.process(process, index));
  }

  /** The processes that yield the good from something else: not from itself, nor from its own barrel. */
  makersOf(good: GoodId): number[] {
    const { processes } = this.logic.book;
    const takesIt = (index: number): boolean => this.inputsOf(processes[index]).includes(good);
    const comesOnlyFromIt = (input: GoodId): boolean => input === good || !!this.yielding.get(input)?.every(takesIt);
    return (this.yielding.get(good) ?? []).filter((index) => !this.inputsOf(processes[index]).some(comesOnlyFromIt));
  }

  /** Whether the item holds a fluid that comes out of it again. */
  isBarrel(item: GoodId): boolean {
    const { processes, game } = this.logic.book;
    const empties = (index: number): boolean => this.inputsOf(processes[index]).every((input) => input === item);
    const isHeld = (input: GoodId): boolean =>
      isFluid(game, input) &&
      !!this.yielding.get(input)?.some((index) => processes[index].inputs.length > 0 && empties(index));
    const fillings = this.yielding.get(item) ?? [];
    return (
      !isFluid(game, item) &&
      fillings.length > 0 &&
      fillings.every((index) => this.inputsOf(processes[index]).some(isHeld))
    );
  }

  /** Whether something yields the good, if only once there is some to begin with. */
  isYielded(good: GoodId): boolean {
    return this.yielding.has(good);
  }

  usesOf(good: GoodId): number {
    return this.uses.get(good) ?? 0;
  }

  private inputsOf({ inputs }: Process): GoodId[] {
    return inputs.map(({ commodity }) => this.logic.book.commodities.goods[commodity]);
  }

  private outputsOf({ outputs }: Process): GoodId[] {
    return outputs.map(({ commodity }) => this.logic.book.commodities.goods[commodity]);
  }
}
