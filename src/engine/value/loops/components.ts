/**
 * The strongly connected components of a graph, each after all that it leads to (Tarjan's method).
 * It keeps its own stack, since a route may be thousands of steps deep.
 */
export function findComponents(successors: readonly (readonly number[])[]): number[][] {
  const found = new Int32Array(successors.length).fill(-1);
  const lowest = new Int32Array(successors.length);
  const nextEdge = new Int32Array(successors.length);
  const closed = new Uint8Array(successors.length);
  const open: number[] = [];
  const components: number[][] = [];
  let count = 0;
  for (let root = 0; root < successors.length; root++) {
    const path = found[root] < 0 ? [root] : [];
    while (path.length > 0) {
      const node = path[path.length - 1];
      if (found[node] < 0) {
        found[node] = lowest[node] = count++;
        open.push(node);
      }
      const next = successors[node][nextEdge[node]];
      if (next === undefined) {
        path.pop();
        if (lowest[node] < found[node]) continue;
        const component = open.splice(open.lastIndexOf(node));
        for (const member of component) closed[member] = 1;
        components.push(component);
      } else if (found[next] < 0) path.push(next);
      else {
        if (!closed[next]) lowest[node] = Math.min(lowest[node], lowest[next]);
        nextEdge[node]++;
      }
    }
  }
  return components;
}
