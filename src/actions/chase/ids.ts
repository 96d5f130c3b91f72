import type { ChaseItem } from "../../models/chase.ts";
import { digestOf } from "../../rules/digest.ts";
import type { Step } from "../../rules/chase/steps.ts";
import type { Operation } from "../../rules/ledger.ts";

const ID_LENGTH = 16;

/** The same on every writer, and fit to be a document's id. */
export function idFor(item: ChaseItem, step: Step, purpose: string): string {
  return digestOf([item.uuid, step.id, purpose]).slice(0, ID_LENGTH);
}

export function paymentFor(item: ChaseItem, step: Step): Operation {
  return { id: idFor(item, step, "bid"), kind: "chase", label: item.name };
}
