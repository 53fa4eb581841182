import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Atlas } from "../atlas/atlas.js";
import type { Study } from "../study/client.js";
import type { Address } from "./address.js";
import type { Research } from "./research.js";

/** What every view of a seed draws on. */
export interface Viewing extends Research {
  atlas: Atlas;
  study: Study;
  address: Address;
}

export const ViewingContext = createContext<Viewing | undefined>(undefined);

export function useViewing(): Viewing {
  return useContext(ViewingContext) as Viewing;
}
