import { item } from "../../sandbox/demo/documents.ts";
import { martialManeuvers } from "../../src/rules/combat/acting/martial.ts";
import { button } from "../support/attacks.ts";
import { expect, type Client } from "../support/fixtures.ts";
import { fighter } from "./combat-world.ts";

/** OCV and DCV are 6 for the Gunman, 5 for the Brawler and 4 for the Thug. The Brawler has PD 4, the Thug PD 2. */
export function cast({ brawler = {}, thug = {}, charges = 2 } = {}) {
  const gear = [
    item("weapon", "Pistol", { dice: "1d6+1", charges, spareClips: 1 }),
    item("skill", "Paramedics", { characteristic: "int", stabilizes: true }),
  ];
  const arts = [
    item("maneuver", "Martial Strike", { ...martialManeuvers.martialStrike }),
    item("skill", "Karate", { kind: "levels", levels: 2, scope: "handToHand" }),
  ];
  return [
    fighter("Gunman", { dex: 18, spd: 3 }, {}, { owner: "ana", items: gear }),
    fighter("Brawler", { str: 20, dex: 15, spd: 3, stun: 30, end: 20 }, brawler, {
      owner: "ben",
      items: arts,
    }),
    fighter("Thug", { dex: 12, con: 20, pd: 2, stun: 40 }, thug),
  ];
}

export const has = (client: Client, name: string, figures: Record<string, unknown>) =>
  expect.poll(() => client.figures(name), name).toMatchObject(figures);
export const times = (count: number, face: number) => Array<number>(count).fill(face);

/** Drags a row of an open sheet onto a token, and gives the new card, or with Shift the options. */
export async function strike(
  client: Client,
  row: string,
  target: string,
  faces: number[],
  { shift = false } = {},
) {
  const count = await client.cards.count();
  await client.forceDice(...faces);
  const source = client.page
    .locator(".bs-actor-window .bs-row")
    .filter({ has: client.page.getByText(row, { exact: true }) });
  await client.drag(source, client.token(target), { shift });
  return shift ? client.page.locator(".bs-options") : client.cards.nth(count);
}

export async function maneuver(client: Client, id: string, target: string, faces: number[]) {
  const options = await strike(client, "Strike", target, faces, { shift: true });
  await options.getByLabel("Maneuver").selectOption(id);
  await button(options, "Roll").click();
}
