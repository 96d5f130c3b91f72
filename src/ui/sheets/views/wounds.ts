import { signed, t } from "../../../platform/i18n.ts";
import type { PlainActor } from "../../../rules/data/actor.ts";
import { stands } from "../../../rules/ledger.ts";
import { conditionLabel } from "./conditions.ts";

interface Wound {
  id: string;
  label: string;
  amounts: { pool: string; amount: string }[];
  conditions: string[];
  stands: boolean;
}

/** Newest first, without the receipts that changed nothing a reader would notice. */
export function woundLog(actor: PlainActor): Wound[] {
  return actor.system.receipts
    .map((receipt): Wound => {
      const ended = receipt.removed.filter(({ id }) => !receipt.added.some((added) => added.id === id));
      return {
        id: receipt.id,
        label: receipt.label || t(`BS.Sheet.Receipt.${receipt.kind}`),
        amounts: (["body", "stun", "end"] as const)
          .filter((pool) => receipt[pool] !== 0)
          .map((pool) => ({ pool, amount: signed(receipt[pool]) })),
        conditions: [
          ...receipt.added.flatMap((condition) => conditionLabel(condition) ?? []),
          ...ended
            .flatMap((condition) => conditionLabel(condition) ?? [])
            .map((condition) => t("BS.Sheet.Condition.Ended", { condition })),
        ],
        stands: stands(receipt.serial),
      };
    })
    .filter(({ amounts, conditions }) => amounts.length + conditions.length > 0)
    .reverse();
}
