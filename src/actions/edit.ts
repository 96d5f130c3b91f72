import * as v from "valibot";
import { requireOwned } from "../platform/figures.ts";
import { defineIntent } from "../platform/relay.ts";
import { currentRuleset } from "../platform/settings.ts";
import type { PlainActor } from "../rules/data/actor.ts";
import type { Change } from "../rules/data/change.ts";
import { newCondition, STATUSES, type Status } from "../rules/data/condition.ts";
import { preview, receiptFor, undoChange } from "../rules/ledger.ts";
import { parsePoolEdit, POOL_NAMES, poolsOf, type PoolEdit, type PoolName } from "../rules/pools.ts";
import { Refusal } from "../rules/refusal.ts";
import { conditionIds, statusesOf } from "../rules/statuses.ts";
import { commit, rewrite } from "./ledger.ts";

/**
 * Defines an edit that an owner makes to their actor: one change, made once, with or without a GM.
 * `plan` runs on the writer, and gives null for no change.
 */
export function defineEdit<Data>(
  name: string,
  schema: v.GenericSchema<Data>,
  plan: (current: PlainActor, data: Data) => Change | null,
): (actor: Actor.Implementation, data: Data) => Promise<void> {
  const request = defineIntent(
    name,
    v.object({ id: v.string(), uuid: v.string(), data: schema }),
    async ({ id, uuid, data }, sender) => {
      await commit(requireOwned(uuid, sender), { id, kind: "edit", label: "" }, (current) =>
        // A late repeat must not bring back an edit that has been undone.
        receiptFor(current, id) ? null : plan(current, data),
      );
    },
    { withoutGM: true },
  );
  return (actor, data) => request({ id: foundry.utils.randomID(), uuid: actor.uuid, data });
}

const requestPool = defineEdit(
  "pool",
  v.object({
    pool: v.picklist(POOL_NAMES),
    amount: v.pipe(v.number(), v.safeInteger()),
    relative: v.boolean(),
  }),
  (current, { pool, amount, relative }) => {
    const difference = relative ? amount : amount - poolsOf(current)[pool].value;
    return difference === 0 ? null : { [pool]: difference };
  },
);

/** Sets or changes BODY, STUN, END or Structure. Text is read as a bar reads it: `12`, `-7`, `+3`, `=-5`. */
export async function editPool(
  actor: Actor.Implementation,
  pool: PoolName,
  edit: string | PoolEdit,
): Promise<void> {
  await requestPool(actor, { pool, ...(typeof edit === "string" ? parsePoolEdit(edit) : edit) });
}

const requestStatus = defineEdit(
  "status",
  v.object({ status: v.picklist(STATUSES), active: v.boolean() }),
  (current, { status, active }) => {
    const shows = (actor: PlainActor): boolean => statusesOf(actor, currentRuleset()).includes(status);
    if (shows(current) === active) return null;
    const flashes =
      status === "blind"
        ? current.system.conditions.filter((c) => c.kind === "flashed" && c.subject === "sight")
        : [];
    const change = active
      ? { add: [newCondition(status)] }
      : { remove: [...conditionIds(current, status), ...flashes.map((c) => c.id)] };
    if (shows(preview(current, change)) !== active)
      throw new Refusal("BS.Error.StatusFollows", { status: `BS.Status.${status}` });
    return change;
  },
);

export function setStatus(actor: Actor.Implementation, status: Status, active: boolean): Promise<void> {
  return requestStatus(actor, { status, active });
}

/** Ends one condition, such as a Drain, by its id. */
export const clearCondition = defineEdit("clear", v.string(), (_current, id) => ({ remove: [id] }));

const requestUndo = defineIntent(
  "undoReceipt",
  v.object({ uuid: v.string(), id: v.string(), serial: v.number() }),
  async ({ uuid, id, serial }, sender) => {
    await rewrite(requireOwned(uuid, sender), (current) =>
      receiptFor(current, id)?.serial === serial ? undoChange(current, id) : current,
    );
  },
  { withoutGM: true },
);

/** Undoes one line of the wound log. */
export async function undoReceipt(actor: Actor.Implementation, id: string): Promise<void> {
  const receipt = receiptFor(actor.plain, id);
  if (!receipt) throw new Refusal("BS.Error.ReceiptGone");
  await requestUndo({ uuid: actor.uuid, id, serial: receipt.serial });
}
