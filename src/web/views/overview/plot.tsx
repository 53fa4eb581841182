import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GoodId } from "../../../model/game.js";
import type { BeforeAndAfter } from "../../../model/roll.js";
import { tierOfGood } from "../../catalog/catalog.js";
import { change, counted, figure } from "../../catalog/words.js";
import type { Point } from "../../graph/layout.js";
import { amend, go, outlook } from "../../state/address.js";
import { useViewing } from "../../state/viewing.js";
import { Section } from "../../ui/blocks.js";
import { Choice } from "../../ui/controls.js";
import { GoodLink } from "../../ui/links.js";
import { Pairs } from "../../ui/lists.js";
import { tierTint, tintStyle } from "../../ui/tints.js";

export const MOMENTS = [
  ["unlocked", "At unlock"],
  ["final", "At the end"],
] as const;

/** The end of the game is a spoiler. */
export function useMoment(): "unlocked" | "final" {
  const { address, sight } = useViewing();
  return address.when === "final" && !sight.limited ? "final" : "unlocked";
}

interface Move extends BeforeAndAfter {
  good: GoodId;
}

type PlacedMove = Move & Point;

const HEIGHT = 280;
const PAD = { left: 48, right: 20, top: 10, bottom: 40 };
const BAND = [0.8, 1.25];
/** Those that the axis reaches are marked, unless they would crowd the middle line. */
const RATIOS = [0.1, 0.25, 0.5, 0.67, 0.8, 0.9, 0.95, 1.05, 1.1, 1.25, 1.5, 2, 4, 10];
const REACH_PX = 14;

export function CostPlot(): JSX.Element {
  const { seed, makers, sight, address } = useViewing();
  const moment = useMoment();
  const measure = address.when === "complexity" ? "complexity" : moment;
  const measures = [...MOMENTS.slice(0, sight.limited ? 1 : 2), ["complexity", "Complexity"] as const];
  const moves = useMemo(() => {
    const isMade = (good: GoodId): boolean => makers.get(good)?.some(({ name }) => sight.recipe(name)) ?? false;
    const all = seed.costs.filter(({ good }) => isMade(good)).map((cost) => ({ good: cost.good, ...cost[measure] }));
    return all.filter(({ before, after }) => before > 0 && after > 0).sort((a, b) => ratioOf(a) - ratioOf(b));
  }, [seed, sight, measure]);
  const linkTo = ({ good, before, after }: Move): JSX.Element => <GoodLink good={good} note={change(before, after)} />;
  return (
    <Section
      boxed
      title={measure === "complexity" ? "How complexity moved" : "How costs moved"}
      note={`${counted(moves.length, "good")}, coloured by tier.`}
      tools={<Choice label="Measure" options={measures} value={measure} onChange={(when) => amend({ when })} />}
    >
      {moves.length > 0 && <Scatter moves={moves} isCost={measure !== "complexity"} />}
      {moves.length > 1 && (
        <Pairs
          look="extremes row labelled"
          pairs={[
            ["Lowest", linkTo(moves[0])],
            ["Highest", linkTo(moves[moves.length - 1])],
          ]}
        />
      )}
    </Section>
  );
}

function ratioOf({ before, after }: BeforeAndAfter): number {
  return after / before;
}

/** Both axes are logarithmic, so that half and double lie equally far from the line. */
function scalesOf(moves: Move[], width: number): Scales {
  const powers = moves.map(({ before }) => Math.log10(before));
  const low = Math.floor(powers.reduce((a, b) => Math.min(a, b)));
  const high = Math.max(low + 1, Math.ceil(powers.reduce((a, b) => Math.max(a, b))));
  const furthest = Math.max(1 / ratioOf(moves[0]), ratioOf(moves[moves.length - 1]));
  const span = 1.1 * Math.log(Math.min(10, Math.max(1.11, furthest)));
  const [across, down] = [width - PAD.left - PAD.right, HEIGHT - PAD.top - PAD.bottom];
  const stride = Math.ceil((high - low) / (across / 64));
  const marks = RATIOS.filter((ratio) => Math.abs(Math.log(ratio)) <= span && Math.abs(Math.log(ratio)) > span / 3);
  return {
    x: (cost) => PAD.left + (across * (Math.log10(cost) - low)) / (high - low),
    y: (ratio) => PAD.top + (down / 2) * (1 - Math.max(-1, Math.min(1, Math.log(ratio) / span))),
    costs: Array.from({ length: Math.floor((high - low) / stride) + 1 }, (_, step) => 10 ** (low + stride * step)),
    ratios: [1, ...marks],
  };
}

