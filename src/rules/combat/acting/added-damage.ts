import {
  addDamageClasses,
  classesPerDie,
  damageClassesOf,
  diceFor,
  NORMAL_DIE,
  STR_PER_DIE,
  strengthDice,
} from "../../damage/classes.ts";
import { formatDice, parseDice } from "../../damage/dice.ts";
import { damageAdvantages } from "../../damage/points.ts";
import { newWeapon, type WeaponData } from "../../data/weapon.ts";
import { roundUp, sum } from "../../numbers.ts";
import { dealsDamage, type Attempt } from "./attempt.ts";
import { levelsIn, skillsCovering } from "./levels.ts";
import type { Maneuver } from "./maneuvers.ts";
import { modifier, named, thoseThatCount, totalOf, type Modifier } from "./modifiers.ts";

const POINTS_PER_CLASS = 5;
const LEVELS_PER_CLASS = 2;

/** 5e lets what is added double the base and no more, but some additions are base and some are exempt. */
interface Part extends Modifier {
  role: "base" | "added" | "exempt";
}

/** The attack with its final dice, and the Damage Classes that went into them. */
export function addedDamage(attempt: Attempt): { weapon: WeaponData; steps: Modifier[] } {
  const armed = dealsDamage(attempt.maneuver) ? attempt.weapon : null;
  const start = armed?.system ?? bareHands(attempt);
  const dice = parseDice(start.dice);
  const perDie = classesPerDie(start);
  const base = {
    label: armed ? named(armed.name) : attempt.maneuver.name,
    amount: damageClassesOf(dice, perDie),
  };

  const parts: Part[] = [{ ...base, role: "base" }, ...additions(attempt, start, armed !== null)];
  const steps = thoseThatCount([...parts, doublingCap(attempt, parts)]).map(({ label, amount }) => ({
    label,
    amount,
  }));
  const total = totalOf(steps);
  const clubbed = attempt.maneuver.id === "clubWeapon";
  const final = clubbed ? diceFor(total, NORMAL_DIE) : addDamageClasses(dice, total - base.amount, perDie);
  // Reading the dice back refuses a total past the limit.
  const text = formatDice(parseDice(formatDice(final)));
  return { weapon: { ...start, kind: clubbed ? "normal" : start.kind, dice: text }, steps };
}

/** Each 5 STR, or part of 5, short of a weapon's minimum costs 1 OCV and 1 Damage Class. */
export function strengthShortfall({ attacker, weapon, strength }: Attempt): number {
  if (!weapon || attacker.type === "vehicle") return 0;
  return Math.max(0, Math.ceil((weapon.system.strMinimum - strength) / STR_PER_DIE));
}

function bringsOwnDice({ effect }: Maneuver): boolean {
  return effect === "killing" || effect === "nnd" || effect === "flash";
}

function bareHands({ maneuver, weapon }: Attempt): WeaponData {
  const { effect } = maneuver;
  const hands = newWeapon({
    kind: effect === "killing" || effect === "flash" ? effect : "normal",
    bypass: effect === "nnd" ? "nnd" : "none",
    ranged: weapon?.system.ranged ?? false,
    advantages: 0,
  });
  const classes = bringsOwnDice(maneuver) ? maneuver.damageClasses : 0;
  return { ...hands, dice: formatDice(diceFor(classes, classesPerDie(hands))) };
}

