import { RECEIPT_KINDS } from "../rules/data/change.ts";
import { CHARACTERISTICS } from "../rules/data/characteristic.ts";
import { CONDITION_KINDS } from "../rules/data/condition.ts";
import {
  choice,
  count,
  decimal,
  group,
  integer,
  json,
  list,
  optionalChoice,
  optionalNumber,
  text,
} from "./fields.ts";

/** No minimum: STUN and BODY go below zero. */
export const poolField = () => group({ value: optionalNumber() });

const conditionsField = () =>
  list(
    group({
      id: text(),
      kind: choice(CONDITION_KINDS, "prone"),
      subject: text(),
      characteristic: optionalChoice(CHARACTERISTICS),
      amount: decimal(0),
      extra: decimal(0),
      until: optionalNumber({}),
    }),
  );

export const playStateFields = () => ({
  body: poolField(),
  conditions: conditionsField(),
  used: json<Record<string, number>>(),
  receipts: list(
    group({
      id: text(),
      serial: count(1),
      kind: choice(RECEIPT_KINDS, "edit"),
      label: text(),
      body: integer(0),
      stun: integer(0),
      end: integer(0),
      used: json<Record<string, number>>(),
      added: conditionsField(),
      removed: conditionsField(),
    }),
  ),
});
