import { createChase, enlist } from "../../actions/chase/enlist.ts";
import { aliasesOf, allChases, crewOf, figuresIn, runningChases } from "../../actions/chase/stage.ts";
import type { ChaseItem } from "../../models/chase.ts";
import { figureOfToken, findFigure, targetedFigures, type Figure } from "../../platform/figures.ts";
import { Refusal } from "../../rules/refusal.ts";

export async function chaseForSelection(): Promise<ChaseItem> {
  const running = runningChases();
  if (!game.user.isGM) {
    const own =
      running.findLast((item) => figuresIn(item).some(({ actor }) => actor.isOwner)) ?? running.at(-1);
    if (!own) throw new Refusal("BS.Chase.Refusal.NoneRunning");
    return own;
  }

  const selected = (canvas.tokens?.controlled ?? []).map((token) => figureOfToken(token.document));
  const holdsAll = (item: ChaseItem): boolean => {
    const ids = new Set(figuresIn(item).map(({ actor }) => actor.uuid));
    return selected.every((figure) => aliasesOf(figure).some((id) => ids.has(id)));
  };
  const begun = running.findLast(holdsAll);
  if (begun) return begun;

  const item = allChases().findLast(isBlank) ?? (await createChase());
  const quarry = guessQuarry(selected);
  const pursuers = selected.filter(({ actor }) => !quarry.some((figure) => figure.actor === actor));
  await enlist(item, [
    ...quarry.map((figure) => ({ figure, side: "quarry" as const })),
    ...pursuers.map((figure) => ({ figure, side: "pursuer" as const })),
  ]);
  return item;
}

/** One that this tool made and nobody used. */
function isBlank({ name, system: { roster, obstacles, steps } }: ChaseItem): boolean {
  return (
    name === game.i18n.localize("TYPES.Item.chase") && roster.length + obstacles.length + steps.length === 0
  );
}

/** The targeted tokens flee; failing that, the NPCs; failing that, the first one selected. */
function guessQuarry(selected: Figure[]): Figure[] {
  const targeted = selected.length > 0 ? targetedFigures() : [];
  if (targeted.length > 0) return targeted;
  const npcs = selected.filter(
    ({ actor }) => !actor.hasPlayerOwner && !crewOf(actor).some((id) => findFigure(id)?.actor.hasPlayerOwner),
  );
  return npcs.length > 0 && npcs.length < selected.length ? npcs : selected.slice(0, 1);
}
