import * as v from "valibot";
import { runningCombatOf } from "../../models/combat.ts";
import { requireOwned } from "../../platform/figures.ts";
import { defineIntent } from "../../platform/relay.ts";
import { writeInTurn } from "../../platform/writer.ts";
import { restFor, secondsOf, SPAN_UNITS, type Span } from "../../rules/combat/time/rest.ts";
import { Refusal } from "../../rules/refusal.ts";
import { commitCourse, postSummary, rowFor } from "./summary.ts";
import { healingRules } from "./world-time.ts";

const requestRest = defineIntent(
  "rest",
  v.object({
    id: v.string(),
    uuids: v.array(v.string()),
    span: v.object({ unit: v.picklist(SPAN_UNITS), count: v.number() }),
    /** The world time to move the clock on from, or null to leave it. */
    from: v.nullable(v.number()),
  }),
  async ({ id, uuids, span, from }, sender) => {
    const seconds = secondsOf(span);
    const actors = [...new Set(uuids)].map((uuid) => requireOwned(uuid, sender));
    if (actors.length === 0) throw new Refusal("BS.Rest.Refused.Nobody");
    if (!sender.isGM && from !== null) throw new Refusal("BS.Combat.Refused.GMOnly");
    if (!sender.isGM && actors.some(runningCombatOf)) throw new Refusal("BS.Rest.Refused.Fighting");

    const time = { span, now: from ?? game.time.worldTime, movesClock: from !== null };
    const rows = await Promise.all(
      actors.map(async (actor) => {
        const entries = await commitCourse(actor, { id, kind: "rest", label: "" }, (current) =>
          restFor(current, time, healingRules()),
        );
        return rowFor({ actor, token: actor.token }, entries);
      }),
    );
    const title = {
      key: `BS.Rest.Span.${span.unit}.${span.count === 1 ? "one" : "many"}`,
      data: { count: span.count },
    };
    await Promise.all([postSummary(id, title, rows), from !== null && moveClockTo(from + seconds)]);
  },
  { withoutGM: true },
);

function moveClockTo(time: number): Promise<void> {
  return writeInTurn("clock", async () => {
    if (game.time.worldTime < time) await game.time.advance(time - game.time.worldTime);
  });
}

/** Rests characters for a span. A GM may move the world's clock on with them. */
export async function rest(
  actors: Actor.Implementation[],
  span: Span,
  { movesClock = false } = {},
): Promise<void> {
  secondsOf(span);
  await requestRest({
    id: foundry.utils.randomID(),
    uuids: actors.map(({ uuid }) => uuid),
    span,
    from: movesClock ? game.time.worldTime : null,
  });
}
