import { useLayoutEffect } from "preact/hooks";
import type { GoodId } from "../../../model/game.js";
import { type Address, amend, href } from "../../state/address.js";
import { listIn, store, useStored } from "../../state/storage.js";
import { useViewing } from "../../state/viewing.js";

type NamedValue = [name: string, value: string];

/** What the player has asked the planner for, whether it is in sight or not. Rates are as they were typed. */
export interface FactoryForm {
  goals: NamedValue[];
  /** Goals, each with the place to make it. */
  madeAt: NamedValue[];
  research?: string;
  place?: string;
  /** `no`, or `plan` for their suppliers too. */
  imports?: string;
  bring: GoodId[];
  /** `grid` takes it from outside the plan. */
  power?: string;
  fuel?: string;
  /** For every step that they can run. */
  machines: string[];
  /** Steps, each with its own machine. */
  machineFor: NamedValue[];
  without: string[];
  module?: string;
  belt?: string;
}

export const FIRST_RATE = "60";
const MOST_EARLIER = 5;

/** Names may hold any character, so lists of them are query strings of their own. */
const pairsIn = (text = ""): NamedValue[] => [...new Map(new URLSearchParams(text))];
const namesIn = (text?: string): string[] => pairsIn(text).map(([name]) => name);
const textOf = (pairs: NamedValue[]): string => `${new URLSearchParams(pairs)}`;

function formIn(address: Address): FactoryForm {
  const { make, at, research, place, imports, bring, power, fuel, machines, use, without, module, belt } = address;
  return {
    ...{ goals: pairsIn(make), madeAt: pairsIn(at), machineFor: pairsIn(use) },
    ...{ bring: namesIn(bring), machines: namesIn(machines), without: namesIn(without) },
    ...{ research, place, imports, power, fuel, module, belt },
  };
}

function addressOf({ goals, madeAt, machineFor, bring, machines, without, ...terms }: FactoryForm): Address {
  const listed = (names: string[]): string => textOf(names.map((name) => [name, ""]));
  return {
    ...{ make: textOf(goals), at: textOf(madeAt), use: textOf(machineFor) },
    ...{ bring: listed(bring), machines: listed(machines), without: listed(without) },
    ...terms,
  };
}

const packed = (form: FactoryForm): string => textOf(Object.entries(addressOf(form)).filter(([, value]) => value));
const unpacked = (stored: unknown): FactoryForm =>
  formIn(Object.fromEntries(pairsIn(typeof stored === "string" ? stored : "")));

/** The pairs with one name's value set, or with no value, taken out. */
export function withPair(pairs: NamedValue[], name: string, value?: string): NamedValue[] {
  const next = new Map(pairs);
  if (value === undefined) next.delete(name);
  else next.set(name, value);
  return [...next];
}

export function factoryHref(good: GoodId, place?: string): string {
  return href({ view: "factory", make: textOf([[good, FIRST_RATE]]), place });
}

export function formAddress(form: FactoryForm): Address {
  return { view: "factory", ...addressOf(form) };
}

/**
 * A plan lies in the address, so that Back and bookmarks keep it. The bare tab opens the seed's last one. A plan that
 * another takes the place of stays among the `earlier` ones.
 */
export function useFactoryForm(): {
  form: FactoryForm;
  earlier: FactoryForm[];
  onChange(changes: Partial<FactoryForm>): void;
} {
  const { seed, address } = useViewing();
  const [key, earlierKey] = [`${seed.name}/factory`, `${seed.name}/earlier-factories`];
  const last = unpacked(useStored(key));
  const earlier = listIn(useStored(earlierKey)).map(unpacked);
  const form = address.make ? formIn(address) : last;
  useLayoutEffect(() => {
    if (!address.make) {
      if (form.goals.length > 0) amend(addressOf(form));
    } else if (packed(form) !== packed(last)) {
      const others = [last, ...earlier].filter(({ goals }) => goals.length > 0).map(packed);
      store(earlierKey, [...new Set(others)].filter((other) => other !== packed(form)).slice(0, MOST_EARLIER));
      store(key, packed(form));
    }
  }, [address]);
  function onChange(changes: Partial<FactoryForm>): void {
    store(key, packed({ ...form, ...changes }));
    amend(addressOf({ ...form, ...changes }));
  }
  return { form, onChange, earlier };
}
