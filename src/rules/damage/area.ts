import type { WeaponData } from "../data/weapon.ts";
import { range } from "../numbers.ts";
import { areaMeters, METERS_PER_INCH, shapeOf, type Shape } from "./points.ts";

/** In meters. */
export interface Point {
  x: number;
  y: number;
}

export interface Area {
  shape: Shape;
  /** The center of a radius, or where a cone or line begins. */
  origin: Point;
  /** In radians. */
  heading: number;
  size: number;
}

const SIXTH_OF_A_TURN = Math.PI / 3;
const CONE_HALF_ANGLE = SIXTH_OF_A_TURN / 2;
const LINE_HALF_WIDTH = METERS_PER_INCH / 2;
const ARC_STEPS_PER_SIXTH = 8;
/** Lets a figure that stands exactly on the edge be inside, whatever rounding has done. */
const SLACK = 1e-6;

export function metersBetween(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

function headingOf(from: Point | null, to: Point): number {
  return from ? Math.atan2(to.y - from.y, to.x - from.x) : 0;
}

function moved({ x, y }: Point, heading: number, meters: number): Point {
  return { x: x + Math.cos(heading) * meters, y: y + Math.sin(heading) * meters };
}

/** A cone or line with no range leaves the attacker, who is then never in it. */
export function leavesAttacker(weapon: WeaponData): boolean {
  return !weapon.ranged && shapeOf(weapon) !== "radius";
}

/** The area of an attack aimed at a point. A cone or line runs away from the attacker. */
export function areaAt(weapon: WeaponData, attacker: Point | null, point: Point): Area {
  const shape = shapeOf(weapon) ?? "radius";
  const origin = attacker && leavesAttacker(weapon) ? attacker : point;
  return { shape, origin, heading: headingOf(attacker, point), size: areaMeters(weapon, shape) };
}

/** Where a miss lands: 2 m for each point missed, up to half the range. A 1 on the die is straight on. */
export function scatter(attacker: Point | null, point: Point, missedBy: number, face: number): Point {
  const most = attacker ? metersBetween(attacker, point) / 2 : Infinity;
  const heading = headingOf(attacker, point) + (face - 1) * SIXTH_OF_A_TURN;
  return moved(point, heading, Math.min(missedBy * METERS_PER_INCH, most));
}

/** How far a point is from the origin, or null if it is outside. */
export function depthIn({ shape, origin, heading, size }: Area, point: Point): number | null {
  const meters = metersBetween(origin, point);
  const turn = headingOf(origin, point) - heading;
  const along = meters * Math.cos(turn);
  const across = Math.abs(meters * Math.sin(turn));
  const inside = {
    radius: meters <= size + SLACK,
    cone: meters <= size + SLACK && across <= along * Math.tan(CONE_HALF_ANGLE) + SLACK,
    line: along >= -SLACK && along <= size + SLACK && across <= LINE_HALF_WIDTH + SLACK,
  }[shape];
  return inside ? Math.round(meters * 100) / 100 : null;
}

/** The corners of a polygon around the area. */
export function outlineOf({ shape, origin, heading, size }: Area): Point[] {
  const arc = (start: number, corners: number): Point[] =>
    range(0, corners - 1).map((nth) =>
      moved(origin, start + (nth * SIXTH_OF_A_TURN) / ARC_STEPS_PER_SIXTH, size),
    );
  if (shape === "radius") return arc(heading, 6 * ARC_STEPS_PER_SIXTH);
  if (shape === "cone") return [origin, ...arc(heading - CONE_HALF_ANGLE, ARC_STEPS_PER_SIXTH + 1)];
  const end = moved(origin, heading, size);
  const beside = (point: Point, side: number): Point =>
    moved(point, heading + Math.PI / 2, side * LINE_HALF_WIDTH);
  return [beside(origin, -1), beside(end, -1), beside(end, 1), beside(origin, 1)];
}

/** The depth of a figure that fills several spaces: its nearest one that is inside. */
export function depthOf(area: Area, spaces: readonly Point[]): number | null {
  const depths = spaces.flatMap((space) => depthIn(area, space) ?? []);
  return depths.length > 0 ? Math.min(...depths) : null;
}

/** Where to aim at a group: its middle, or its nearest member for a cone or line that starts where it lands. */
export function aimFor(weapon: WeaponData, attacker: Point | null, group: readonly Point[]): Point {
  const middle = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  const center = { x: middle(group.map(({ x }) => x)), y: middle(group.map(({ y }) => y)) };
  if (!attacker || shapeOf(weapon) === "radius" || leavesAttacker(weapon)) return center;
  return group.toSorted((a, b) => metersBetween(attacker, a) - metersBetween(attacker, b))[0] ?? center;
}
