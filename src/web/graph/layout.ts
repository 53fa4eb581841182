import { Graph, layout } from "@dagrejs/dagre";
import { topologicalOrder } from "../../engine/logic/order.js";
import { appendTo } from "../../model/queries.js";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Link {
  from: string;
  to: string;
  label?: string;
}

/** Left to right. Points are centres. */
export interface Layout extends Size {
  box: Size;
  nodes: Map<string, Point>;
  /** For each link, the points that it bends through; its label goes at the middle one. */
  bends: Point[][];
}

/** Dagre routes links round the boxes, but past this many boxes and links together it would hold up the page. */
export const MOST_FOR_DAGRE = 170;
const MARGIN = 28;
const ROW_GAP = 12;
const COLUMN_GAP = 64;
const SWEEPS = 4;

export function layOut(ids: string[], links: Link[], box: Size): Layout {
  return ids.length > 0 && ids.length + links.length <= MOST_FOR_DAGRE
    ? routed(ids, links, box)
    : layered(ids, links, box);
}

function routed(ids: string[], links: Link[], box: Size): Layout {
  // Dagre keeps nodes in plain objects, where a name such as `constructor` would break it.
  const keys = new Map(ids.map((id, index) => [id, `n${index}`]));
  const keyOf = (id: string): string => keys.get(id) as string;
  const graph = new Graph({ multigraph: true });
  const ranksep = links.some(({ label }) => label) ? 30 : COLUMN_GAP - 16;
  graph.setGraph({ rankdir: "LR", nodesep: ROW_GAP, edgesep: 8, ranksep, marginx: MARGIN, marginy: MARGIN });
  for (const id of ids) graph.setNode(keyOf(id), { ...box });
  links.forEach(({ from, to, label }, index) => {
    const room = label ? { width: 7 * label.length, height: 14, labelpos: "c" } : {};
    graph.setEdge(keyOf(from), keyOf(to), room, `e${index}`);
  });
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    box,
    nodes: new Map(ids.map((id) => [id, graph.node(keyOf(id))])),
    bends: links.map(({ from, to }, index) => graph.edge(keyOf(from), keyOf(to), `e${index}`).points.slice(1, -1)),
  };
}

/** Columns by longest path, with each box drawn towards its neighbours. Links run straight, behind the boxes. */
function layered(ids: string[], links: Link[], box: Size): Layout {
  const [before, after] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const { from, to } of links) {
    appendTo(before, to, from);
    appendTo(after, from, to);
  }
  const columns = columnsOf(ids, before);
  const rows = new Map(columns.flatMap((column) => column.map((id, row) => [id, row - column.length / 2] as const)));
  const tallest = columns.reduce((most, column) => Math.max(most, column.length), 0);
  for (let sweep = 0; sweep <= 2 * SWEEPS; sweep++) {
    const forwards = sweep % 2 === 0;
    for (const column of forwards ? columns : columns.toReversed()) {
      settle(column, forwards ? before : after, rows, tallest);
    }
  }
  const [across, down] = [box.width + COLUMN_GAP, box.height + ROW_GAP];
  const centre = (id: string, column: number): Point => ({
    x: MARGIN + column * across + box.width / 2,
    y: MARGIN + ((rows.get(id) ?? 0) + tallest / 2) * down + box.height / 2,
  });
  return {
    width: 2 * MARGIN + Math.max(0, columns.length * across - COLUMN_GAP),
    height: 2 * MARGIN + Math.max(0, tallest * down - ROW_GAP),
    box,
    nodes: new Map(columns.flatMap((column, index) => column.map((id) => [id, centre(id, index)] as const))),
    bends: links.map(() => []),
  };
}

/** Where links go round in a circle, the order of `ids` breaks it. */
function columnsOf(ids: string[], before: Map<string, string[]>): string[][] {
  const sorted = topologicalOrder(ids.map((name) => ({ name, prerequisites: before.get(name) ?? [] })));
  const depths = new Map<string, number>();
  const columns: string[][] = [];
  for (const id of new Set([...sorted.map(({ name }) => name), ...ids])) {
    const depth = (before.get(id) ?? []).reduce((most, from) => Math.max(most, (depths.get(from) ?? -1) + 1), 0);
    depths.set(id, depth);
    columns[depth] ??= [];
    columns[depth].push(id);
  }
  return columns;
}

/** Puts each box as near the mean row of its neighbours as the others allow, within the tallest column's height. */
function settle(column: string[], neighbours: Map<string, string[]>, rows: Map<string, number>, tallest: number): void {
  const wishes = column.map((id) => {
    const near = neighbours.get(id) ?? [id];
    return { id, row: near.reduce((sum, other) => sum + (rows.get(other) ?? 0), 0) / near.length };
  });
  wishes.sort((a, b) => a.row - b.row);
  // Boxes that would overlap join a run, which is centred on their wishes.
  const runs: { size: number; top: number }[] = [];
  for (const { row } of wishes) {
    let run = { size: 1, top: row };
    for (let last = runs.at(-1); last && last.top + last.size > run.top; last = runs.at(-1)) {
      runs.pop();
      const size = last.size + run.size;
      run = { size, top: (last.top * last.size + (run.top - last.size) * run.size) / size };
    }
    runs.push(run);
  }
  const placed = runs.flatMap(({ size, top }) => Array.from({ length: size }, (_, index) => top + index));
  wishes.forEach(({ id }, index) => {
    const [highest, lowest] = [index - tallest / 2, tallest / 2 - (column.length - index)];
    rows.set(id, Math.max(highest, Math.min(lowest, placed[index])));
  });
}

/** The points of a link, from the side of one box to the side of the other. */
export function courseOf({ nodes, bends, box }: Layout, { from, to }: Link, index: number): Point[] {
  const [start, end] = [nodes.get(from) as Point, nodes.get(to) as Point];
  const reach = (end.x > start.x ? 1 : -1) * (box.width / 2);
  return [{ x: start.x + reach, y: start.y }, ...bends[index], { x: end.x - reach, y: end.y }];
}

/** An SVG path that is level at every point. A bend inside a column of boxes holds its row for the column's width. */
export function pathThrough(course: Point[], box: Size): string {
  const heading = Math.sign(course[course.length - 1].x - course[0].x);
  const points = course.flatMap((point, index) => {
    const isInColumn = index > 0 && index < course.length - 1 && index % 2 === 0;
    return isInColumn
      ? [-1, 1].map((side) => ({ x: point.x + (side * heading * box.width) / 2, y: point.y }))
      : [point];
  });
  const curves = points.slice(1).map(({ x, y }, index) => {
    const middle = (points[index].x + x) / 2;
    return `C${middle} ${points[index].y} ${middle} ${y} ${x} ${y}`;
  });
  return `M${points[0].x} ${points[0].y}${curves.join("")}`;
}
