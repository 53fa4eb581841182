import type { JSX } from "preact";
import { href } from "../state/address.js";
import { Empty } from "../ui/blocks.js";
import { NOT_RESEARCHED } from "../ui/links.js";

export function MarkAdvice(): JSX.Element {
  return (
    <>
      Spoilers are hidden. <a href={href({ view: "play" })}>Mark your research</a> to see more.
    </>
  );
}

export function NotResearched(): JSX.Element {
  return (
    <Empty icon="hidden" title={NOT_RESEARCHED}>
      <MarkAdvice />
    </Empty>
  );
}
