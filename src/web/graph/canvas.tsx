import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Working } from "../ui/blocks.js";
import { IconButton } from "../ui/controls.js";
import { moveByArrow, placeTabStop } from "./keys.js";
import type { Layout, Point } from "./layout.js";

interface CanvasProps {
  label: string;
  layout: Layout;
  /** The box to bring into view. */
  focus?: string;
  /** A newer layout is on its way. */
  isBusy?: boolean;
  children: ComponentChildren;
}

const [LEAST_ZOOM, LEAST_LEGIBLE_ZOOM, MOST_ZOOM, ZOOM_STEP] = [0.08, 0.8, 1.6, 1.25];
/** Below this no word can be read, and boxes are drawn solid so that they still show. */
const FAR_ZOOM = 0.2;
const DRAG_START_PX = 4;

/** A picture in a box that scrolls, so that touch and the wheel move it as they do a page. */
export function Canvas({ label, layout, focus, isBusy, children }: CanvasProps): JSX.Element {
  const viewport = useRef<HTMLElement>(null);
  const [view, setView] = useState<{ zoom: number; anchor?: Anchor }>({ zoom: 1 });
  const [firstZoom, setFirstZoom] = useState(1);
  const { zoom } = view;
  const element = (): HTMLElement => viewport.current as HTMLElement;
  const middle = (): Point => ({ x: element().clientWidth / 2, y: element().clientHeight / 2 });
  // What leads to a box lies to its left.
  const spot = (): Point => ({ ...middle(), x: 0.75 * element().clientWidth });
  const fitting = (): number =>
    Math.min(1, element().clientWidth / layout.width, element().clientHeight / layout.height);

  function zoomTo(wanted: number, screen = middle()): void {
    const picture = { x: (element().scrollLeft + screen.x) / zoom, y: (element().scrollTop + screen.y) / zoom };
    const least = Math.min(LEAST_ZOOM, fitting());
    setView({ zoom: Math.max(least, Math.min(MOST_ZOOM, wanted)), anchor: { picture, screen } });
  }

  function onWheel(event: WheelEvent): void {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const { left, top } = element().getBoundingClientRect();
    const factor = 1 - Math.max(-25, Math.min(25, event.deltaY)) / 125;
    zoomTo(zoom * factor, { x: event.clientX - left, y: event.clientY - top });
  }

  const target = focus === undefined ? undefined : layout.nodes.get(focus);
  useLayoutEffect(() => {
    const [first] = layout.nodes.values();
    const anchor = { picture: target ?? first ?? { x: 0, y: 0 }, screen: spot() };
    const legible = Math.max(LEAST_LEGIBLE_ZOOM, Math.min(1, element().clientWidth / layout.width));
    setFirstZoom(legible);
    setView({ zoom: legible, anchor });
  }, [layout]);
  useLayoutEffect(() => {
    if (target && !isInView(element(), target, zoom))
      scrollToAnchor(element(), { picture: target, screen: spot() }, zoom);
  }, [focus]);
  useLayoutEffect(() => {
    if (view.anchor) scrollToAnchor(element(), view.anchor, zoom);
  }, [view]);
  useLayoutEffect(() => placeTabStop(element()), [layout, focus]);

  const { width, height } = layout;
  const sized = (by: number): Record<string, string> => ({
    width: `${Math.floor(width * by)}px`,
    height: `${Math.floor(height * by)}px`,
  });
  return (
    <div class="canvas" style={{ "--natural-height": `${height * firstZoom}px` }}>
      <section
        ref={viewport}
        class="viewport"
        aria-label={label}
        onWheel={onWheel}
        onPointerDown={drag}
        onKeyDown={moveByArrow}
        onFocusIn={() => placeTabStop(element())}
      >
        <div class="extent" style={sized(zoom)}>
          <div class={zoom < FAR_ZOOM ? "picture far" : "picture"} style={{ ...sized(1), scale: String(zoom) }}>
            {children}
          </div>
        </div>
      </section>
      {isBusy && <Working>Drawing…</Working>}
      <div class="zoom row">
        <IconButton icon="minus" label="Zoom out" onClick={() => zoomTo(zoom / ZOOM_STEP)} />
        <IconButton icon="plus" label="Zoom in" onClick={() => zoomTo(zoom * ZOOM_STEP)} />
        <IconButton icon="fit" label="Show it all" onClick={() => zoomTo(fitting())} />
      </div>
    </div>
  );
}

/** A point of the picture, and where in the viewport it should lie. */
interface Anchor {
  picture: Point;
  screen: Point;
}

function scrollToAnchor(viewport: HTMLElement, { picture, screen }: Anchor, zoom: number): void {
  viewport.scrollTo(picture.x * zoom - screen.x, picture.y * zoom - screen.y);
}

function isInView(viewport: HTMLElement, point: Point, zoom: number): boolean {
  const { scrollLeft, scrollTop, clientWidth, clientHeight } = viewport;
  const [x, y] = [point.x * zoom - scrollLeft, point.y * zoom - scrollTop];
  return x > 0 && x < clientWidth && y > 0 && y < clientHeight;
}

/** A mouse pans by dragging. The pointer is captured only once it moves, so that a click still reaches its link. */
function drag(down: PointerEvent): void {
  const viewport = down.currentTarget as HTMLElement;
  if (down.pointerType !== "mouse" || down.button !== 0) return;
  const { scrollLeft, scrollTop } = viewport;
  const move = ({ clientX, clientY, pointerId }: PointerEvent): void => {
    const [dx, dy] = [clientX - down.clientX, clientY - down.clientY];
    if (Math.abs(dx) + Math.abs(dy) > DRAG_START_PX) viewport.setPointerCapture(pointerId);
    viewport.scrollTo(scrollLeft - dx, scrollTop - dy);
  };
  viewport.addEventListener("pointermove", move);
  addEventListener("pointerup", () => viewport.removeEventListener("pointermove", move), { once: true });
}
