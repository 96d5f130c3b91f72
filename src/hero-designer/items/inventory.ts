import { isCompound, isContainer, type Purchase } from "../file/purchases.ts";
import type { Check, ItemContent, ItemData, Report } from "../types.ts";
import { AttackNames } from "./attack-names.ts";
import { readAttack } from "./attacks.ts";
import { readDefense } from "./defenses.ts";
import { MARTIAL, readLevels } from "./levels.ts";
import { readManeuver } from "./maneuvers.ts";
import { readPower, readText } from "./powers.ts";
import type { Reading } from "./reading.ts";
import { readSkill } from "./skills.ts";

/** The gap that Foundry leaves between sorted documents. */
const SORT_STEP = 100_000;
/** Kept as text, yet they change the figures of a fight. */
const MATTERS_IN_A_FIGHT =
  /^(?:DEADLYBLOW|WEAPON_MASTER|FORCEWALL|NAKEDMODIFIER|SHRINKING|ABSORPTION|NOHITLOCATIONS|DOESNOTBLEED|VULNERABILITY|DAMAGEREDUCTION|(?:MENTAL_)?COMBAT_LEVELS)$/;

export type Inventory = Pick<Report, "automated" | "keptAsText" | "checks"> & { items: ItemData[] };

/** One item for each purchase. What no reader knows becomes text, so nothing is dropped and nothing stops the rest. */
export function readInventory(purchases: Purchase[], character: Omit<Reading, "check">): Inventory {
  const rows = purchases.map((purchase) => {
    const checks: Check[] = [];
    const reading: Reading = {
      ...character,
      check: (key, data) => checks.push({ name: purchase.name, phrase: data ? { key, data } : { key } }),
    };
    return { purchase, reading, checks, content: automate(purchase, reading) };
  });

  const names = new AttackNames();
  for (const { purchase, content } of rows) {
    if (content?.type !== "weapon" && content?.type !== "maneuver") continue;
    const { name, group, compound } = purchase;
    names.add(name, [name, group, compound, content.type === "maneuver" ? MARTIAL : ""]);
  }

  const inventory: Inventory = { items: [], automated: [], keptAsText: [], checks: [] };
  for (const { purchase, reading, checks, content } of rows) {
    const { entry, name } = purchase;
    const levels = content ? undefined : readLevels(purchase, reading, names);
    const automated: ItemContent | undefined = levels ? { type: "skill", system: levels } : content;
    if (!automated && MATTERS_IN_A_FIGHT.test(entry.xmlid)) reading.check("BS.Import.Check.ByHand");
    if (entry.tag === "VPP") reading.check("BS.Import.Check.Pool");
    const sort = (inventory.items.length + 1) * SORT_STEP;
    inventory.items.push({
      name,
      sort,
      ...(automated ?? { type: "power", system: readText(purchase, reading) }),
    });
    const works =
      automated !== undefined || entry.xmlid === "AUTOMATON" || isContainer(entry) || isCompound(entry);
    inventory[works ? "automated" : "keptAsText"].push(name);
    inventory.checks.push(...checks);
  }
  inventory.checks = [...inventory.checks, ...leaveOneSlotOn(inventory.items)];
  return inventory;
}

function automate(purchase: Purchase, reading: Reading): ItemContent | undefined {
  const maneuver = readManeuver(purchase, reading);
  if (maneuver) return { type: "maneuver", system: maneuver };
  const skill = readSkill(purchase);
  if (skill) return { type: "skill", system: skill };
  const weapon = readAttack(purchase, reading);
  if (weapon) return { type: "weapon", system: weapon };
  const armor = readDefense(purchase, reading);
  if (armor) return { type: "armor", system: armor };
  const power = readPower(purchase, reading);
  return power && { type: "power", system: power };
}

/** Files mark every slot of a Multipower as counting. Only the first that changes a figure stays on. */
function leaveOneSlotOn(items: ItemData[]): Check[] {
  const slots = items.flatMap((item) =>
    (item.type === "armor" || item.type === "power") && item.system.slot !== "" ? [item] : [],
  );
  const chosen = new Map<string, ItemData>();
  const crowded = new Map<string, Check>();
  for (const item of slots) {
    const { active, group, slot } = item.system;
    if (!active || (item.type === "power" && item.system.bonuses.length === 0)) continue;
    const first = chosen.get(group) ?? item;
    chosen.set(group, first);
    if (first.system.slot === slot) continue;
    crowded.set(group, { name: group, phrase: { key: "BS.Import.Check.Slots", data: { slot: first.name } } });
  }
  for (const { system } of slots) system.active &&= chosen.get(system.group)?.system.slot === system.slot;
  return [...crowded.values()];
}
