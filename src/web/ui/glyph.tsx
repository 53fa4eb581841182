import type { JSX } from "preact";
import type { GoodId } from "../../model/game.js";
import type { Tier } from "../atlas/tiers.js";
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

export function GoodGlyph({ good }: { good: GoodId }): JSX.Element {
  const { game, packs } = useViewing().atlas;
  const fluid = game.goods.get(good)?.fluid;
  return <Glyph name={good} drawn={packs.has(good) ? "science" : fluid && "fluid"} round={fluid} />;
}

export function TierGlyph({ tier }: { tier: Tier }): JSX.Element {
  return <Glyph name={tier.title} drawn={tier.index === 0 ? "tool" : "science"} tint={tierTint(tier)} />;
}

export function TechnologyGlyph({ name }: { name: string }): JSX.Element {
  const tier = useViewing().atlas.tiers.ofTechnology.get(name);
  return <Glyph name={name} tint={tier ? tierTint(tier) : NEUTRAL} />;
}

export function UnknownGlyph(): JSX.Element {
  return <Glyph name="?" tint={NEUTRAL} />;
}
