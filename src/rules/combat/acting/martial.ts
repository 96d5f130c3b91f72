import { newManeuver, type ManeuverData } from "../../data/maneuver.ts";

/** The common martial maneuvers, the same in both editions. Each is named by `BS.Maneuver.Name.<id>`. */
export const martialManeuvers = {
  chokeHold: newManeuver({ effect: "nnd", ocv: -2, damageClasses: 4, addsStrength: false, grabs: true }),
  defensiveStrike: newManeuver({ ocv: 1, dcv: 3 }),
  killingStrike: newManeuver({ effect: "killing", ocv: -2, damageClasses: 2 }),
  legsweep: newManeuver({ ocv: 2, dcv: -1, damageClasses: 1, targetFalls: true }),
  martialBlock: newManeuver({ effect: "block", ocv: 2, dcv: 2, addsStrength: false }),
  martialDisarm: newManeuver({ effect: "disarm", ocv: -1, dcv: 1, damageClasses: 2 }),
  martialDodge: newManeuver({ effect: "dodge", dcv: 5, addsStrength: false }),
  martialEscape: newManeuver({ effect: "escape", damageClasses: 3 }),
  martialGrab: newManeuver({ effect: "grab", ocv: -1, dcv: -1, damageClasses: 2 }),
  martialStrike: newManeuver({ dcv: 2, damageClasses: 2 }),
  martialThrow: newManeuver({ dcv: 1, velocityPerDie: 10, targetFalls: true }),
  nerveStrike: newManeuver({ effect: "nnd", ocv: -1, dcv: 1, damageClasses: 4, addsStrength: false }),
  offensiveStrike: newManeuver({ ocv: -2, dcv: 1, damageClasses: 4 }),
  sacrificeThrow: newManeuver({ ocv: 2, dcv: 1, targetFalls: true, attackerFalls: true }),
} satisfies Record<string, ManeuverData>;