interface Scales {
  x(cost: number): number;
  y(ratio: number): number;
  /** Where the axes are marked. */
  costs: number[];
  ratios: number[];
}

function Scatter({ moves, isCost }: { moves: Move[]; isCost: boolean }): JSX.Element {
  const viewing = useViewing();
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(480);
  const [near, setNear] = useState<PlacedMove>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(Math.max(200, contentRect.width)));
    observer.observe(frame.current as Element);
    return () => observer.disconnect();
  }, []);

  // Kept between pointer moves: a large pack has thousands of dots.
  const { dots, picture } = useMemo(() => {
    const scales = scalesOf(moves, width);
    const dots = moves.map((move) => ({ ...move, x: scales.x(move.before), y: scales.y(ratioOf(move)) }));
    const caption = isCost ? "Original cost, where an ore is 1" : "Original complexity, at unlock";
    const radius = dots.length > 600 ? 2 : 3.5;
    const circles = dots.map(({ good, x, y }) => (
      <circle
        key={good}
        class="tinted"
        style={tintStyle(tierTint(tierOfGood(viewing, good)))}
        cx={x}
        cy={y}
        r={radius}
      />
    ));
    return {
      dots,
      picture: [<Axes key="axes" scales={scales} width={width} caption={caption} />, <g key="dots">{circles}</g>],
    };
  }, [moves, width]);

  function point({ clientX, clientY }: PointerEvent): PlacedMove | undefined {
    const { left, top } = (frame.current as Element).getBoundingClientRect();
    const distance = ({ x, y }: PlacedMove): number => Math.hypot(x + left - clientX, y + top - clientY);
    const nearest = dots.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    return distance(nearest) <= REACH_PX ? nearest : undefined;
  }

  /** A mouse has shown the name already; a finger's first tap does that. */
  function open(event: PointerEvent): void {
    const dot = point(event);
    if (dot && dot === near && event.button === 0) go({ view: "good", name: dot.good, ...outlook() });
    else setNear(dot);
  }

  return (
    <div
      ref={frame}
      class={near ? "plot pointing" : "plot"}
      onPointerMove={(event) => event.pointerType === "mouse" && setNear(point(event))}
      onPointerLeave={(event) => event.pointerType === "mouse" && setNear(undefined)}
      onPointerUp={open}
    >
      <svg
        width={width}
        height={HEIGHT}
        role="img"
        aria-label={`Each good's new ${isCost ? "cost" : "complexity"} as a multiple of its original`}
      >
        {picture}
        {near && <circle class="ring" cx={near.x} cy={near.y} r={7} />}
      </svg>
      {near && dots.includes(near) && (
        <div class="tip" style={{ left: `${near.x}px`, top: `${near.y}px`, "--shift": `${(-100 * near.x) / width}%` }}>
          <b>{viewing.titles.good(near.good)}</b> {figure(near.before)} → {figure(near.after)}
        </div>
      )}
    </div>
  );
}

function Axes({ scales, width, caption }: { scales: Scales; width: number; caption: string }): JSX.Element {
  const { x, y, costs, ratios } = scales;
  const right = width - PAD.right;
  return (
    <g class="axes">
      <rect x={PAD.left} y={y(BAND[1])} width={right - PAD.left} height={y(BAND[0]) - y(BAND[1])} />
      {ratios.map((ratio) => (
        <g key={ratio}>
          <line class={ratio === 1 ? "level" : ""} x1={PAD.left} x2={right} y1={y(ratio)} y2={y(ratio)} />
          <text class="end" x={PAD.left - 8} y={y(ratio)}>
            {change(1, ratio)}
          </text>
        </g>
      ))}
      {costs.map((cost) => (
        <text key={cost} x={x(cost)} y={HEIGHT - PAD.bottom + 12}>
          {figure(cost)}
        </text>
      ))}
      <text x={(PAD.left + right) / 2} y={HEIGHT - 8}>
        {caption}
      </text>
    </g>
  );
}
