import type { Game, Technology } from "../../model/game.js";
import { sortedByName } from "../../model/queries.js";
import { Commodities } from "./commodities.js";
import { ContextNodes, sitesOfGoods } from "./context-nodes.js";
import { type Context, listContexts, type Mode } from "./contexts.js";
import { type Gifts, NO_GIFTS } from "./gifts.js";
import { handOnlyRecipes } from "./hands.js";
import { listProcesses, type Process } from "./processes.js";
import { RuleList } from "./rule-list.js";

/** Holds where technologies are earned by play, rather than given as a state of research. */
export const PLAYED = 0;
export const ALWAYS = 1;
export const NEVER = 2;
const FIRST_TECHNOLOGY = 3;

export interface Scenario {
  gifts?: Gifts;
  /** Gives every good a node at every place, for questions about places that have no use for it. */
  everywhere?: boolean;
}

/** A rule by which the start gives something. A `swap` sets a machine up from the item of its placeholder. */
export interface StartRule {
  rule: number;
  kind: "item" | "machine" | "swap" | "technology";
  name: string;
  assumed: boolean;
}

const ASSUMED_AMONG = { item: "items", machine: "machines", swap: "machines", technology: "technologies" } as const;

/** Numbers the nodes of a game's graph and collects its rules. */
export class Rulebook {
  readonly game: Game;
  readonly gifts: Gifts;
  readonly commodities: Commodities;
  readonly processes: Process[];
  readonly handOnly: ReadonlySet<string>;
  readonly contexts: Context[];
  /** The `any` context of each place. */
  readonly places: Context[];
  /** In name order, which is also the order of the bits in a set of technologies. */
  readonly technologies: Technology[];
  readonly rules = new RuleList();
  size: number;
  private readonly technologyNodes: Map<string, number>;
  /** Needs that scripts often lift, so that their holding proves nothing about what else does. */
  readonly doubtful = new Set<number>();
  /** The rules for gifts and for the start, which may be missing when they are wanted. */
  readonly handouts: number[] = [];
  readonly startRules: StartRule[] = [];
  /** The nodes for having a machine set up, and for a catalyst in hand or a place reached, each with its context. */
  readonly machineNodes = new Map<number, number>();
  readonly oneOffs = new Map<number, number>();
  private readonly named = new Map<string, number>();
  private readonly keys: string[] = [];
  private readonly processNodes: ContextNodes;
  private readonly goodNodes: ContextNodes;
  /** Processes come before goods, so that they have the same nodes whatever their ingredients. */
  private readonly firstProcess: number;
  private readonly firstGood: number;
  private readonly firstUnderway: number;
  private readonly firstNamed: number;

  constructor(game: Game, { gifts = NO_GIFTS, everywhere }: Scenario = {}) {
    this.game = game;
    this.gifts = gifts;
    this.commodities = new Commodities(game);
    this.processes = listProcesses(game, this.commodities);
    this.handOnly = handOnlyRecipes(game);
    this.contexts = listContexts(game);
    this.places = this.contexts.slice(0, game.places.size);
    this.technologies = sortedByName(game.technologies.values());
    this.technologyNodes = new Map(this.technologies.map(({ name }, index) => [name, FIRST_TECHNOLOGY + index]));
    const { processes, commodities, contexts } = this;
    const allowed = processes.map(({ recipe, source }) => (recipe ?? source)?.places);
    const sites = everywhere ? commodities.goods.map(() => undefined) : sitesOfGoods(game, commodities, processes);
    this.processNodes = new ContextNodes(allowed, contexts);
    this.goodNodes = new ContextNodes(sites, contexts);
    this.firstProcess = FIRST_TECHNOLOGY + this.technologies.length;
    this.firstGood = this.firstNodeOf(processes.length);
    this.firstUnderway = this.firstNodeOfGood(commodities.goods.length);
    this.firstNamed = this.firstUnderway + (this.places.length > 1 ? 2 * this.commodities.goods.length : 0);
    this.size = this.firstNamed;
    this.rules.add(ALWAYS, []);
  }

  technology(name: string): number {
    return this.technologyNodes.get(name) ?? NEVER;
  }

  technologyAt(index: number): number {
    return FIRST_TECHNOLOGY + index;
  }

  /** The index of the technology that the node stands for, or -1. */
  technologyOf(node: number): number {
    return node >= FIRST_TECHNOLOGY && node < this.firstProcess ? node - FIRST_TECHNOLOGY : -1;
  }

  /** `NEVER` at a place where nothing makes it or asks for it. There it is had just when it can be imported. */
  good(commodity: number, context: number): number {
    const number = this.goodNodes.numberOf(commodity, context);
    return number < 0 ? NEVER : this.firstGood + number;
  }

