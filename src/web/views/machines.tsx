import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Machine } from "../../model/game.js";
import { tierOfGood } from "../catalog/catalog.js";
import { useViewing } from "../state/viewing.js";
import { Button } from "../ui/controls.js";
import { goodHref } from "../ui/links.js";

const MOST_NAMED = 4;

/** "By hand, Assembling machine 1, 2, 3, Foundry": the earliest first, each a link to the item that builds it. */
export function Machines({ machines, byHand }: { machines: Machine[]; byHand?: boolean }): JSX.Element {
  const viewing = useViewing();
  const { sight } = viewing;
  const itemOf = ({ builtFrom }: Machine): string | undefined => builtFrom.find(({ item }) => sight.good(item))?.item;
  const tierOf = (machine: Machine): number => {
    const item = itemOf(machine);
    return item === undefined ? Infinity : tierOfGood(viewing, item).index;
  };
  const seen = machines.filter(({ name }) => sight.machine(name)).sort((a, b) => tierOf(a) - tierOf(b) || 0);
  const [isWhole, setWhole] = useState(false);
  const named = isWhole ? seen : seen.slice(0, MOST_NAMED);
  const titles = named.map(({ name }) => viewing.titles.machine(name));
  const kindOf = (title = ""): string => title.replace(/ \d+$/, " ");
  const none = machines.length > 0 ? "Its machine is not researched yet" : "No machine makes it";
  return (
    <span class="fine">
      {byHand ? "By hand" : seen.length === 0 && none}
      {named.map((machine, index) => {
        const [item, title] = [itemOf(machine), titles[index]];
        const short = kindOf(title) === kindOf(titles[index - 1]) ? title.slice(kindOf(title).length) || title : title;
        return (
          <span key={machine.name}>
            {(byHand || index > 0) && ", "}
            <a href={item === undefined ? undefined : goodHref(item)} title={title}>
              {short}
            </a>
          </span>
        );
      })}{" "}
      {seen.length > named.length && (
        <Button look="plain" onClick={() => setWhole(true)}>
          and {seen.length - named.length} more
        </Button>
      )}
    </span>
  );
}
