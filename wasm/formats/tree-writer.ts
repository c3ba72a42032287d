import type { GraphNode } from "../types/report";

/** Deeper positions get a name and a line of their own. */
const DEEPEST_INLINE = 3;

function successors({ kind, parts = [], black, white }: GraphNode): number[] {
  return kind === "sum" ? parts : [...black, ...white].map((move) => move.to);
}

/** How many moves lead to each position below `root`, with one more for the root. */
function countUses(graph: readonly GraphNode[], root: number): Map<number, number> {
  const uses = new Map([[root, 1]]);
  for (const index of uses.keys()) {
    const node = graph[index];
    for (const next of node ? successors(node) : []) uses.set(next, (uses.get(next) ?? 0) + 1);
  }
  return uses;
}

/**
 * The tree below a node of a report's graph, in tree notation. Shared positions and kos are named.
 * Where the graph was cut short, a position is written as its count.
 */
export function writeTree(graph: readonly GraphNode[], root: number): string {
  const uses = countUses(graph, root);
  const names = new Map<number, string>();
  const term = (index: number, depth: number): string => {
    const node = graph[index];
    if (!node || successors(node).length === 0) return node?.count ?? "0";
    if (uses.get(index) === 1 && depth < DEEPEST_INLINE) return body(node, depth + 1);
    if (!names.has(index)) names.set(index, `P${names.size + 1}`);
    return names.get(index) ?? "";
  };
  const body = (node: GraphNode, depth: number): string => {
    if (node.kind === "sum") {
      const added = node.added && node.added !== "0" ? [node.added] : [];
      return `(${[...added, ...successors(node).map((part) => term(part, depth))].join(" + ")})`;
    }
    const sides = [node.black, node.white].map((moves) => moves.map(({ to }) => term(to, depth)));
    return `{${sides.map((options) => options.join(", ")).join(" | ")}}`;
  };
  const lines = [term(root, 0)];
  // Writing a definition can name more positions, which this loop then reaches.
  for (const [index, name] of names) {
    const node = graph[index];
    if (node) lines.push(`${name} = ${body(node, 1)}`);
  }
  return lines.join("\n");
}
