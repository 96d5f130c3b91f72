import type { PlainActor } from "../../data/actor.ts";
import type { Owned } from "../../data/item.ts";
import { newManeuver, type ManeuverData } from "../../data/maneuver.ts";
import type { WeaponData } from "../../data/weapon.ts";
import { isOneOf } from "../../numbers.ts";
import { Refusal, type Phrase } from "../../refusal.ts";
import type { Ruleset } from "../../rulesets.ts";
import { named } from "./modifiers.ts";
import { STANDARD_MANEUVERS, type Traits } from "./standard.ts";

export interface Maneuver extends ManeuverData, Traits {
  id: string;
  name: Phrase;
  group: "standard" | "optional" | "martial";
  /** What it does, in a line. */
  summary: Phrase;
  /** What it leaves to the GM. */
  note: Phrase | null;
}

const PLAIN: Traits = {
  reach: "any",
  halvesDcv: false,
  aborts: false,
  velocityPerOcv: 0,
  halvesStrength: false,
  attackerShare: 0,
  repeats: false,
};

/** The maneuvers that need judgment. A martial maneuver shares the note named after its effect. */
const WITH_NOTES = [
  "blazingAway",
  "cover",
  "disarm",
  "diveForCover",
  "grab",
  "grabBy",
  "hipshot",
  "hurry",
  "moveBy",
  "moveThrough",
  "other",
  "set",
  "shove",
  "snapShot",
  "strafe",
  "suppressionFire",
  "throw",
] as const;

function noteOn(subject: string): Phrase | null {
  return isOneOf(WITH_NOTES, subject) ? { key: `BS.Maneuver.Note.${subject}` } : null;
}

function standardManeuvers({ edition }: Ruleset): Maneuver[] {
  return Object.entries(STANDARD_MANEUVERS).flatMap(
    ([id, { only = edition, optional, ...row }]): Maneuver[] => {
      if (only !== edition) return [];
      const name = { key: `BS.Maneuver.Name.${id}` };
      const summary = { key: `BS.Maneuver.Summary.${id}` };
      const group = optional ? "optional" : "standard";
      return [{ ...newManeuver(), ...PLAIN, ...row, id, name, group, summary, note: noteOn(id) }];
    },
  );
}

function martialManeuver({ id, name, system }: Owned<ManeuverData>): Maneuver {
  const aborts = system.effect === "block" || system.effect === "dodge";
  const attackReach = system.ranged ? "ranged" : "handToHand";
  return {
    ...system,
    ...PLAIN,
    id,
    name: named(name),
    group: "martial",
    reach: aborts || system.effect === "escape" ? null : attackReach,
    aborts,
    summary: { key: `BS.Maneuver.Martial.${system.effect}` },
    note: noteOn(system.effect),
  };
}

/** Every maneuver open to the actor: the edition's own, then those it has learned. */
export function maneuversOf(actor: PlainActor, ruleset: Ruleset): Maneuver[] {
  return [...standardManeuvers(ruleset), ...actor.maneuvers.map(martialManeuver)];
}

export function findManeuver(actor: PlainActor, id: string, ruleset: Ruleset): Maneuver {
  const found = maneuversOf(actor, ruleset).find((maneuver) => maneuver.id === id);
  if (!found) throw new Refusal("BS.Acting.Refusal.NoManeuver", {}, `maneuver: there is no "${id}"`);
  return found;
}

export function isAttack(maneuver: Maneuver): boolean {
  return maneuver.reach !== null;
}

export function usesVelocity(maneuver: Maneuver): boolean {
  return maneuver.velocityPerDie > 0 || maneuver.velocityPerOcv > 0;
}

/** Whether the maneuver can be made with this weapon, or unarmed. */
export function suits(maneuver: Maneuver, weapon: WeaponData | null): boolean {
  const reach = weapon?.ranged ? "ranged" : "handToHand";
  if (maneuver.reach !== "any" && maneuver.reach !== reach) return false;
  if (maneuver.id === "clubWeapon") return weapon?.kind === "killing";
  if (maneuver.id === "suppressionFire") return (weapon?.autofire ?? 0) > 1;
  // These bring their own damage, which has nothing to do with a weapon's.
  return !weapon || (maneuver.effect !== "nnd" && maneuver.effect !== "flash");
}
