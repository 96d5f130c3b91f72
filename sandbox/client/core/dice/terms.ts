import type { Data } from "../../../shared/world.ts";
import { CONFIG } from "../config.ts";
import { unimplemented } from "../strict.ts";

/** Faces that the next dice rolled in this tab will show. Tests fill it. */
export const forcedFaces: number[] = [];

const MOST_DICE = 999;

export class RollTerm {
  options: Data;
  _evaluated = false;

  constructor({ options = {} }: { options?: Data } = {}) {
    this.options = options;
  }

  get flavor(): string {
    return typeof this.options.flavor === "string" ? this.options.flavor : "";
  }

  get expression(): string {
    return "";
  }

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  toJSON(): Data {
    const { _evaluated: evaluated, ...own } = Object.fromEntries<unknown>(Object.entries(this));
    return { class: this.constructor.name, ...own, evaluated };
  }
}

export class NumericTerm extends RollTerm {
  number: number;

  constructor(data: { number: number; options?: Data }) {
    super(data);
    this.number = data.number;
  }

  override get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;

  constructor(data: { operator: string; options?: Data }) {
    super(data);
    this.operator = data.operator;
  }

  override get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.operator;
  }
}

export interface DieResult {
  result: number;
  active: boolean;
}

export class Die extends RollTerm {
  number: number;
  faces: number;
  results: DieResult[];

  constructor(data: { number?: number; faces?: number; results?: DieResult[]; options?: Data } = {}) {
    super(data);
    this.number = data.number ?? 1;
    this.faces = data.faces ?? 6;
    this.results = data.results ?? [];
    this._evaluated = this.results.length > 0;
  }

  override get expression(): string {
    return `${this.number}d${this.faces}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  rollAll(fixed?: number): void {
    if (this.number > MOST_DICE) throw new Error(`One term may not roll more than ${MOST_DICE} dice.`);
    while (this.results.length < this.number) {
      const result =
        fixed ?? forcedFaces.shift() ?? Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
      if (result < 1 || result > this.faces) throw new Error(`A d${this.faces} cannot show ${result}.`);
      this.results.push({ result, active: true });
    }
  }
}

export type Term = Die | NumericTerm | OperatorTerm;

/** Plain dice, numbers and the four operators, each with an optional `[flavor]`. */
export function parseFormula(formula: string): Term[] {
  const pattern = /\s*(?:(\d*)d(\d+)|(\d+(?:\.\d+)?)|([-+*/]))(?:\[([^\]]*)\])?\s*/giy;
  const matches = [...formula.matchAll(pattern)];
  if (matches.map(([text]) => text).join("") !== formula) unimplemented(`The formula "${formula}"`);
  return matches.map(([, count, faces, number, operator, flavor]) => {
    const options = flavor ? { flavor } : {};
    if (operator) return new OperatorTerm({ operator });
    if (number) return new NumericTerm({ number: Number(number), options });
    return new Die({ number: count ? Number(count) : 1, faces: Number(faces), options });
  });
}

export function reviveTerm(data: Data): Term {
  const Kind = [Die, NumericTerm, OperatorTerm].find(({ name }) => name === data.class);
  if (!Kind) unimplemented(`The roll term ${String(data.class)}`);
  return Object.assign(new Kind(data as never), { _evaluated: data.evaluated === true });
}

export function totalOf(terms: Term[]): number {
  const addends: number[] = [];
  let [operator, sign] = ["+", 1];
  for (const [index, term] of terms.entries()) {
    const followsValue = index > 0 && !(terms[index - 1] instanceof OperatorTerm);
    if (term instanceof OperatorTerm) {
      if (followsValue) operator = term.operator;
      if (term.operator === "-") sign = -sign;
      continue;
    }
    if (followsValue) throw new Error("Two terms of a roll have no operator between them.");
    const value = sign * (term.total ?? 0);
    if (operator === "*") addends.push((addends.pop() ?? 0) * value);
    else addends.push(operator === "/" ? (addends.pop() ?? 0) / value : value);
    sign = 1;
  }
  return addends.reduce((sum, value) => sum + value, 0);
}
