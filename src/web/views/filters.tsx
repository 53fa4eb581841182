/** The tier and the place that a view is narrowed to. Both lie in the address. */
import type { JSX } from "preact";
import type { Tier } from "../catalog/tiers.js";
import { amend } from "../state/address.js";
import { useViewing, type Viewing } from "../state/viewing.js";
import { Choice, Select, type SelectOption } from "../ui/controls.js";
import { Dot } from "../ui/glyph.js";
import { tierTint } from "../ui/tints.js";

/** The tiers that may be named, and the one among them that the address asks for. */
export function tiersInSight({ tiers, sight, address }: Viewing): { named: Tier[]; chosen?: Tier } {
  const named = tiers.all.filter(
    ({ index, technologies }) => index === 0 || technologies.some(({ name }) => sight.technology(name)),
  );
  return { named, chosen: named.find(({ index }) => String(index) === address.tier) };
}

export function TierChoice(): JSX.Element | null {
  const { named, chosen } = tiersInSight(useViewing());
  if (named.length < 2) return null;
  const options = named.map(
    (tier) => [String(tier.index), tier.title, <Dot key="dot" tint={tierTint(tier)} />] as const,
  );
  return (
    <Choice
      label="Science tier"
      look="pills"
      options={[["", "All tiers"], ...options]}
      value={String(chosen?.index ?? "")}
      onChange={(tier) => amend({ tier, page: undefined })}
    />
  );
}

/** Before a place's name in the address: by any means, or only what it makes with no imports. */
const [ANY, LOCAL] = ["at:", "local:"];

/** The place that the address asks for, if it may be named. */
export function usePlace(): { place?: string; imports: boolean } {
  const { game, sight, address } = useViewing();
  const { place = "" } = address;
  const name = place.slice(place.indexOf(":") + 1);
  return { place: game.places.has(name) && sight.place(name) ? name : undefined, imports: !place.startsWith(LOCAL) };
}

/** `plain` offers the places alone, where imports are no choice. */
export function PlaceChoice({ plain }: { plain?: boolean }): JSX.Element | null {
  const { game, titles, sight } = useViewing();
  const { place, imports } = usePlace();
  const places = [...game.places.keys()].filter(sight.place);
  if (places.length < 2) return null;
  const options = places.flatMap((name): SelectOption[] => {
    const any = [ANY + name, titles.place(name)] as const;
    return plain ? [any] : [any, [LOCAL + name, `${titles.place(name)}, no imports`]];
  });
  return (
    <Select
      label="Planet"
      options={[["", "Anywhere"], ...options]}
      value={place && (imports || plain ? ANY : LOCAL) + place}
      onChange={(place) => amend({ place, page: undefined })}
    />
  );
}
