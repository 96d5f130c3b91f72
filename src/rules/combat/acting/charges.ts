import type { PlainActor } from "../../data/actor.ts";
import type { Change } from "../../data/change.ts";
import type { Owned } from "../../data/item.ts";
import type { WeaponData } from "../../data/weapon.ts";
import { preview, receiptFor, undoChange } from "../../ledger.ts";
import { Refusal } from "../../refusal.ts";

export interface Charges {
  /** In the loaded clip. */
  left: number;
  max: number;
  /** Charges outside the loaded clip. */
  spare: number;
  /** The clips that those fill, the last perhaps in part. */
  spareClips: number;
}

const PREFIX = "charges-";

/** The key in `used` that counts what has been fired from the loaded clip. */
export function firedKey(weaponId: string): string {
  return `${PREFIX}${weaponId}`;
}

function spareKey(weaponId: string): string {
  return `${firedKey(weaponId)}-spare`;
}

/** Null for an attack without charges. */
export function chargesOf(actor: PlainActor, { id, system }: Owned<WeaponData>): Charges | null {
  const max = system.charges;
  if (max <= 0) return null;
  const { used } = actor.system;
  const spare = Math.max(0, system.spareClips * max - (used[spareKey(id)] ?? 0));
  return {
    left: Math.max(0, max - (used[firedKey(id)] ?? 0)),
    max,
    spare,
    spareClips: Math.ceil(spare / max),
  };
}

export function requireCharges(actor: PlainActor, weapon: Owned<WeaponData>, needed: number): void {
  const charges = chargesOf(actor, weapon);
  if (!charges || needed <= charges.left) return;
  const data = { name: weapon.name, left: charges.left, needed };
  if (charges.left > 0) throw new Refusal("BS.Acting.Refusal.FewCharges", data);
  throw new Refusal(charges.spare > 0 ? "BS.Acting.Refusal.MustReload" : "BS.Acting.Refusal.NoCharges", data);
}

/** Fills the loaded clip from the spare ones. What was left in it is kept. */
export function reloadClip(actor: PlainActor, weapon: Owned<WeaponData>): Change {
  const charges = chargesOf(actor, weapon);
  const data = { name: weapon.name };
  if (!charges || charges.left === charges.max) throw new Refusal("BS.Acting.Refusal.AlreadyFull", data);
  if (charges.spare === 0) throw new Refusal("BS.Acting.Refusal.NoClips", data);
  const loaded = Math.min(charges.spare, charges.max - charges.left);
  // More than a clip may be on record, if the clip was made smaller since.
  const fired = actor.system.used[firedKey(weapon.id)] ?? 0;
  const firedAfter = charges.max - charges.left - loaded;
  return { used: { [firedKey(weapon.id)]: firedAfter - fired, [spareKey(weapon.id)]: loaded } };
}

/** Undoes what an attack cost. Charges that no longer fit in a reloaded clip go back among the spare ones. */
export function refundCost(actor: PlainActor, receiptId: string, weaponId: string): PlainActor {
  const refunded = undoChange(actor, receiptId);
  const fired = receiptFor(actor, receiptId)?.used[firedKey(weaponId)] ?? 0;
  const unplaced = fired - (actor.system.used[firedKey(weaponId)] ?? 0);
  return refunded !== actor && unplaced > 0
    ? preview(refunded, { used: { [spareKey(weaponId)]: -unplaced } })
    : refunded;
}

/** Gives back every charge and clip. */
export function restock(actor: PlainActor): Change {
  const spent = Object.entries(actor.system.used).filter(
    ([key, count]) => key.startsWith(PREFIX) && count > 0,
  );
  return { used: Object.fromEntries(spent.map(([key, count]) => [key, -count])) };
}
