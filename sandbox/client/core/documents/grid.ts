import { CONST } from "../config.ts";

export interface Point {
  x: number;
  y: number;
  /** In scene units. Height counts between points that both have one. */
  elevation?: number;
}

export interface GridData {
  type: number;
  /** Pixels from one space to the next. */
  size: number;
  /** Scene units from one space to the next. */
  distance: number;
  units: string;
}

/** The hexagon that holds a point, in cube coordinates. `across` runs along the rows or columns, in spaces. */
function hexAt(across: number, down: number, even: boolean): number[] {
  const r = (down - 1 / Math.sqrt(3)) / (Math.sqrt(3) / 2);
  const q = across - (even ? 0.5 : 0) - r / 2;
  const exact = [q, r, -q - r];
  const cube = exact.map(Math.round);
  const errors = exact.map((value) => Math.abs(value - Math.round(value)));
  const excess = cube.reduce((sum, value) => sum + value);
  return cube.map((value, axis) => (axis === errors.indexOf(Math.max(...errors)) ? value - excess : value));
}

/** On squares a diagonal step counts as one, which is core's default rule. */
export class Grid implements GridData {
  declare type: number;
  declare size: number;
  declare distance: number;
  declare units: string;

  constructor(data: GridData) {
    Object.assign(this, data);
  }

  get isGridless(): boolean {
    return this.type === CONST.GRID_TYPES.GRIDLESS;
  }

  get isSquare(): boolean {
    return this.type === CONST.GRID_TYPES.SQUARE;
  }

  get isHexagonal(): boolean {
    return !this.isGridless && !this.isSquare;
  }

  measurePath(points: Point[]): { distance: number; spaces: number } {
    const steps = points.slice(1).reduce((sum, to, index) => sum + this.#steps(points[index] ?? to, to), 0);
    return { distance: steps * this.distance, spaces: this.isGridless ? 0 : Math.round(steps) };
  }

  #steps(from: Point, to: Point): number {
    const rise =
      from.elevation === undefined ? 0 : ((to.elevation ?? from.elevation) - from.elevation) / this.distance;
    if (this.isGridless) return Math.hypot((to.x - from.x) / this.size, (to.y - from.y) / this.size, rise);
    const [start, end] = [this.#spaceAt(from), this.#spaceAt(to)];
    return Math.max(
      Math.round(Math.abs(rise)),
      ...start.map((value, axis) => Math.abs(value - (end[axis] ?? 0))),
    );
  }

  #spaceAt(point: Point): number[] {
    const [x, y] = [point.x / this.size, point.y / this.size];
    if (this.isSquare) return [Math.floor(x), Math.floor(y)];
    const even = this.type === CONST.GRID_TYPES.HEXEVENR || this.type === CONST.GRID_TYPES.HEXEVENQ;
    return this.type >= CONST.GRID_TYPES.HEXODDQ ? hexAt(y, x, even) : hexAt(x, y, even);
  }
}
