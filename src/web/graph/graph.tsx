import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { useReply } from "../state/viewing.js";
import { Problems, Working } from "../ui/blocks.js";
import { Canvas } from "./canvas.js";
import type { Layout, Link, Point, Size } from "./layout.js";

const ONE_LINE = 14;

export interface Box {
  id: string;
  title: string;
  glyph: JSX.Element;
  /** Under the title, and after it. */
  detail?: ComponentChildren;
  badge?: ComponentChildren;
  class: string;
  href?: string;
  tooltip?: string;
}

export interface Wire extends Link {
  class: string;
  style?: Record<string, string>;
}

interface GraphProps {
  label: string;
  size: Size;
  boxes: Box[];
  wires: Wire[];
  /** The box to bring into view. */
  focus?: string;
  /** Hears which box has the pointer or the keyboard. */
  onPoint?(id?: string): void;
}

/** Boxes and the wires between them, which a worker lays out. */
export function Graph({ label, size, boxes, wires, focus, onPoint }: GraphProps): JSX.Element {
  const links = wires.map(({ from, to, label }) => ({ from, to, label }));
  const reply = useReply("layout", { ids: boxes.map(({ id }) => id), links, box: size });
  // Until the next layout is known, the boxes that remain stay where they were, so that the picture does not flash.
  const last = useRef<Layout>(undefined);
  const layout = reply?.answer ?? last.current;
  last.current = layout;
  if (reply?.problems) return <Problems problems={reply.problems} />;
  if (!layout) return <Drawing />;
  const keyOf = ({ from, to, label }: Link): string => JSON.stringify([from, to, label]);
  const looks = new Map(wires.map((wire) => [keyOf(wire), { class: wire.class, style: wire.style }]));
  const drawn = layout.wires.filter((wire) => looks.has(keyOf(wire)));
  const labelled = drawn.filter(({ label }) => label);
  const placed = boxes.filter(({ id }) => layout.nodes.has(id));
  return (
    <Canvas label={label} layout={layout} focus={focus} isBusy={!reply}>
      <svg class="wires" width={layout.width} height={layout.height} aria-hidden="true">
        {drawn.map((wire, index) => (
          <path key={index} d={wire.path} {...looks.get(keyOf(wire))} />
        ))}
        {labelled.map(({ x, y, label }, index) => (
          <text key={index} x={x} y={y}>
            {label}
          </text>
        ))}
      </svg>
      {placed.map((box) => (
        <a
          key={box.id}
          class={`node line ${box.class}`}
          style={styleAt(layout.nodes.get(box.id) as Point, size)}
          href={box.href}
          title={box.tooltip}
          draggable={false}
          onPointerEnter={() => onPoint?.(box.id)}
          onPointerLeave={() => onPoint?.()}
          onFocus={() => onPoint?.(box.id)}
          onBlur={() => onPoint?.()}
        >
          {box.glyph}
          <span class="grow">
            <BoxTitle title={box.title} />
            {box.detail}
          </span>
          {box.badge}
        </a>
      ))}
    </Canvas>
  );
}

/** In the picture's place until its layout is known. */
export function Drawing(): JSX.Element {
  return (
    <div class="canvas">
      <Working>Drawing…</Working>
    </div>
  );
}

function styleAt({ x, y }: Point, { width, height }: Size): Record<string, string> {
  return { left: `${x - width / 2}px`, top: `${y - height / 2}px`, width: `${width}px`, height: `${height}px` };
}

/** A name in a box, on two lines if need be. Names of a kind differ at the end, so it is the middle that is cut. */
function BoxTitle({ title }: { title: string }): JSX.Element {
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
