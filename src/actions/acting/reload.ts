import * as v from "valibot";
import { runningCombatOf } from "../../models/combat.ts";
import { figureOf, requireOwned } from "../../platform/figures.ts";
import { defineIntent } from "../../platform/relay.ts";
import { reloadClip } from "../../rules/combat/acting/charges.ts";
import { named } from "../../rules/combat/acting/modifiers.ts";
import type { PlainActor } from "../../rules/data/actor.ts";
import type { Owned } from "../../rules/data/item.ts";
import type { WeaponData } from "../../rules/data/weapon.ts";
import { Refusal } from "../../rules/refusal.ts";
import { commit } from "../ledger.ts";
import { mayAct } from "../may-act.ts";
import { postCheck } from "./checks.ts";

function weaponOf(actor: PlainActor, id: string): Owned<WeaponData> {
  const weapon = actor.weapons.find((one) => one.id === id);
  if (!weapon) throw new Refusal("BS.Error.ItemGone");
  return weapon;
}

const requestReload = defineIntent(
  "reload",
  v.object({ id: v.string(), uuid: v.string(), weaponId: v.string() }),
  async ({ id, uuid, weaponId }, sender) => {
    const actor = requireOwned(uuid, sender);
    await commit(actor, { id, kind: "cost", label: weaponOf(actor.plain, weaponId).name }, (current) =>
      reloadClip(current, weaponOf(current, weaponId)),
    );
  },
  { withoutGM: true },
);

/** Fills a weapon from its spare clips. In a fight that takes a Phase, so the table is told. */
export async function reload(actor: Actor.Implementation, weaponId: string): Promise<void> {
  const weapon = weaponOf(actor.plain, weaponId);
  // A full gun is refused before the GM is asked to overrule anything.
  reloadClip(actor.plain, weapon);
  if (!(await mayAct(figureOf(actor)))) return;
  const id = foundry.utils.randomID();
  await requestReload({ id, uuid: actor.uuid, weaponId });
  if (!runningCombatOf(actor)) return;
  const title = { key: "BS.Check.Title.Reload" };
  await postCheck(
    figureOf(actor),
    { title, what: named(weapon.name), notes: [{ key: "BS.Check.ReloadTime" }], changed: actor.uuid },
    { id },
  );
}
