import type { AttackPlan } from "../combat/acting/types.ts";
import type { WeaponData } from "../data/weapon.ts";

/** The plan for damage that nobody deals, such as a fall or a trap: just its dice. */
export function planHazard(weapon: WeaponData): AttackPlan {
  return {
    maneuver: { id: "strike", name: { key: "BS.Maneuver.Name.strike" }, martial: false },
    weapon,
    damageSteps: [],
    mental: weapon.against === "mental",
    ocv: 0,
    modifiers: [],
    aim: "",
    attacks: 1,
    shots: 1,
    braced: false,
    surprise: "none",
    inCombat: false,
    effects: {
      damages: true,
      targetFalls: false,
      attackerFalls: false,
      grabs: false,
      contest: false,
      attackerShare: 0,
      delayed: false,
      halvesBody: false,
      onlyThree: false,
      missEnds: false,
    },
    notes: [],
    cost: { end: 0, strengthEnd: 0, charges: 0, weaponId: "", stance: null },
  };
}
