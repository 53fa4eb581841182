import type { JSX } from "preact";
import { goodKey, type PrototypeKey } from "../../model/appearance.js";
import type { GoodId, Recipe } from "../../model/game.js";
import { productOf } from "../catalog/catalog.js";
import type { Tier } from "../catalog/tiers.js";
import { useViewing } from "../state/viewing.js";
import { pictogramFor } from "./pictograms.js";
import { NEUTRAL, type Tint, tierTint, tintOf, tintStyle, wordsOf } from "./tints.js";

interface GlyphProps {
  name: string;
  /** A word that picks the drawing, in place of the name. */
  drawn?: string;
  tint?: Tint;
  round?: boolean;
}

/** A small picture made from a name alone: a drawing where a word calls for one, or else initials. */
export function Glyph({ name, drawn, tint = tintOf(name), round }: GlyphProps): JSX.Element {
  const words = wordsOf(name);
  const path = pictogramFor(drawn ? [drawn] : words);
  const initials = words.length > 1 ? words.map((word) => [...word][0]) : [...(words[0] ?? "?")];
  return (
    <span
      class={`glyph tinted${round ? " round" : ""}`}
      style={tintStyle(tint)}
      data-initials={path ? undefined : initials.slice(0, 2).join("")}
      aria-hidden="true"
    >
      {path && (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={path} />
        </svg>
      )}
    </span>
  );
}

/** The first of the game's own icons that the player gave. */
function useIcon(...keys: PrototypeKey[]): JSX.Element | undefined {
  const { icons = {}, pictures = [] } = useViewing().appearance ?? {};
  const index = keys.map((key) => icons[key]).find((found) => found !== undefined);
  if (index === undefined) return undefined;
  return <img class="glyph own" src={`data:image/png;base64,${pictures[index]}`} alt="" draggable={false} />;
}

export function RecipeGlyph({ recipe }: { recipe: Recipe }): JSX.Element | null {
  const product = productOf(recipe);
  return useIcon(`recipe/${recipe.name}`) ?? (product === undefined ? null : <GoodGlyph good={product} />);
}

export function MachineGlyph({ name }: { name: string }): JSX.Element {
  return useIcon(`entity/${name}`, `item/${name}`) ?? <Glyph name={name} />;
}

export function GoodGlyph({ good }: { good: GoodId }): JSX.Element {
  const { game, packs } = useViewing();
  const fluid = game.goods.get(good)?.fluid;
  return (
    useIcon(goodKey(game, good)) ?? (
      <Glyph name={good} drawn={packs.has(good) ? "science" : fluid && "fluid"} round={fluid} />
    )
  );
}

export function TierGlyph({ tier }: { tier: Tier }): JSX.Element {
  const icon = useIcon(...(tier.pack === undefined ? [] : [`item/${tier.pack}` as const]));
  return icon ?? <Glyph name={tier.title} drawn={tier.index === 0 ? "tool" : "science"} tint={tierTint(tier)} />;
}

export function TechnologyGlyph({ name }: { name: string }): JSX.Element {
  const tier = useViewing().tiers.ofTechnology.get(name);
  return useIcon(`technology/${name}`) ?? <Glyph name={name} tint={tier ? tierTint(tier) : NEUTRAL} />;
}

export function UnknownGlyph(): JSX.Element {
  return <Glyph name="?" tint={NEUTRAL} />;
}

export function Dot({ tint, title }: { tint: Tint; title?: string }): JSX.Element {
  return <span class="dot tinted" style={tintStyle(tint)} title={title} />;
}

/** A bar that is filled to a share, from 0 to 1. */
export function Track({ tint, share }: { tint: Tint; share: number }): JSX.Element {
  return <span class="track tinted" style={{ ...tintStyle(tint), "--share": `${100 * Math.min(1, share)}%` }} />;
}
