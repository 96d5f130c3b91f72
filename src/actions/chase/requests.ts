import * as v from "valibot";
import type { ChaseItem } from "../../models/chase.ts";
import { defineIntent } from "../../platform/relay.ts";
import type { ChaseEvent } from "../../rules/chase/events.ts";
import { MOST_PARTICIPANTS, OBSTACLE_TARGETS, SIDES } from "../../rules/chase/state.ts";
import { HIGHEST_VALUE } from "../../rules/chase/values.ts";
import { CHASE_SKILLS } from "../../rules/data/runner.ts";
import { SecretSchema } from "./secrets.ts";

export const LONGEST_TEXT = 200;
export const LARGEST_FIGURE = 99;

const text = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));
const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const some = <Entry>(entry: v.GenericSchema<Entry>): v.GenericSchema<Entry[]> =>
  v.pipe(v.array(entry), v.maxLength(MOST_PARTICIPANTS));
const serial = whole(0, Number.MAX_SAFE_INTEGER);
const value = whole(0, HIGHEST_VALUE);
const side = v.picklist(SIDES);
const skill = v.picklist(CHASE_SKILLS);
const obstacle = v.object({
  id: text,
  name: text,
  difficulty: whole(0, LARGEST_FIGURE),
  against: v.picklist(OBSTACLE_TARGETS),
  round: serial,
});

const Event: v.GenericSchema<ChaseEvent> = v.variant("kind", [
  v.object({ kind: v.picklist(["start", "reset", "review"]) }),
  v.object({ kind: v.picklist(["callOff", "void"]), table: serial }),
  v.object({ kind: v.literal("join"), entries: some(v.object({ id: text, side, flying: v.boolean() })) }),
  v.object({ kind: v.literal("leave"), participant: text }),
  v.object({ kind: v.literal("recover"), character: text, skill, value }),
  v.object({ kind: v.literal("obstacle"), obstacle }),
  v.object({ kind: v.literal("shoot"), shooter: text, weapon: text, target: text, skill: v.optional(skill) }),
  v.object({
    kind: v.literal("modify"),
    table: serial,
    bidder: text,
    amount: whole(-LARGEST_FIGURE, LARGEST_FIGURE),
  }),
  v.object({
    kind: v.literal("seal"),
    table: serial,
    user: text,
    bids: some(v.object({ bidder: text, hash: text })),
  }),
  v.object({ kind: v.literal("takeBack"), bidder: text, hash: text }),
  v.object({ kind: v.literal("reveal"), table: serial, secrets: some(SecretSchema) }),
  v.object({ kind: v.literal("decide"), winner: side }),
  v.object({ kind: v.literal("drama"), participant: text, effect: text }),
  v.object({ kind: v.literal("undo"), step: serial }),
]);

const request = defineIntent(
  "chase",
  v.object({ chase: text, event: Event }),
  async ({ chase, event }, sender) => {
    const { play } = await import("./writer.ts");
    await play(chase, event, sender);
  },
);

/** Asks the writer to make a move in a chase. To join, name a token or an actor by its UUID. */
export function sendToChase(item: ChaseItem, event: ChaseEvent): Promise<void> {
  return request({ chase: item.id ?? "", event });
}
