// The Gritty rules for one figure, one operation after another. It shares no code with the system.
import { CAR, type Figure, SHOOTER, TARGET } from "./world.ts";

export type Pool = "body" | "stun" | "end";
type Pools = Partial<Record<Pool, number>>;

export type Operation =
  | { kind: "hit"; faces: number[]; doubled: boolean }
  | { kind: "edit"; pool: Pool; amount: number; relative: boolean }
  | { kind: "cost"; end: number }
  | { kind: "segment"; endsTurn: boolean };

interface Done {
  moved: Pools;
  added: string[];
  removed: string[];
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

export class Model {
  readonly most: Pools;
  readonly now: Pools;
  /** "prone", or "stunned by" a hit. */
  readonly #marks = new Set<string>();
  readonly #standing = new Map<string, Done>();

  constructor(readonly kind: Figure["kind"]) {
    const { body, stun, end } = kind === "shooter" ? SHOOTER : TARGET;
    this.most = kind === "car" ? { body: CAR.body } : { body, stun, end };
    this.now = { ...this.most };
  }

  get statuses(): string[] {
    const { body, stun } = this.now;
    if (this.kind === "car") return body === 0 ? ["wrecked"] : [];
    if (body <= -this.most.body) return ["dead"];
    const shown = {
      dying: body <= 0,
      knockedOut: stun <= 0,
      prone: body <= 0 || stun <= 0 || this.#marks.has("prone"),
      stunned: stun > 0 && this.#stunnedMarks.length > 0,
    };
    return Object.keys(shown).filter((status) => shown[status]);
  }

  get figures() {
    const structure = Math.ceil((this.now.body * CAR.structure) / CAR.body);
    return { ...this.now, ...(this.kind === "car" && { structure }), statuses: this.statuses };
  }

  get #stunnedMarks(): string[] {
    return [...this.#marks].filter((mark) => mark.startsWith("stunned"));
  }

  apply(id: string, operation: Operation): void {
    const { add = [], ...amounts } = this.#plan(id, operation);
    const wakes = this.now.stun <= 0 && this.now.stun + (amounts.stun ?? 0) > 0;
    const removed = wakes ? this.#stunnedMarks : [];
    this.#standing.set(id, { moved: this.#change(amounts, add, removed), added: add, removed });
  }

  undo(id: string): void {
    const { moved, added, removed } = this.#standing.get(id);
    const later = [...this.#standing.values()].slice([...this.#standing.keys()].indexOf(id) + 1);
    this.#standing.delete(id);
    // Whoever has been put on the ground again since then stays there.
    const ended = added.filter((mark) => !later.some((done) => done.added.includes(mark)));
    for (const done of later) done.removed = done.removed.filter((mark) => !ended.includes(mark));

    const wanted = Object.fromEntries(Object.entries(moved).map(([pool, by]) => [pool, -by]));
    const given = this.#change(wanted, removed, ended);
    for (const pool of Object.keys(wanted)) this.#discount(pool, wanted[pool] - given[pool]);
  }

  /** What an undo found already done is no longer the work of the operations that did it, the latest first. */
  #discount(pool: string, shortfall: number): void {
    const direction = Math.sign(shortfall);
    let left = Math.abs(shortfall);
    for (const { moved } of [...this.#standing.values()].reverse()) {
      const share = Math.min(left, Math.max(0, moved[pool] * direction));
      moved[pool] -= share * direction;
      left -= share;
    }
  }

  #change(amounts: Pools, add: string[], remove: string[]): Pools {
    for (const mark of remove) this.#marks.delete(mark);
    for (const mark of add) this.#marks.add(mark);
    const moved: Pools = {};
    for (const [pool, before] of Object.entries(this.now)) {
      const least = pool === "end" || this.kind === "car" ? 0 : -Infinity;
      this.now[pool] = Math.max(least, Math.min(this.most[pool], before + (amounts[pool] ?? 0)));
      moved[pool] = this.now[pool] - before;
    }
    return moved;
  }

  #plan(id: string, operation: Operation): Pools & { add?: string[] } {
    if (operation.kind === "cost") return { end: -operation.end };
    if (operation.kind === "segment")
      return operation.endsTurn && this.kind === "target" ? this.#endTurn() : {};
    if (operation.kind === "edit") {
      const { pool, amount, relative } = operation;
      return { [pool]: relative ? amount : amount - this.now[pool] };
    }
    const { faces, doubled } = operation;
    const defense = this.kind === "car" ? CAR.pd : TARGET.pd;
    const body = Math.max(0, sum(faces.map((face) => (face === 1 ? 0 : face === 6 ? 2 : 1))) - defense);
    const stun = Math.max(0, sum(faces) * (doubled ? 2 : 1) - defense);
    return {
      body: -body,
      stun: -stun,
      add: this.kind !== "car" && stun > TARGET.con ? [`stunned by ${id}`] : [],
    };
  }

  #endTurn(): Pools & { add?: string[] } {
    const { body, stun, end } = this.now;
    if (body <= -TARGET.body) return {};
    const bleeds = body <= 0 ? -1 : 0;
    if (body + bleeds <= -TARGET.body || stun < -20) return { body: bleeds };
    const recovered = { body: bleeds, stun: TARGET.rec, end: TARGET.rec };
    if (stun > 0 || stun + TARGET.rec <= 0) return recovered;
    return { ...recovered, end: stun + TARGET.rec - end, add: this.#marks.has("prone") ? [] : ["prone"] };
  }
}
