// The temporary documents that checks play with. Each is flagged, so a run that was cut short is cleared by the next.
import { figureOfToken, type Figure } from "../../platform/figures.ts";
import { t } from "../../platform/i18n.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import type { Characteristics } from "../../rules/data/characteristic.ts";
import { present } from "./expect.ts";

export const GRID = 100;
const FLAG = `flags.${SYSTEM_ID}.selfCheck`;

export function flagged(): { flags: object } {
  return { flags: { [SYSTEM_ID]: { selfCheck: true } } };
}

export function prop(): { name: string; flags: object } {
  return { name: t("BS.SelfCheck.Title"), ...flagged() };
}

export async function makeActor(
  type: "character" | "vehicle",
  system?: object,
  items: Item.CreateData[] = [],
): Promise<Actor.Stored> {
  return present("Actor.create", await Actor.create({ ...prop(), type, items, ...(system && { system }) }));
}

export function makeCharacter(
  characteristics: Partial<Characteristics> = {},
  items: Item.CreateData[] = [],
): Promise<Actor.Stored> {
  return makeActor("character", { edition: "5e", characteristics }, items);
}

export async function makeItem(type: Item.SubType): Promise<Item.Stored> {
  return present("Item.create", await Item.create({ ...prop(), type }));
}

export async function makeScene(type: CONST.GRID_TYPES = CONST.GRID_TYPES.SQUARE): Promise<Scene.Stored> {
  const grid = { type, size: GRID, distance: 2, units: "m" };
  const scene = await Scene.create({
    ...prop(),
    active: false,
    navigation: false,
    width: 12 * GRID,
    height: 8 * GRID,
    grid,
  });
  return present("Scene.create", scene);
}

/** An unlinked token, unless told otherwise. */
export async function place(
  scene: Scene.Stored,
  actor: Actor.Stored,
  data: TokenDocument.CreateData = {},
): Promise<Figure & { token: TokenDocument.Implementation }> {
  const bars = {
    bar1: { attribute: "body" },
    bar2: { attribute: "stun" },
    displayBars: CONST.TOKEN_DISPLAY_MODES.ALWAYS,
  };
  const [created] = await scene.createEmbeddedDocuments("Token", [
    { name: actor.name, actorId: actor.id, actorLink: false, x: 3 * GRID, y: 3 * GRID, ...bars, ...data },
  ]);
  const token = present("Scene#createEmbeddedDocuments", created);
  return { ...figureOfToken(token), token };
}

export function isProp(document: object): boolean {
  return foundry.utils.getProperty(document, FLAG) === true;
}

/** Deletes every prop, and every card that speaks of one. */
export async function clearProps(): Promise<void> {
  const ids = (documents: { id: string }[]): string[] => documents.filter(isProp).map(({ id }) => id);
  const combats = ids(game.combats.contents);
  const items = ids(game.items.contents);
  const scenes = ids(game.scenes.contents);
  const actors = ids(game.actors.contents);
  const all = [...combats, ...items, ...scenes, ...actors];
  if (all.length === 0) return;
  const cards = game.messages.filter(({ system }) => {
    const text = JSON.stringify(system);
    return all.some((id) => text.includes(id));
  });
  // Whatever refers to something goes before it.
  await ChatMessage.deleteDocuments(cards.map(({ id }) => id));
  await Combat.deleteDocuments(combats);
  await Item.deleteDocuments(items);
  await Scene.deleteDocuments(scenes);
  await Actor.deleteDocuments(actors);
}
