import { sealBids } from "../../../actions/chase/bids.ts";
import { enlist } from "../../../actions/chase/enlist.ts";
import { sendToChase } from "../../../actions/chase/requests.ts";
import { requireChase } from "../../../actions/chase/stage.ts";
import { runningCombats } from "../../../models/combat.ts";
import { everyActor, figureOf, requireActor } from "../../../platform/figures.ts";
import { valuesLeft } from "../../../rules/chase/values.ts";
import { segmentAt } from "../../../rules/combat/time/phases.ts";
import type { Check } from "../check.ts";
import { becomes, drawn, isReadable, present, same, Skip } from "../expect.ts";
import { flagged, isProp, makeActor, makeCharacter, makeItem, makeScene, place } from "../props.ts";
import { cardOf } from "./chat.ts";
import { closeNewWindows } from "./windows.ts";

/** Segment 12, then a whole Turn for SPD 3 and SPD 2, then the first Phase of the next. */
const PHASES = ["12 quick", "12 slow", "4 quick", "6 slow", "8 quick", "12 quick", "12 slow", "4 quick"];
const SECONDS = 16;

/** The clock is wound back afterwards, but what had faded in the meantime would stay faded. */
function requireQuietClock(): void {
  const fades = everyActor().some(({ plain }) =>
    plain.system.conditions.some(({ until }) => until !== null && until <= game.time.worldTime + SECONDS),
  );
  if (fades || runningCombats().some((combat) => !isProp(combat)))
    throw new Skip("BS.SelfCheck.Skip.ClockInUse");
}

const turn: Check = {
  id: "turn",
  async run(afterwards) {
    requireQuietClock();
    const scene = await makeScene();
    const quick = await place(
      scene,
      await makeActor("character", {
        characteristics: { dex: 18, spd: 3, rec: 8, stun: 40 },
        stun: { value: 10 },
      }),
    );
    const slow = await place(scene, await makeCharacter({ spd: 2 }));
    const combatants = [slow, quick].map(({ actor, token }) => ({
      actorId: actor.id,
      tokenId: token.id,
      sceneId: scene.id,
    }));
    const combat = present(
      "Combat.create",
      await Combat.create({ ...flagged(), scene: scene.id, combatants }),
    );
    const start = game.time.worldTime;
    afterwards(() => game.time.worldTime !== start && game.time.advance(start - game.time.worldTime));

    const phase = (): string =>
      `${segmentAt(combat.fight.chart.clock)} ${combat.combatant?.tokenId === quick.token.id ? "quick" : "slow"}`;
    const stun = (): number => requireActor(quick.actor.uuid).pools.stun.value;
    for (const [index, expected] of PHASES.entries()) {
      await (index === 0 ? combat.startCombat() : combat.nextTurn());
      await becomes("Combat#nextTurn", phase, expected);
      const acting = present("Combat#combatant", combat.combatant).id;
      same("Combat#turn", combat.turns[combat.turn ?? -1]?.id, acting);
    }
    await becomes("worldTime", () => game.time.worldTime - start, SECONDS);
    await becomes("STUN", stun, 26);
    await cardOf(
      present(
        "recovery",
        game.messages.contents.findLast(({ type }) => type === "recovery"),
      ),
    );
    await combat.previousTurn();
    await becomes("Combat#previousTurn", () => [phase(), stun(), game.time.worldTime - start], [
      "12 slow",
      18,
      12,
    ]);
    await drawn(".bs-tracker-bar", present("ui.combat", ui.combat).element);
  },
};

const chase: Check = {
  id: "chase",
  async run(afterwards) {
    afterwards(closeNewWindows());
    const runner = (): Promise<Actor.Stored> =>
      makeActor("character", { chase: { physical: 1, ranks: { athletics: 4 } } });
    const [quarry, pursuer] = [await runner(), await runner()];
    const item = requireChase((await makeItem("chase")).id);
    await enlist(item, [
      { figure: figureOf(quarry), side: "quarry" },
      { figure: figureOf(pursuer), side: "pursuer" },
    ]);
    await sendToChase(item, { kind: "start" });
    await becomes("start", () => item.system.steps.length > 0, true);
    await sealBids(item, [
      { bidder: quarry.uuid, choice: 4 },
      { bidder: pursuer.uuid, choice: 2 },
    ]);
    const winner = (): unknown => item.system.steps.find((step) => step.kind === "exchange")?.winner;
    await becomes("exchange", () => [winner(), item.system.debts.length], ["quarry", 0]);
    const left = [quarry, pursuer].map(
      ({ plain }) => plain.type === "character" && valuesLeft(plain.system, "athletics").toSorted(),
    );
    same("Values", left, [
      [1, 2, 3],
      [1, 3, 4],
    ]);
    await cardOf(
      present(
        "chase",
        game.messages.contents.findLast(({ type }) => type === "chase"),
      ),
    );
    isReadable("chase", await drawn(`#body-stun-chase-${item.id ?? ""} .bs-chase`));
  },
};

export const PLAY_CHECKS = [turn, chase];
