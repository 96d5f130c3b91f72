import { MANEUVER_EFFECTS, newManeuver, type ManeuverData } from "../../../rules/data/maneuver.ts";
import { COUNT, grouping, MODIFIER } from "./common.ts";
import { check, number, prose, select, TICKED } from "./field.ts";
import { option, type Form } from "./form.ts";

export const MANEUVER_FORM: Form<ManeuverData> = {
  blank: newManeuver(),
  sections: {
    main: [
      select("effect", MANEUVER_EFFECTS, (effect) => `BS.Choice.effect.${effect}`),
      number("ocv", MODIFIER, { label: "BS.Characteristic.ocv" }),
      number("dcv", MODIFIER),
      number("damageClasses", MODIFIER),
    ],
    switches: [check("addsStrength"), check("ranged")],
    prose: [prose("description")],
  },
  options: [
    option(number("velocityPerDie", COUNT), "10"),
    option(check("targetFalls"), TICKED),
    option(check("attackerFalls"), TICKED),
    option(check("grabs"), TICKED),
    grouping(),
  ],
};
