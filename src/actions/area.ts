import { metersPerUnit } from "../platform/distance.ts";
import type { Figure } from "../platform/figures.ts";
import {
  aimFor,
  areaAt,
  depthOf,
  leavesAttacker,
  metersBetween,
  outlineOf,
  scatter,
  type Point,
} from "../rules/damage/area.ts";
import { METERS_PER_INCH, shapeOf } from "../rules/damage/points.ts";
import type { WeaponData } from "../rules/data/weapon.ts";
import { range } from "../rules/numbers.ts";
import type { Area } from "./attack/volley.ts";

export interface AreaRequest {
  attacker: Figure | null;
  weapon: WeaponData;
  targets: Figure[];
  /** In pixels on the viewed scene. A target comes before it. */
  point?: Point | null;
}

function scaled({ x, y }: Point, factor: number): Point {
  return { x: x * factor, y: y * factor };
}

/** The middle of each space that a token fills, in pixels. */
function spacesOf(token: TokenDocument.Implementation, gridSize: number): Point[] {
  const { x, y } = token.getCenterPoint();
  const offsets = (spaces: number): number[] => {
    const count = Math.max(1, Math.floor(spaces));
    return range(0, count - 1).map((nth) => (nth - (count - 1) / 2) * gridSize);
  };
  return offsets(token.width).flatMap((dx) => offsets(token.height).map((dy) => ({ x: x + dx, y: y + dy })));
}

/** With no scene to measure on, the targets stand together at the point aimed at. */
function offScene(weapon: WeaponData, targets: Figure[]): Area {
  const place: Area["place"] = (missedBy) => {
    const spot = { x: 0, y: 0 };
    const meters = depthOf(areaAt(weapon, null, scatter(null, spot, missedBy, 1)), [spot]);
    const caught = meters === null ? [] : targets.map((figure) => ({ figure, meters }));
    return Promise.resolve({ caught, outline: null });
  };
  return { meters: null, place };
}

/** Where an attack falls and who is inside. Undefined for a weapon that covers no area. */
export function areaFor({ attacker, weapon, targets, point }: AreaRequest): Area | undefined {
  if (!shapeOf(weapon)) return undefined;
  const scene = targets.find(({ token }) => token)?.token?.parent ?? (point ? canvas.scene : null);
  if (!scene?.id) return offScene(weapon, targets);

  const { id: sceneId, grid } = scene;
  const metersPerPixel = (grid.distance * metersPerUnit(scene)) / grid.size;
  const spotOf = (figure: Figure | null): Point | undefined =>
    figure?.token?.parent === scene ? scaled(figure.token.getCenterPoint(), metersPerPixel) : undefined;
  const from = spotOf(attacker) ?? null;
  const spots = targets.flatMap((target) => spotOf(target) ?? []);
  const aim = spots.length === 0 && point ? scaled(point, metersPerPixel) : aimFor(weapon, from, spots);
  const spared = leavesAttacker(weapon) ? attacker?.token : null;

  return {
    meters: from && (spared ? METERS_PER_INCH : metersBetween(from, aim)),
    async place(missedBy, roll) {
      const [face] = missedBy > 0 ? await roll(1) : [];
      const area = areaAt(weapon, from, face ? scatter(from, aim, missedBy, face) : aim);
      const caught = scene.tokens.contents.flatMap((token) => {
        const spaces = spacesOf(token, grid.size).map((space) => scaled(space, metersPerPixel));
        const meters = token === spared ? null : depthOf(area, spaces);
        return meters !== null && token.actor ? [{ figure: { actor: token.actor, token }, meters }] : [];
      });
      const points = outlineOf(area).map(({ x, y }) => ({
        x: Math.round(x / metersPerPixel),
        y: Math.round(y / metersPerPixel),
      }));
      return { caught, outline: { sceneId, points } };
    },
  };
}
