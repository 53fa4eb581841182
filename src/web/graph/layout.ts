import { Graph, layout } from "@dagrejs/dagre";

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

/** Boxes of one size, and the links between them. */
export interface Sketch {
  ids: string[];
  links: Link[];
  box: Size;
}

/** Left to right. Points are centres. */
export interface Layout extends Size {
  nodes: Map<string, Point>;
  /** Each link with its SVG path, and the point for its label. */
  wires: (Link & Point & { path: string })[];
}

const MARGIN = 28;
const ROW_GAP = 12;
const COLUMN_GAP = 48;
/** A label makes room of its own. */
const LABELLED_COLUMN_GAP = 30;

/** A whole tech tree takes about a second, so this runs in a worker. */
export function layOut({ ids, links, box }: Sketch): Layout {
  if (ids.length === 0) return { width: 0, height: 0, nodes: new Map(), wires: [] };
  // Dagre keeps nodes in plain objects, where a name such as `constructor` would break it.
  const keys = new Map(ids.map((id, index) => [id, `n${index}`]));
  const keyOf = (id: string): string => keys.get(id) as string;
  const graph = new Graph({ multigraph: true });
  const ranksep = links.some(({ label }) => label) ? LABELLED_COLUMN_GAP : COLUMN_GAP;
  graph.setGraph({ rankdir: "LR", nodesep: ROW_GAP, edgesep: 4, ranksep, marginx: MARGIN, marginy: MARGIN });
  for (const id of ids) graph.setNode(keyOf(id), { ...box });
  links.forEach(({ from, to, label }, index) => {
    const room = label ? { width: 7 * label.length, height: 14, labelpos: "c" } : {};
    graph.setEdge(keyOf(from), keyOf(to), room, `e${index}`);
  });
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  const nodes = new Map<string, Point>(ids.map((id) => [id, graph.node(keyOf(id))]));
  const wires = links.map((link, index) => {
    const [start, end] = [nodes.get(link.from) as Point, nodes.get(link.to) as Point];
    const bends: Point[] = graph.edge(keyOf(link.from), keyOf(link.to), `e${index}`).points.slice(1, -1);
    return { ...link, ...bends[bends.length >> 1], path: pathThrough([start, ...bends, end], box) };
  });
  return { width, height, nodes, wires };
}

/** A path that is level at every point. Every second point lies in a column of boxes, and holds its row across it. */
function pathThrough(course: Point[], box: Size): string {
  const half = (Math.sign(course[course.length - 1].x - course[0].x) * box.width) / 2;
  const sides = ({ x, y }: Point): Point[] => [-half, half].map((offset) => ({ x: x + offset, y }));
  const points = course.flatMap((point, index) => (index % 2 === 0 ? sides(point) : [point])).slice(1, -1);
  const curves = points.slice(1).map(({ x, y }, index) => {
    const middle = (points[index].x + x) / 2;
    return `C${middle} ${points[index].y} ${middle} ${y} ${x} ${y}`;
  });
  return `M${points[0].x} ${points[0].y}${curves.join("")}`;
}
