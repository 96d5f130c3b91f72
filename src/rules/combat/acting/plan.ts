import type { PlainActor } from "../../data/actor.ts";
import type { Owned } from "../../data/item.ts";
import type { WeaponData } from "../../data/weapon.ts";
import { sum } from "../../numbers.ts";
import type { Phrase } from "../../refusal.ts";
import { addedDamage } from "./added-damage.ts";
import { attemptOf, dealsDamage, type Attempt } from "./attempt.ts";
import { requireCharges } from "./charges.ts";
import { costOf, maneuverEnd } from "./cost.ts";
import { totalOf } from "./modifiers.ts";
import { attackModifiers } from "./offense.ts";
import type { ActingRules, AttackChoices, AttackPlan, Cost, ManeuverEffects } from "./types.ts";

/** Works out an attack up to the moment of rolling. A null weapon is the unarmed Strike. */
export function planAttack(
  attacker: PlainActor,
  weapon: Owned<WeaponData> | null,
  choices: AttackChoices,
  rules: ActingRules,
): AttackPlan {
  const plan = previewAttack(attacker, weapon, choices, rules);
  if (weapon) requireCharges(attacker, weapon, plan.cost.charges);
  return plan;
}

/** The same plan for display, even if the weapon is empty. */
export function previewAttack(
  attacker: PlainActor,
  weapon: Owned<WeaponData> | null,
  choices: AttackChoices,
  rules: ActingRules,
): AttackPlan {
  const attempt = attemptOf(attacker, weapon, choices, rules);
  const { maneuver, combined } = attempt;
  const damage = addedDamage(attempt);
  const modifiers = attackModifiers(attempt, totalOf(damage.steps));
  return {
    maneuver: { id: maneuver.id, name: maneuver.name, martial: maneuver.group === "martial" },
    weapon: damage.weapon,
    damageSteps: damage.steps,
    mental: attempt.covered.reach === "mental",
    ocv: totalOf(modifiers),
    modifiers,
    aim: attempt.aim,
    attacks: attempt.attacks,
    // A burst spread over several targets hits each at most once.
    shots: attempt.hexesSwept > 0 ? 1 : attempt.shots,
    braced: [maneuver, ...combined].some(({ id }) => id === "brace"),
    surprise: choices.surprise ?? "none",
    inCombat: rules.inCombat,
    effects: effectsOf(attempt),
    notes: notesOn(attempt),
    cost: costOfAttempt(attempt),
  };
}

/** The plan to pay for, once it is known whether it hit: whoever takes hold of someone has half DCV. */
export function asRolled(plan: AttackPlan, hit: boolean): AttackPlan {
  const { cost, effects } = plan;
  if (!hit || !effects.grabs || !cost.stance) return plan;
  return { ...plan, cost: { ...cost, stance: { ...cost.stance, halvesDcv: true } } };
}

function effectsOf({ maneuver, attacks }: Attempt): ManeuverEffects {
  const { id, effect } = maneuver;
  return {
    damages: dealsDamage(maneuver),
    targetFalls: maneuver.targetFalls,
    attackerFalls: maneuver.attackerFalls,
    grabs: maneuver.grabs || effect === "grab",
    contest: effect === "disarm",
    attackerShare: maneuver.attackerShare,
    delayed: id === "haymaker",
    halvesBody: id === "pullAPunch",
    onlyThree: id === "blazingAway",
    missEnds: attacks > 1 && id !== "blazingAway",
  };
}

function notesOn({ maneuver, combined, attacks }: Attempt): Phrase[] {
  const notes = [maneuver, ...combined].flatMap(({ note }) => note ?? []);
  return attacks > 1 ? [...notes, { key: "BS.Acting.FullPhase" }] : notes;
}

function costOfAttempt(attempt: Attempt): Cost {
  const { attacker, weapon, maneuver, rules, push } = attempt;
  const maneuvers = [maneuver, ...attempt.combined];
  const uses = attempt.attacks * attempt.shots;
  const strength = attempt.usesStrength ? attempt.strength - push : 0;
  const effort = {
    strength,
    end: push + (weapon ? weapon.system.end * uses : maneuverEnd(maneuver, strength)),
    charges: weapon && weapon.system.charges > 0 ? uses : 0,
    weaponId: weapon?.id ?? "",
    stance: {
      maneuver: maneuver.id,
      dcv: sum(maneuvers.map(({ dcv }) => dcv)),
      halvesDcv: maneuvers.some(({ halvesDcv }) => halvesDcv),
    },
  };
  // A Presence Attack takes no time, so it leaves the last maneuver standing.
  return costOf(attacker, effort, {
    ...rules,
    inCombat: rules.inCombat && weapon?.system.kind !== "presence",
  });
}
