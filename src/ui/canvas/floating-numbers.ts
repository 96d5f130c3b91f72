import { mayObserve } from "../../platform/figures.ts";
import { signed, t } from "../../platform/i18n.ts";
import { setting } from "../../platform/settings.ts";
import type { Receipt } from "../../rules/data/change.ts";
import { stands } from "../../rules/ledger.ts";
import { sum } from "../../rules/numbers.ts";
import { structureAt } from "../../rules/vehicle.ts";
import { POOL_COLORS } from "./token-bars.ts";

const LINE_HEIGHT = 34;

/** Floats what has just happened to an actor over its tokens, for those who may know. */
export function floatReceipts(actor: Actor.Implementation, receipts: Receipt[]): void {
  if (!canvas.ready) return;
  const { plain, pools } = actor;
  const known = mayObserve(actor)
    ? receipts
    : receipts.filter(({ kind }) => kind === "hit" && setting("showDamage"));
  const total = (pool: "body" | "stun"): number =>
    sum(known.map((receipt) => (stands(receipt.serial) ? 1 : -1) * receipt[pool]));
  const body = total("body");
  const structure =
    plain.type === "vehicle" ? pools.structure.value - structureAt(plain.system, pools.body.value - body) : 0;
  const lines = (
    [
      ["structure", structure],
      ["body", body],
      ["stun", total("stun")],
    ] as const
  ).filter(([, amount]) => amount !== 0);

  // A base actor's unlinked tokens have numbers of their own.
  for (const token of actor.getActiveTokens(!actor.isToken).filter(({ visible }) => visible)) {
    lines.forEach(([pool, amount], line) => {
      const text = t("BS.Amount", { amount: signed(amount), pool: `BS.Pool.${pool}` });
      const { x, y } = token.center;
      void canvas.interface?.createScrollingText({ x, y: y + line * LINE_HEIGHT }, text, {
        fill: POOL_COLORS[pool],
        fontSize: 28,
        stroke: 0x000000,
        strokeThickness: 4,
      });
    });
  }
}
