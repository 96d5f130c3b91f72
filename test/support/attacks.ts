import { demoWorld } from "../../sandbox/demo/world.ts";

export const button = (within, name) => within.getByRole("button", { name, exact: true });

export const row = (sheet, name) => sheet.locator(".bs-row", { hasText: name }).first();

/** The demo world with some of the system's settings changed. */
export function worldWith(settings) {
  const world = demoWorld();
  for (const [key, value] of Object.entries(settings)) world.settings[`body-stun.${key}`] = value;
  return world;
}

/** Drags an attack from a sheet onto a token, with the dice showing these faces. */
export async function dragAttack(client, attacker, weapon, target, faces) {
  const sheet = await client.openSheet(attacker);
  await client.forceDice(...faces);
  await client.drag(row(sheet, weapon), client.token(target));
}
