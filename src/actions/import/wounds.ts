import * as v from "valibot";
import { keepWounds } from "../../rules/wounds.ts";
import { defineEdit } from "../edit.ts";

const Gain = v.pipe(v.number(), v.safeInteger());

/** Through the writer, so that a hit which lands during an import is not overwritten. */
export const shiftWounds = defineEdit(
  "shiftWounds",
  v.object({ body: Gain, stun: Gain, end: Gain }),
  keepWounds,
);
