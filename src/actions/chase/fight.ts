import type { ChaseItem } from "../../models/chase.ts";
import { currentRuleset } from "../../platform/settings.ts";
import { SYSTEM_ID } from "../../platform/system.ts";
import { fightAfter } from "../../rules/chase/aftermath.ts";
import { Refusal } from "../../rules/refusal.ts";
import { onScene } from "./enlist.ts";
import { idFor } from "./ids.ts";
import { situationIn } from "./situation.ts";
import { figureIn } from "./stage.ts";

/** The combat that this ending has led to. Its id follows from the ending, so there is only ever one. */
export function fightOf(item: ChaseItem): Combat.Stored | undefined {
  return game.combats.get(fightId(item));
}

function fightId(item: ChaseItem): string {
  const ending = item.system.steps.find(({ kind }) => kind === "end");
  return ending ? idFor(item, ending, "fight") : "";
}

export async function startFight(item: ChaseItem): Promise<void> {
  if (!fightId(item) || fightOf(item)) return;
  const { fighters, airborne } = fightAfter(situationIn(item), currentRuleset());
  const figures = fighters.flatMap((id) => figureIn(item.system.faces, id) ?? []).map(onScene);
  if (figures.length === 0) throw new Refusal("BS.Chase.Refusal.NobodyFit");
  const combatants = figures.map(({ actor, token }) => ({
    actorId: actor.id,
    ...(token ? { tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden } : {}),
  }));
  await Combat.create(
    { _id: fightId(item), active: true, combatants, flags: { [SYSTEM_ID]: { airborne } } },
    { keepId: true },
  );
}
