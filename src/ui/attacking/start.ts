import * as v from "valibot";
import { areaFor } from "../../actions/area.ts";
import { addTargets } from "../../actions/attack/add-targets.ts";
import { attack } from "../../actions/attack/attack.ts";
import { inventoryOf } from "../../models/plain.ts";
import { figureOf, requireActor, targetedFigures, type Figure } from "../../platform/figures.ts";
import { shapeOf } from "../../rules/damage/points.ts";
import { Refusal } from "../../rules/refusal.ts";
import { useManeuver } from "../acting/use-maneuver.ts";
import { AttackDrag } from "../canvas/drag-data.ts";
import { askAttackOptions } from "../options/ask.ts";

export interface Keys {
  /** Asks for options first. */
  shiftKey?: boolean;
}

/** An attack about to start, which a feature may take over. */
export interface Drop extends Keys {
  attacker: Figure | null;
  /** A weapon or a maneuver; null for the unarmed Strike. */
  item: Item.Implementation | null;
  target: Figure | null;
  /** Where on the scene it was dropped. Null for a click, or a drop on a window. */
  point: { x: number; y: number } | null;
}

const claimants: ((drop: Drop) => boolean)[] = [];

/** The claimant returns true for each attack that it takes over, as a chase does with a shot. */
export function claimDrops(claimant: (drop: Drop) => boolean): void {
  claimants.push(claimant);
}

async function start(drop: Drop, targets: Figure[]): Promise<void> {
  if (claimants.some((claims) => claims(drop))) return;
  const { attacker, item, point } = drop;
  const [weapon = null] = inventoryOf(item ? [item] : []).weapons;
  if (item && !weapon && !(attacker && item.isType("maneuver")))
    throw new Refusal("BS.Error.NotAnAttack", { name: item.name });
  if (attacker && item?.id && !weapon) return useManeuver(attacker.actor, item.id, drop, targets);
  const area = weapon ? areaFor({ attacker, weapon: weapon.system, targets, point }) : undefined;
  const choices =
    attacker && drop.shiftKey ? await askAttackOptions(attacker, weapon, targets, { area }) : {};
  if (choices) await attack({ attacker, weapon, choices, targets, area });
}

/** Attacks with a weapon, a martial maneuver, or with null the unarmed Strike. With no targets, the card takes them later. */
export async function attackWith(
  actor: Actor.Implementation,
  item: Item.Implementation | null,
  { shiftKey = false }: Keys = {},
  targets: Figure[] = targetedFigures(),
): Promise<void> {
  const [only = null] = targets.length === 1 ? targets : [];
  await start({ attacker: figureOf(actor), item, target: only, point: null, shiftKey }, targets);
}

/** Whether drag data is an attack. It answers at once, as Foundry's drop hooks need. */
export function isAttackDrag(data: unknown): data is AttackDrag {
  if (!v.is(AttackDrag, data)) return false;
  if (data.type !== "Item") return true;
  // For a compendium this gives an index entry, which has the type too.
  const found: unknown = fromUuidSync(data.uuid, { strict: false });
  return v.is(v.object({ type: v.picklist(["weapon", "maneuver"]) }), found);
}

export async function readAttackDrag(
  data: Exclude<AttackDrag, { messageId: string }>,
): Promise<{ actor: Actor.Implementation | null; item: Item.Implementation | null }> {
  if (data.type !== "Item") return { actor: requireActor(data.actorUuid), item: null };
  const item: unknown = await fromUuid(data.uuid);
  if (!(item instanceof CONFIG.Item.documentClass)) throw new Refusal("BS.Error.ItemGone");
  return { actor: item.actor, item };
}

/** Does what was dropped on a target. A weapon that nobody holds does its damage with no attack roll. */
export async function dropAttack(
  data: unknown,
  target: Figure | null,
  { shiftKey = false }: Keys = {},
  point: Drop["point"] = null,
): Promise<void> {
  if (!isAttackDrag(data)) return;
  const targets = target ? [target] : [];
  if ("messageId" in data) return addTargets(data.messageId, targets);
  const { actor, item } = await readAttackDrag(data);
  const drop = { attacker: actor && figureOf(actor), item, target, point, shiftKey };
  if (target || (item?.isType("weapon") && shapeOf(item.system.toObject()))) return start(drop, targets);
  // A slip of the mouse must not spend a charge.
  if (!claimants.some((claims) => claims(drop))) throw new Refusal("BS.Error.NoTokenThere");
}
