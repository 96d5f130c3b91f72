import type { Locator } from "@playwright/test";
import { actor, idOf, item, scene, token, USERS } from "../../sandbox/demo/documents.ts";
import type { Client } from "./client.ts";

/** A character with something in every list, a bare one, and a vehicle with a crew. */
export function sheetWorld() {
  const items = [
    item("weapon", "Assault rifle", {
      dice: "2d6",
      charges: 30,
      spareClips: 2,
      autofire: 5,
      armorPiercing: 1,
    }),
    item("weapon", "Cavalry saber", { dice: "1d6+1", ranged: false, strMinimum: 12 }),
    item("maneuver", "Legsweep", { ocv: 2, dcv: -1, damageClasses: 1, targetFalls: true }),
    item("skill", "Weapons drill", { kind: "levels", levels: 2 }),
    item("skill", "Stealth", { characteristic: "dex", levels: 1 }),
    item("armor", "Flak vest", { rpd: 5, red: 3, locations: [9, 10, 11, 12, 13], activation: 14 }),
    item("armor", "Force field", { rpd: 8, red: 8, end: 2, active: false }),
    item("power", "Exoskeleton", { bonuses: [{ characteristic: "str", amount: 10 }], group: "Battle gear" }),
    item("power", "Hunted", { category: "disadvantage", description: "By an old enemy, on 8-" }),
  ];
  const characteristics = { str: 15, dex: 18, con: 15, body: 12, spd: 4 };
  const veteran = actor("character", "Veteran", { characteristics }, { items, owner: "ana" });
  veteran.ownership[idOf("ben")] = 1;
  const thug = actor("character", "Thug", {}, { owner: "ben" });
  thug.ownership[idOf("ana")] = 2;
  const van = actor("vehicle", "Van", { driver: `Actor.${veteran._id}` });
  return {
    users: USERS,
    actors: [veteran, thug, van],
    scenes: [scene("Street", [token(veteran, 0, 1), token(thug, 0, 3)])],
    settings: { "body-stun.formatVersion": 1 },
  };
}

/** Opens the sheet of an actor's item and gives its window. */
export async function openItem(client: Client, owner: string, name: string): Promise<Locator> {
  const id = await client.withActor(
    owner,
    async ({ items }, wanted) => (await items.getName(wanted).sheet.render({ force: true })).id,
    name,
  );
  return client.page.locator(`[id="${id}"]`);
}

export async function closeWindow(window: Locator): Promise<void> {
  await window.locator('[data-action="close"]').click();
  await window.waitFor({ state: "detached" });
}
