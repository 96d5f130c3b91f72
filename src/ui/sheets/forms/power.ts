import { CHARACTERISTICS, type Characteristic } from "../../../rules/data/characteristic.ts";
import { newPower, POWER_CATEGORIES, type PowerData } from "../../../rules/data/power.ts";
import { sum } from "../../../rules/numbers.ts";
import { COUNT, grouping } from "./common.ts";
import { check, named, number, prose, select, type Field } from "./field.ts";
import { option, type Form } from "./form.ts";
import { readNumber } from "./numbers.ts";

/** The list of bonuses is edited as one figure for each characteristic. */
function bonus(characteristic: Characteristic): Field<PowerData> {
  return {
    path: `bonuses.${characteristic}`,
    label: `BS.Characteristic.${characteristic}`,
    hint: "BS.Sheet.BonusHint",
    control: "number",
    show: ({ bonuses }) =>
      String(
        sum(bonuses.filter((each) => each.characteristic === characteristic).map((each) => each.amount)),
      ),
    set: (power, typed) => {
      const amount = readNumber(typed.trim() || "0", {
        min: -9999,
        max: 9999,
        fractional: characteristic === "leaping",
      });
      const others = power.bonuses.filter((each) => each.characteristic !== characteristic);
      return { ...power, bonuses: amount === 0 ? others : [...others, { characteristic, amount }] };
    },
  };
}

export const POWER_FORM: Form<PowerData> = {
  blank: newPower(),
  sections: {
    main: [
      select("category", POWER_CATEGORIES, (category) => `BS.Choice.category.${category}`),
      number("end", COUNT, named("upkeep")),
    ],
    switches: [check("feedsFigured", { when: ({ bonuses }) => bonuses.length > 0 })],
    prose: [prose("description")],
  },
  options: [
    ...CHARACTERISTICS.map((characteristic) => option(bonus(characteristic))),
    option(number("lightningReflexes", COUNT), "1"),
    grouping(),
  ],
};
