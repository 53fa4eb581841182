import type { JSX } from "preact";
import { placeTitle } from "../atlas/words.js";
import { amend } from "../state/address.js";
import { useViewing } from "../state/viewing.js";
import { type Reply, useReply } from "../study/client.js";
import type { PlaceRecipes } from "../study/questions.js";

/** Before a place's name in the address: by any means, or only what it makes with no imports. */
const [ANY, LOCAL] = ["at:", "local:"];

export interface ChosenPlace {
  name: string;
  imports: boolean;
}

/** The place that the address asks for, if it may be named. */
export function usePlace(): ChosenPlace | undefined {
  const { atlas, sight, address } = useViewing();
  const { place = "" } = address;
  const name = place.slice(place.indexOf(":") + 1);
  return atlas.game.places.has(name) && sight.place(name) ? { name, imports: !place.startsWith(LOCAL) } : undefined;
}

/** What can be made at the chosen place, once that is known. */
export function usePlaceRecipes(): Reply<PlaceRecipes> | undefined {
  return useReply(useViewing().study, "place", usePlace()?.name);
}

/** `plain` offers the places alone, where imports are no choice. */
export function PlaceChoice({ plain }: { plain?: boolean }): JSX.Element | null {
  const { atlas, sight } = useViewing();
  const chosen = usePlace();
  const places = [...atlas.game.places.keys()].filter(sight.place);
  if (places.length < 2) return null;
  const options = (prefix: string, suffix: string): JSX.Element[] =>
    places.map((name) => (
      <option key={name} value={prefix + name}>
        {placeTitle(atlas.game, name) + suffix}
      </option>
    ));
  return (
    <select
      aria-label="Planet"
      value={chosen ? (chosen.imports || plain ? ANY : LOCAL) + chosen.name : ""}
      onChange={(event) => amend({ place: event.currentTarget.value, page: undefined })}
    >
      <option value="">Anywhere</option>
      {plain ? (
        options(ANY, "")
      ) : (
        <>
          <optgroup label="Made from what is there">{options(LOCAL, ", no imports")}</optgroup>
          <optgroup label="Made there by any means">{options(ANY, "")}</optgroup>
        </>
      )}
    </select>
  );
}

/** What a recipe lacks at the chosen place. */
export function PlaceNote({ recipe }: { recipe: string }): JSX.Element | null {
  const { game } = useViewing().atlas;
  const [place, there] = [usePlace(), usePlaceRecipes()?.answer];
  if (!place || !there || there.unaided.has(recipe)) return null;
  const lack = there.local.has(recipe) ? "Needs a machine or a first batch brought to" : "Needs imports on";
  return (
    <p class="reason brought">
      {there.any.has(recipe) ? lack : "Cannot be made on"} {placeTitle(game, place.name)}.
    </p>
  );
}
