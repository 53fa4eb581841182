import type { JSX } from "preact";

const ONE_LINE = 14;

/** A name in a box, on two lines if need be. Names of a kind differ at the end, so it is the middle that is cut. */
export function BoxTitle({ title }: { title: string }): JSX.Element {
  if (title.length <= ONE_LINE) return <strong>{title}</strong>;
  const longerLine = (at: number): number => Math.max(at, title.length - at);
  const spaces = [...title.matchAll(/ /g)].map(({ index }) => index + 1);
  const [cut = title.length >> 1] = spaces.toReversed().sort((a, b) => longerLine(a) - longerLine(b));
  return (
    <strong class="split">
      <span>{title.slice(0, cut)}</span>
      <span>
        <bdi>{title.slice(cut)}</bdi>
      </span>
    </strong>
  );
}
