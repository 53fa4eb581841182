import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Appearance } from "../model/appearance.js";
import { unpackSeed } from "../read/report-data.js";
import { openBackground } from "./background/client.js";
import { catalogOf } from "./catalog/catalog.js";
import { inert, joined, seedTitle } from "./catalog/words.js";
import { type Address, go, href } from "./state/address.js";
import { useResearch } from "./state/research.js";
import { type Viewing, ViewingContext } from "./state/viewing.js";
import { Frame, PRODUCT } from "./ui/frame.js";
import { FactoryView } from "./views/factory/factory.js";
import { tiersInSight } from "./views/filters.js";
import { GoodView } from "./views/good/good.js";
import { Overview, type OverviewProps } from "./views/overview/overview.js";
import { Recipes, SEARCH_ID } from "./views/recipes.js";
import { Playthrough } from "./views/research/playthrough.js";
import { Tree } from "./views/research/tree.js";

interface ViewerProps extends OverviewProps {
  /** As `packSeed` wrote it. */
  packed: string;
  appearance?: Appearance;
  address: Address;
  /** Of background/worker.ts, where the page does not hold it. */
  script?: string;
  /** What the web page adds to the bar, and floats over the view. */
  tools?: ComponentChildren;
  notice?: ComponentChildren;
}

interface View {
  id: string;
  title: string;
  draw: FunctionComponent<OverviewProps>;
  /** What in it the address points to, for the title of the tab. */
  detail?(viewing: Viewing): string | false | undefined;
  /** The tab that it lies under, where it has none of its own. */
  under?: string;
}

const VIEWS: View[] = [
  { id: "overview", title: "Overview", draw: Overview },
  { id: "recipes", title: "Recipes", draw: Recipes, detail: ({ address }) => address.q && inert(address.q) },
  { id: "good", title: "Goods", draw: GoodView, under: "recipes", detail: goodInView },
  { id: "factory", title: "Factory", draw: FactoryView },
  { id: "tree", title: "Tech tree", draw: Tree, detail: technologyInView },
  { id: "play", title: "Playthrough", draw: Playthrough, detail: (viewing) => tiersInSight(viewing).chosen?.title },
];

/** Every view of one seed. The report is this alone, and the web page shows it once a seed is rolled. */
export function Viewer(props: ViewerProps): JSX.Element {
  const { packed, appearance, address, script, tools, notice, ...additions } = props;
  const catalog = useMemo(() => catalogOf(unpackSeed(packed), appearance), [packed, appearance]);
  const background = useMemo(() => openBackground(packed, script), [packed]);
  const research = useResearch(catalog, address);
  useLayoutEffect(() => background.close, [background]);
  useLayoutEffect(() => {
    addEventListener("keydown", searchOnSlash);
    return () => removeEventListener("keydown", searchOnSlash);
  }, []);

  const view = VIEWS.find(({ id }) => id === address.view) ?? VIEWS[0];
  const viewing = { ...catalog, ...research, background, address };
  const title = [view.detail?.(viewing), view.title, `Seed ${seedTitle(catalog.seed.seed)}`, PRODUCT];
  return (
    <ViewingContext.Provider value={viewing}>
      <Frame
        title={joined(title, " · ")}
        place={view.id === "good" ? `good ${address.name}` : view.id}
        home={href({ view: "overview" })}
        navigation={<Tabs current={view.under ?? view.id} />}
        spoilers={[research.sight.limited, research.hideSpoilers]}
        tools={tools}
      >
        <view.draw {...additions} />
      </Frame>
      {notice}
    </ViewingContext.Provider>
  );
}

function goodInView({ game, titles, sight, address: { name = "" } }: Viewing): string | false {
  return game.goods.has(name) && sight.good(name) && titles.good(name);
}

function technologyInView({ game, titles, sight, address: { name = "" } }: Viewing): string | false {
  return game.technologies.has(name) && sight.technology(name) && titles.technology(name);
}

function Tabs({ current }: { current: string }): JSX.Element {
  return (
    <nav class="tabs" aria-label="Views">
      {VIEWS.filter(({ under }) => !under).map(({ id, title }) => (
        <a key={id} href={href({ view: id })} aria-current={id === current ? "page" : undefined}>
          {title}
        </a>
      ))}
    </nav>
  );
}

function searchOnSlash(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).matches("input:is([type=search], [type=text]), select");
  if (event.key !== "/" || event.ctrlKey || event.metaKey || isTyping) return;
  event.preventDefault();
  const field = document.getElementById(SEARCH_ID);
  if (field) field.focus();
  else go({ view: "recipes" });
}
