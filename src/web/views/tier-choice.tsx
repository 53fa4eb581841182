import type { JSX } from "preact";
import type { Tier } from "../atlas/tiers.js";
import { amend } from "../state/address.js";
import { useViewing } from "../state/viewing.js";
import { Choice } from "../ui/controls.js";
import { tierTint, tintStyle } from "../ui/tints.js";

/** The tiers that may be named, and the one among them that the address asks for. */
export function useTiers(): { tiers: Tier[]; chosen?: Tier } {
  const { atlas, sight, address } = useViewing();
  const tiers = atlas.tiers.all.filter(
    ({ index, technologies }) => index === 0 || technologies.some(({ name }) => sight.technology(name)),
  );
  return { tiers, chosen: tiers.find(({ index }) => String(index) === address.tier) };
}

export function TierChoice(): JSX.Element | null {
  const { tiers, chosen } = useTiers();
  if (tiers.length < 2) return null;
  const options = tiers.map((tier) => {
    const content = (
      <>
        <span class="dot tinted" style={tintStyle(tierTint(tier))} />
        {tier.title}
      </>
    );
    return [String(tier.index), content] as const;
  });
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
