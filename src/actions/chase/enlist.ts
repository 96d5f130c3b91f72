import type { ChaseItem } from "../../models/chase.ts";
import { figureOf, uuidOf, type Figure } from "../../platform/figures.ts";
import { t } from "../../platform/i18n.ts";
import type { Side } from "../../rules/chase/state.ts";
import { canChaseInFlight } from "../../rules/chase/values.ts";
import { Refusal } from "../../rules/refusal.ts";
import { sendToChase } from "./requests.ts";
import { aliasesOf, crewOf, requireChase } from "./stage.ts";

export async function createChase(name: string = t("TYPES.Item.chase")): Promise<ChaseItem> {
  const item = await Item.create({ name, type: "chase" });
  if (!item) throw new Refusal("BS.Error.WriteRefused");
  return requireChase(item.id);
}

/** Puts figures on the sides of a chase. Those aboard one of the vehicles come with it. */
export function enlist(item: ChaseItem, recruits: { figure: Figure; side: Side }[]): Promise<void> {
  const aboard = new Set(recruits.flatMap(({ figure }) => crewOf(figure.actor)));
  const entries = recruits
    .filter(({ figure }) => !aliasesOf(figure).some((id) => aboard.has(id)))
    .map(({ figure, side }) => ({ id: uuidOf(onScene(figure)), side, flying: isAloft(onScene(figure)) }));
  return sendToChase(item, { kind: "join", entries });
}

/** An actor from the directory stands for its only token, so that damage lands where everyone sees it. */
export function onScene(figure: Figure): Figure {
  if (figure.token) return figure;
  const [only, ...others] = figure.actor.getActiveTokens();
  return only?.actor && others.length === 0
    ? { actor: only.actor, token: only.document }
    : figureOf(figure.actor);
}

function isAloft({ actor: { plain }, token }: Figure): boolean {
  return (token?.elevation ?? 0) > 0 && plain.type === "character" && canChaseInFlight(plain.system.chase);
}
