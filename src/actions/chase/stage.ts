// Reads a chase Item and the actors around it as the rules take them.
import type { ChaseItem, Face } from "../../models/chase.ts";
import {
  figureOf,
  findFigure,
  knowsName,
  nameIsPublic,
  trueName,
  type Figure,
} from "../../platform/figures.ts";
import { t } from "../../platform/i18n.ts";
import { currentRuleset, setting } from "../../platform/settings.ts";
import { isRunning, positionOf } from "../../rules/chase/position.ts";
import { newMember, newTable, type Chase, type Member, type Stage } from "../../rules/chase/state.ts";
import { Refusal } from "../../rules/refusal.ts";

export function allChases(): ChaseItem[] {
  return game.items.contents.flatMap((item: Item.Implementation) => (item.isType("chase") ? [item] : []));
}

export function runningChases(): ChaseItem[] {
  return allChases().filter(({ system }) => isRunning(system));
}

export function requireChase(id: string): ChaseItem {
  const item: Item.Implementation | undefined = game.items.get(id);
  if (!item?.isType("chase")) throw new Refusal("BS.Chase.Refusal.Gone");
  return item;
}

export function chaseOf({ system }: ChaseItem): Chase {
  const { winsNeeded, luckLimit, roster, obstacles, steps, tables, serial } = system;
  return { winsNeeded, luckLimit, roster, obstacles, steps, table: tables[0] ?? newTable(0), serial };
}

/** The figure behind an actor's UUID, with the token that it entered the chase as. */
export function figureIn(faces: Face[], id: string): Figure | undefined {
  const entered = findFigure(faces.find((face) => face.id === id)?.token ?? "");
  if (entered?.actor.uuid === id) return entered;
  const actor = findFigure(id)?.actor;
  return actor && figureOf(actor);
}

export function faceOf(figure: Figure): Face {
  const { actor, token } = figure;
  return { id: actor.uuid, token: token?.uuid ?? "", name: trueName(figure), known: nameIsPublic(figure) };
}

/** The name that this user may see. Several strangers are numbered, so that a player can pick one to shoot. */
export function nameIn(faces: Face[], id: string): string {
  const figure = figureIn(faces, id);
  const face = faces.find((entry) => entry.id === id);
  if (figure && knowsName(figure)) return trueName(figure);
  if (!figure && face && (face.known || game.user.isGM)) return face.name;
  const strangers = faces.filter(({ known }) => !known);
  const number = face ? strangers.indexOf(face) + 1 : 0;
  return strangers.length > 1 && number > 0 ? t("BS.SomeoneNumbered", { number }) : t("BS.Someone");
}

/** Everyone in a chase who still exists: the participants, any newcomers, and their crews. */
export function figuresIn(item: ChaseItem, newcomers: Figure[] = []): Figure[] {
  const find = (id: string): Figure | never[] => figureIn(item.system.faces, id) ?? [];
  const participants = [
    ...positionOf(chaseOf(item)).participants.flatMap(({ id }) => find(id)),
    ...newcomers,
  ];
  return [...participants.flatMap(({ actor }) => crewOf(actor).flatMap(find)), ...participants];
}

export function crewOf({ plain }: Actor.Implementation): string[] {
  return plain.type === "vehicle" ? [plain.system.driver, ...plain.system.passengers] : [];
}

/** The UUIDs that a figure may go by in a chase. A vehicle can hold the actor that an unlinked token copies. */
export function aliasesOf({ actor }: Figure): string[] {
  return [actor.uuid, `Actor.${actor.id}`];
}

export function stageOf(item: ChaseItem, figures: Figure[] = figuresIn(item)): Stage {
  const ruleset = currentRuleset();
  const cast = new Map<string, Member>(
    figures.map((figure) => [
      figure.actor.uuid,
      newMember(nameIn(item.system.faces, figure.actor.uuid), figure.actor.plain, ruleset),
    ]),
  );
  return { chaseId: item.uuid, cast, vehicleDamage: setting("vehicleDamage") };
}
