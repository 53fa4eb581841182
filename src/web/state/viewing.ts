import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { Answer, Background, Query, Reply, Topic } from "../background/client.js";
import type { Catalog } from "../catalog/catalog.js";
import type { Address } from "./address.js";
import type { PlayerProgress } from "./research.js";

/** What every view of a seed draws on. */
export interface Viewing extends Catalog, PlayerProgress {
  background: Background;
  address: Address;
}

export const ViewingContext = createContext<Viewing | undefined>(undefined);

export function useViewing(): Viewing {
  return useContext(ViewingContext) as Viewing;
}

/** A worker's reply, once there is one. With no query, nothing is asked. */
export function useReply<T extends Topic>(topic: T, query?: Query<T>): Reply<Answer<T>> | undefined {
  const queue = useViewing().background.queueFor(topic);
  const key = JSON.stringify([topic, query]);
  const [latest, setLatest] = useState<{ key: string; reply: Reply }>();
  const reply = latest?.key === key ? latest.reply : queue.replies.get(key);
  useEffect(() => {
    if (query === undefined || reply) return undefined;
    return queue.ask({ key, message: { topic, query }, deliver: (reply) => setLatest({ key, reply }) });
  }, [queue, key]);
  return reply as Reply<Answer<T>> | undefined;
}
