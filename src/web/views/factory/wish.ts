import { useEffect } from "preact/hooks";
import type { GoodId } from "../../../model/game.js";
import { type Address, amend, href } from "../../state/address.js";
import { store, useStored } from "../../state/storage.js";
import { useViewing } from "../../state/viewing.js";

/** What the player has asked the planner for. Rates are as they were typed. */
export interface Wish {
  goals: [good: GoodId, rate: string][];
  research?: string;
  place?: string;
  imports: boolean;
  machines: string[];
  without: string[];
  module?: string;
  belt?: string;
}

export const FIRST_RATE = "60";

/** Names may hold any character, so lists of them are query strings of their own. */
const pairsIn = (text = ""): [string, string][] => [...new URLSearchParams(text)];
const namesIn = (text?: string): string[] => pairsIn(text).map(([name]) => name);
const textOf = (pairs: [string, string][]): string => `${new URLSearchParams(pairs)}`;

function wishIn({ make, research, place, imports, machines, without, module, belt }: Address): Wish {
  const goals = [...new Map(pairsIn(make))];
  return {
    goals,
    research,
    place,
    imports: imports !== "no",
    machines: namesIn(machines),
    without: namesIn(without),
    module,
    belt,
  };
}

function addressOf({ goals, imports, machines, without, research, place, module, belt }: Wish): Address {
  const listed = (names: string[]): string => textOf(names.map((name) => [name, ""]));
  const lists = { make: textOf(goals), machines: listed(machines), without: listed(without) };
  return { ...lists, imports: imports ? undefined : "no", research, place, module, belt };
}

export function factoryHref(good: GoodId, place?: string): string {
  return href({ view: "factory", make: textOf([[good, FIRST_RATE]]), place });
}

/** It lies in the address, so that a plan can be bookmarked. The bare tab opens the seed's last one. */
export function useWish(): [Wish, (changes: Partial<Wish>) => void] {
  const { atlas, address } = useViewing();
  const key = `${atlas.seed.name}/factory`;
  const last = useStored(key);
  const remembered: Address = Object.fromEntries(pairsIn(typeof last === "string" ? last : ""));
  const wish = wishIn(address.make ? address : remembered);
  const remember = (next: Wish): void =>
    store(key, textOf(Object.entries(addressOf(next)).filter(([, value]) => value)));
  useEffect(() => {
    if (address.make) remember(wish);
  }, [address.make]);
  function change(changes: Partial<Wish>): void {
    remember({ ...wish, ...changes });
    amend(addressOf({ ...wish, ...changes }));
  }
  return [wish, change];
}
