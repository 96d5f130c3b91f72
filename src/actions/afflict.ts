import * as v from "valibot";
import { SECONDS_PER_TURN } from "../rules/damage/effects/shared.ts";
import { CHARACTERISTICS } from "../rules/data/characteristic.ts";
import { newCondition, type Condition } from "../rules/data/condition.ts";
import { SENSES } from "../rules/data/weapon.ts";
import { defineEdit } from "./edit.ts";

const whole = v.pipe(v.number(), v.safeInteger());

function lasting(kind: Condition["kind"], seconds: number, fields: Partial<Condition>): Condition {
  return newCondition(kind, {
    id: foundry.utils.randomID(),
    until: game.time.worldTime + seconds,
    ...fields,
  });
}

/** A Drain (negative points) or an Aid set by hand. It fades as a rolled one does. */
export const setAdjustment = defineEdit(
  "adjustment",
  v.object({ characteristic: v.picklist(CHARACTERISTICS), points: whole }),
  (_current, { characteristic, points }) =>
    points === 0
      ? null
      : { add: [lasting("adjusted", SECONDS_PER_TURN, { characteristic, amount: points })] },
);

/** A Flash set by hand. */
export const setFlash = defineEdit(
  "flash",
  v.object({ sense: v.picklist(SENSES), segments: v.pipe(whole, v.minValue(1)) }),
  (_current, { sense, segments }) => ({
    add: [lasting("flashed", segments, { subject: sense, amount: segments })],
  }),
);
