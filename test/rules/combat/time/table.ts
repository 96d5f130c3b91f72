import { currentPhase, UNSTARTED, type Chart } from "../../../../src/rules/combat/time/chart.ts";
import { segmentAt } from "../../../../src/rules/combat/time/phases.ts";
import { planStep, undergo, type Move } from "../../../../src/rules/combat/time/step.ts";
import type { PlainActor } from "../../../../src/rules/data/actor.ts";
import type { Change } from "../../../../src/rules/data/change.ts";
import type { Characteristics } from "../../../../src/rules/data/characteristic.ts";
import { applyChange, preview, undoChange } from "../../../../src/rules/ledger.ts";
import { poolsOf } from "../../../../src/rules/pools.ts";
import { RULESETS } from "../../../../src/rules/rulesets.ts";
import { statusesOf } from "../../../../src/rules/statuses.ts";
import { character } from "../../actors.ts";

/** BODY 10, STUN 40, END 30, REC 8, SPD 3 and DEX 10 unless told otherwise. */
export function hero(figures: Partial<Characteristics> = {}, hurt: Change = {}) {
  return preview(character({ stun: 40, end: 30, rec: 8, spd: 3, ...figures }), hurt);
}

export function figures(actor: PlainActor) {
  const { body, stun, end } = poolsOf(actor);
  return { body: body.value, stun: stun.value, end: end.value };
}

/** A fight played on plain data. */
export class Table {
  chart = UNSTARTED;
  now = 0;
  burnFaces: number[] | null = [3, 4, 5];
  private past: { chart: Chart; now: number }[] = [];

  constructor(
    public actors: Record<string, PlainActor | null>,
    public ruleset = RULESETS["5e"],
  ) {}

  /** Such as "12 ana", or "4 ana unstun". */
  get at() {
    const phase = currentPhase(this.chart);
    return [segmentAt(this.chart.clock), phase?.id, phase?.use !== "act" && phase?.use]
      .filter(Boolean)
      .join(" ");
  }

  step(move: Move = { kind: "phase" }) {
    const rules = { ruleset: this.ruleset, now: this.now };
    const participants = Object.entries(this.actors).map(([id, actor]) => ({ id, actor, defeated: false }));
    const step = planStep(this.chart, move, participants, rules);
    const operation = { id: `step-${this.past.length}`, kind: "time", label: "" } as const;
    for (const { id, actor } of participants) {
      const begins = step.begins?.id === id ? step.begins : undefined;
      const change = actor && undergo(actor, { ...step, begins }, rules, this.burnFaces).change;
      if (actor && change) this.actors[id] = applyChange(actor, operation, change);
    }
    this.past.push({ chart: this.chart, now: this.now });
    this.chart = step.chart;
    this.now += step.seconds;
    return this.at;
  }

  steps(count: number) {
    return Array.from({ length: count }, () => this.step());
  }

  back() {
    Object.assign(this, this.past.pop());
    for (const [id, actor] of Object.entries(this.actors))
      this.actors[id] = actor && undoChange(actor, `step-${this.past.length}`);
  }

  hit(id: string, change: Change) {
    this.actors[id] = preview(this.actors[id]!, change);
  }

  figures(id: string) {
    return figures(this.actors[id]!);
  }

  statuses(id: string) {
    return statusesOf(this.actors[id]!, this.ruleset);
  }
}
