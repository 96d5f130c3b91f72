import { mayObserve } from "../../platform/figures.ts";
import { signed, t } from "../../platform/i18n.ts";
import { setting } from "../../platform/settings.ts";
import { stands } from "../../rules/ledger.ts";
import { structureAt } from "../../rules/vehicle.ts";
import { POOL_COLORS } from "./token-bars.ts";

const LINE_HEIGHT = 34;

/** Floats what the actor's newest receipt did over its tokens, for those who may know. */
export function floatNewestReceipt(actor: Actor.Implementation): void {
  const { plain, pools } = actor;
  const receipt = plain.system.receipts.at(-1);
  if (!receipt || !canvas.ready) return;
  if (!mayObserve(actor) && !(setting("showDamage") && receipt.kind === "hit")) return;

  const direction = stands(receipt.serial) ? 1 : -1;
  const body = direction * receipt.body;
  const structure =
    plain.type === "vehicle" ? pools.structure.value - structureAt(plain.system, pools.body.value - body) : 0;
  const lines = (
    [
      ["structure", structure],
      ["body", body],
      ["stun", direction * receipt.stun],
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