function additions(attempt: Attempt, start: WeaponData, armed: boolean): Part[] {
  const { maneuver, fighter, covered, velocity, rules } = attempt;
  const fifth = rules.ruleset.edition === "5e";
  const killing = start.kind === "killing";
  const skills = (kind: "levels" | "damageClasses"): ReturnType<typeof skillsCovering> =>
    fighter ? skillsCovering(fighter, kind, covered) : [];
  const martial = (classes: number): number => (fifth && killing ? Math.floor(classes / 2) : classes);

  // Damage Classes with named weapons, as from Weapon Master, are no part of a martial art.
  const mastery = skills("damageClasses").filter(({ system }) => system.scope === "named");
  const training = skills("damageClasses").filter((skill) => !mastery.includes(skill));
  const extraClasses = maneuver.group === "martial" ? training.map(({ system }) => system.levels) : [];
  const ownClasses = bringsOwnDice(maneuver)
    ? armed
      ? maneuver.damageClasses
      : 0
    : martial(maneuver.damageClasses);
  const levels = dealsDamage(maneuver) ? totalOf(levelsIn("damage", skills("levels"))) : 0;
  const speed = maneuver.velocityPerDie > 0 ? Math.floor(velocity / maneuver.velocityPerDie) : 0;

  // A blow of the fist is base damage, and stays so behind a Hand-to-Hand Attack. A real weapon has a STR Minimum.
  const fist = start.kind === "normal" && start.strMinimum === 0;
  const strength = part("BS.Characteristic.str", strengthClasses(attempt, start), fist ? "base" : "added");
  const ownDice = damageClassesOf(parseDice(start.dice), NORMAL_DIE);
  // A Hand-to-Hand Attack's dice count as STR, and are halved with it.
  const halved =
    fist && attempt.usesStrength && maneuver.halvesStrength ? usable(ownDice / 2, start) - ownDice : 0;
  const pushed = attempt.usesStrength ? 0 : Math.floor(attempt.push / POINTS_PER_CLASS);
  const push = part("BS.Acting.Step.Push", pushed, "base");
  const others: Part[] = [
    part("BS.Acting.Step.ExtraClasses", martial(sum(extraClasses)), armed ? "added" : "base"),
    ...mastery.map(({ name, system }): Part => ({
      label: named(name),
      amount: system.levels,
      role: "added",
    })),
    { label: maneuver.name, amount: ownClasses, role: "added" },
    part("BS.Acting.Step.Levels", Math.floor(levels / LEVELS_PER_CLASS), "added"),
    part("BS.Acting.Step.Velocity", speed, killing ? "added" : "exempt"),
  ];
  return [
    { label: maneuver.name, amount: halved, role: "base" },
    strength,
    push,
    ...others,
    advantagesToll(attempt, start, fifth ? [strength, push] : [strength, push, ...others]),
    part("BS.Acting.Step.StrMinimum", armed ? -strengthShortfall(attempt) : 0, "added", {
      minimum: start.strMinimum,
    }),
    part("BS.Acting.Step.Other", attempt.extraClasses, "exempt"),
  ];
}

function part(key: string, amount: number, role: Part["role"], data?: Modifier["label"]["data"]): Part {
  return { ...modifier(key, amount, data), role };
}

/** Only Normal dice have half Damage Classes. */
function usable(classes: number, weapon: WeaponData): number {
  const steps = classesPerDie(weapon) === NORMAL_DIE ? 2 : 1;
  return Math.floor(classes * steps + 1e-9) / steps;
}

function strengthClasses({ usesStrength, strength, maneuver }: Attempt, weapon: WeaponData): number {
  if (!usesStrength) return 0;
  const spare = roundUp(Math.max(0, strength - weapon.strMinimum) / (maneuver.halvesStrength ? 2 : 1));
  if (weapon.strMinimum > 0) return Math.floor(spare / STR_PER_DIE);
  return usable(damageClassesOf(strengthDice(spare), NORMAL_DIE), weapon);
}

/** What is added to an attack with advantages has to pay for them too. */
function advantagesToll({ attacker, rules }: Attempt, weapon: WeaponData, paying: Part[]): Part {
  const { edition } = attacker.type === "character" ? attacker.system : rules.ruleset;
  // An NND's dice already cost double on the ladder.
  const onLadder = classesPerDie(weapon) / classesPerDie({ ...weapon, bypass: "none" });
  const divisor = Math.max(1, (1 + damageAdvantages(weapon, edition)) / onLadder);
  const added = totalOf(paying);
  const role = paying.every(({ amount, role }) => amount === 0 || role === "base") ? "base" : "added";
  return part("BS.Acting.Step.Advantages", usable(added / divisor, weapon) - added, role);
}

function doublingCap({ rules, maneuver }: Attempt, parts: Part[]): Modifier {
  const totalAs = (wanted: Part["role"]): number => totalOf(parts.filter(({ role }) => role === wanted));
  const capped = rules.ruleset.edition === "5e" && dealsDamage(maneuver);
  return modifier("BS.Acting.Step.Cap", capped ? Math.min(0, totalAs("base") - totalAs("added")) : 0);
}
