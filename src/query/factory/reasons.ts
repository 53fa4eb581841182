import type { GoodId } from "../../model/game.js";

/** Why no factory meets a request. */
export type Reason =
  | { kind: "without"; recipes: string[] }
  | { kind: "module"; good: GoodId }
  | { kind: "research"; good: GoodId; technologies: string[] }
  /** It can be made `elsewhere`, or at the same place with imports. */
  | { kind: "place"; good: GoodId; place?: string; isLocal: boolean; elsewhere: string; takesImports: boolean }
  | { kind: "endless"; good: GoodId }
  | { kind: "together" };

/** The terminal calls things by the names that are typed there, and the page by their titles. */
type Namer = (kind: "good" | "recipe" | "technology" | "place", name: string) => string;

export function describeReason(reason: Reason, nameOf: Namer): { code: string; message: string; hint?: string } {
  const listed = (kind: "recipe" | "technology", names: string[]): string =>
    names.map((name) => nameOf(kind, name)).join(" and ");
  const good = "good" in reason ? nameOf("good", reason.good) : "";
  switch (reason.kind) {
    case "without":
      return { code: "no-factory", message: `this cannot be made without ${listed("recipe", reason.recipes)}` };
    case "module":
      return { code: "not-researched", message: `${good} cannot be had with this research` };
    case "research": {
      const hint = `Research ${listed("technology", reason.technologies)}.`;
      return { code: "not-researched", message: `${good} cannot be made with this research`, hint };
    }
    case "place": {
      const { place, isLocal, elsewhere, takesImports } = reason;
      const where = `${place === undefined ? "" : ` on ${nameOf("place", place)}`}${isLocal ? " without imports" : ""}`;
      const hint = `It can be on ${nameOf("place", elsewhere)}${takesImports ? " with imports" : ""}.`;
      return { code: "no-factory", message: `${good} cannot be made${where}`, hint };
    }
    case "endless":
      return { code: "no-factory", message: `${good} cannot be made without end` };
    case "together":
      return { code: "no-factory", message: "these cannot be made and shipped together", hint: "Plan them apart." };
  }
}
