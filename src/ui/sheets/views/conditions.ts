import { say, signed, t } from "../../../platform/i18n.ts";
import { iconPath } from "../../../platform/icons.ts";
import { currentRuleset } from "../../../platform/settings.ts";
import { stanceName } from "../../../rules/combat/acting/stance.ts";
import type { PlainActor } from "../../../rules/data/actor.ts";
import { STATUSES, type Condition, type Status } from "../../../rules/data/condition.ts";
import { isOneOf } from "../../../rules/numbers.ts";
import { poolsOf } from "../../../rules/pools.ts";
import { conditionsOf, statusesOf, stunBand } from "../../../rules/statuses.ts";

const FOLLOW_THE_NUMBERS: Status[] = ["dead", "wrecked", "dying", "knockedOut"];

interface Chip {
  id: string;
  label: string;
  hint: string;
  img?: string;
  grave?: boolean;
  /** The action that ends it, if a user can. */
  clear?: string | false;
}

export function conditionsView(actor: PlainActor): { shown: Chip[]; offered: Chip[]; afflictions: string[] } {
  const statuses = statusesOf(actor, currentRuleset());
  const offers = (status: Status): boolean =>
    actor.type === "character" &&
    !statuses.includes(status) &&
    !FOLLOW_THE_NUMBERS.includes(status) &&
    (status !== "stabilized" || statuses.includes("dying"));
  const stance = stanceName(actor);
  const others = actor.system.conditions.flatMap((condition): Chip[] => {
    const { id, kind } = condition;
    const label =
      kind === "stance" ? stance && say(stance) : !isOneOf(STATUSES, kind) && conditionLabel(condition);
    return label ? [{ id, label, hint: `BS.Sheet.ConditionHint.${kind}`, clear: "clearCondition" }] : [];
  });
  return {
    shown: [...statuses.map((status) => statusChip(actor, status)), ...others],
    offered: STATUSES.filter(offers).map((status) => statusChip(actor, status)),
    afflictions: ["drain", "aid", "flash"],
  };
}

function statusChip(actor: PlainActor, status: Status): Chip {
  const [stored] = conditionsOf(actor, status);
  const band = status === "knockedOut" ? stunBand(poolsOf(actor).stun.value) : "awake";
  return {
    id: status,
    label:
      band === "awake"
        ? ((stored && conditionLabel(stored)) ?? t(`BS.Status.${status}`))
        : t(`BS.Band.${band}`),
    hint: `BS.Sheet.ConditionHint.${status}`,
    img: iconPath(status),
    grave: FOLLOW_THE_NUMBERS.includes(status),
    clear: stored !== undefined && "clearStatus",
  };
}

/** Undefined for the conditions that are only bookkeeping. */
export function conditionLabel({
  kind,
  subject,
  characteristic,
  amount,
  extra,
}: Condition): string | undefined {
  if (kind === "entangled" && amount > 0)
    return t("BS.Sheet.Condition.Entangled", { body: amount, def: extra });
  if (isOneOf(STATUSES, kind)) return t(`BS.Status.${kind}`);
  if (kind === "flashed") return t("BS.Sheet.Condition.Flashed", { sense: `BS.Choice.sense.${subject}` });
  if (kind === "awed") return t("BS.Sheet.Condition.Awed", { margin: signed(amount) });
  if (kind !== "adjusted" || characteristic === null) return undefined;
  const data = { characteristic: `BS.Characteristic.${characteristic}`, points: Math.abs(amount) };
  return t(amount < 0 ? "BS.Sheet.Condition.Drained" : "BS.Sheet.Condition.Aided", data);
}
