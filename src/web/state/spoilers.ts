import { useLayoutEffect } from "preact/hooks";
import { type Address, amend } from "./address.js";
import { store, useStored } from "./storage.js";

const LAST_CHOICE = "hide-spoilers";
const HIDDEN = "hidden";

/** The part of an address that says whether it opens with spoilers hidden. */
export function spoilersIn(hidden: boolean): Address {
  return { spoilers: hidden ? HIDDEN : undefined };
}

/** A report's page, marked to open with spoilers hidden. */
export function withSpoilersHidden(report: Uint8Array): Uint8Array {
  const html = new TextDecoder().decode(report);
  return new TextEncoder().encode(html.replace("<html ", `<html data-spoilers="${HIDDEN}" `));
}

/** The switch as it was last left, which is how a seed opens for the first time. */
export function useSpoilerDefault(): [boolean, (hidden: boolean) => void] {
  return [useStored(LAST_CHOICE) === true, (hidden) => store(LAST_CHOICE, hidden)];
}

/** One seed's switch. An address can turn it on, and only the player turns it off. */
export function useSpoilerSwitch(seedName: string, address: Address): [boolean, (hidden: boolean) => void] {
  const isMarked = document.documentElement.dataset.spoilers === HIDDEN;
  // A marked report does not follow what was chosen in an unmarked copy.
  const key = `${seedName}/hide-spoilers${isMarked ? "/marked" : ""}`;
  const [lastChoice, setLastChoice] = useSpoilerDefault();
  const choice = useStored(key);
  const isAsked = address.spoilers === HIDDEN;
  const hidden = isAsked || (typeof choice === "boolean" ? choice : isMarked || lastChoice);
  // Once a seed has opened hidden, showing another seed's spoilers must not show its own.
  useLayoutEffect(() => {
    if (hidden && choice !== true) store(key, true);
  }, [hidden, isAsked, key]);
  // On the web page the address bar is a link to pass on, so it says so too.
  useLayoutEffect(() => {
    if (hidden && !isAsked && address.code) amend(spoilersIn(true));
  }, [hidden, address]);

  function hide(wanted: boolean): void {
    store(key, wanted);
    setLastChoice(wanted);
    if (!wanted) amend(spoilersIn(false));
  }
  return [hidden, hide];
}
