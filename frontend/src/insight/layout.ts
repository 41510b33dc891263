import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import type { Report } from "./report";

export const WIDTH = 640;
export const HEIGHT = 500;
const MARGIN = 44;
const MOST_STRETCH = 2;
const TICKS = 300;

export interface Placed {
  name: string;
  radius: number;
  x: number;
  y: number;
}

/** The same graph always gets the same picture: the simulation starts from a spiral and has a fixed seed. */
export function placePeople({ people, ties }: Report["graph"]): Map<string, Placed> {
  const most = Math.max(1, ...people.map(({ chapters }) => chapters));
  const nodes = people.map(({ name, chapters }) => ({ name, radius: 5 + 12 * Math.sqrt(chapters / most) }) as Placed);
  const links = ties.map(({ people: [source = "", target = ""] }) => ({ source, target }));
  forceSimulation(nodes)
    .force(
      "ties",
      forceLink<Placed, (typeof links)[number]>(links)
        .id(({ name }) => name)
        .distance(85),
    )
    .force("apart", forceManyBody().strength(-320))
    .force(
      "labels",
      forceCollide<Placed>(({ radius }) => radius + 26),
    )
    .force("x", forceX().strength(0.07))
    .force("y", forceY().strength(0.1))
    .stop()
    .tick(TICKS);
  const [x, y] = [
    fitted(
      nodes.map(({ x }) => x),
      WIDTH,
    ),
    fitted(
      nodes.map(({ y }) => y),
      HEIGHT,
    ),
  ];
  return new Map(nodes.map((node) => [node.name, { ...node, x: x(node.x), y: y(node.y) }]));
}

function fitted(values: number[], size: number) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const scale = Math.min(MOST_STRETCH, (size - 2 * MARGIN) / (high - low));
  return (value: number) => size / 2 + (value - (low + high) / 2) * scale;
}
