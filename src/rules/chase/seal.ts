import { digestOf } from "../digest.ts";
import type { Choice } from "./state.ts";

/** What a bidder keeps back until every bid is in. */
export interface Secret {
  bidder: string;
  choice: Choice;
  /** Random, because there are few enough choices to try them all. */
  salt: string;
}

/** Binds a bid to its chase, table and bidder, so that a copied hash opens nowhere else. */
export function hashOf(chaseId: string, table: number, { bidder, choice, salt }: Secret): string {
  return digestOf([chaseId, table, bidder, choice, salt]);
}