  /** A commodity's nodes run from this to the next one's first, in the order of their contexts. */
  firstNodeOfGood(commodity: number): number {
    return this.firstGood + this.goodNodes.starts[commodity];
  }

  /** How many places have nodes for the commodity. Its first nodes are theirs by any means, and the next automated. */
  placesOfGood(commodity: number): number {
    return this.goodNodes.placeCounts[commodity];
  }

  /** The commodity that the node stands for, or -1. */
  commodityOf(node: number): number {
    return node >= this.firstGood && node < this.firstUnderway ? this.goodNodes.things[node - this.firstGood] : -1;
  }

  /** `NEVER` at a place that does not allow the process. */
  process(index: number, context: number): number {
    const number = this.processNodes.numberOf(index, context);
    return number < 0 ? NEVER : this.firstProcess + number;
  }

  /** A process's nodes run from this to the next process's first, in the order of their contexts. */
  firstNodeOf(process: number): number {
    return this.firstProcess + this.processNodes.starts[process];
  }

  /** How many places allow the process. Its first nodes are theirs, by any means. */
  placesOfProcess(process: number): number {
    return this.processNodes.placeCounts[process];
  }

  /** The index of the process that the node stands for, or -1. */
  processOf(node: number): number {
    const isProcess = node >= this.firstProcess && node < this.firstGood;
    return isProcess ? this.processNodes.things[node - this.firstProcess] : -1;
  }

  /** The context of a good's or a process's node, or -1. */
  contextOf(node: number): number {
    if (node < this.firstProcess || node >= this.firstUnderway) return -1;
    if (node >= this.firstGood) return this.goodNodes.contexts[node - this.firstGood];
    return this.processNodes.contexts[node - this.firstProcess];
  }

  /** The node for an item being on its way between places, in either of the modes that allow imports. */
  underway(commodity: number, { gathering }: Mode): number {
    return this.firstUnderway + 2 * commodity + Number(gathering);
  }

  isNamed(node: number): boolean {
    return node >= this.firstNamed;
  }

  /** The node for any other fact. `define` adds its rules, the first time that it is asked for. */
  fact(key: string, define?: (node: number) => void): number {
    let node = this.named.get(key);
    if (node === undefined) {
      node = this.size++;
      this.named.set(key, node);
      this.keys.push(key);
      define?.(node);
    }
    return node;
  }

  /** The node of a fact, if any rule has asked for it. */
  find(key: string): number | undefined {
    return this.named.get(key);
  }

  /** This book's node for one of another book, of the same game with other recipes or gifts. `NEVER` where it has none. */
  counterpart(other: Rulebook, node: number): number {
    if (node < other.firstGood) return node;
    if (node < other.firstUnderway) return this.good(other.commodityOf(node), other.contextOf(node));
    if (node < other.firstNamed) return node - other.firstUnderway + this.firstUnderway;
    return this.find(other.keys[node - other.firstNamed]) ?? NEVER;
  }

  /** Whether the node is paid for once and then holds, with no steady supply. */
  lasts(node: number): boolean {
    return this.technologyOf(node) >= 0 || this.machineNodes.has(node) || this.oneOffs.has(node);
  }

  /** A copy of the node, for a need that is respected but never reasoned back from. */
  doubt(need: number): number {
    if (need === NEVER) return NEVER;
    return this.fact(`doubt ${need}`, (node) => {
      this.doubtful.add(node);
      this.add(node, [need]);
    });
  }

  /** A node that holds when any of the given ones does. */
  anyOf(nodes: number[]): number {
    if (nodes.length <= 1) return nodes[0] ?? NEVER;
    if (nodes.includes(ALWAYS)) return ALWAYS;
    return this.fact(`any ${nodes.toSorted((a, b) => a - b)}`, (node) => {
      for (const one of nodes) this.add(node, [one]);
    });
  }

  add(node: number, needs: number[]): void {
    if (!needs.includes(NEVER)) this.rules.add(node, needs.length > 0 ? needs : [ALWAYS]);
  }

  handOut(node: number, needs: number[]): void {
    this.handouts.push(this.rules.add(node, needs.length > 0 ? needs : [ALWAYS]));
  }

  addStart(node: number, need: number, kind: StartRule["kind"], name: string): void {
    const assumed = this.game.start.assumed?.[ASSUMED_AMONG[kind]].includes(name) ?? false;
    const rule = this.rules.add(node, [need]);
    this.startRules.push({ rule, kind, name, assumed });
    // A swap that is known is as good a way to the machine as any.
    if (assumed || kind !== "swap") this.handouts.push(rule);
  }

  startRulesWhere(test: (start: StartRule) => boolean): number[] {
    return this.startRules.filter(test).map(({ rule }) => rule);
  }
}
