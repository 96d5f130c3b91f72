import { operatorOf } from "../../actions/attack/acting-rules.ts";
import type { Area } from "../../actions/attack/volley.ts";
import { runningCombatOf } from "../../models/combat.ts";
import type { Figure } from "../../platform/figures.ts";
import { say, signed, t } from "../../platform/i18n.ts";
import { currentRuleset } from "../../platform/settings.ts";
import {
  canAim,
  canPush,
  canRepeat,
  MOST_ATTACKS,
  MOST_PUSH,
  runningOf,
  usesStrength,
} from "../../rules/combat/acting/attempt.ts";
import { chargesOf } from "../../rules/combat/acting/charges.ts";
import { strengthOf } from "../../rules/combat/acting/contest.ts";
import {
  findManeuver,
  maneuversOf,
  suits,
  usesVelocity,
  type Maneuver,
} from "../../rules/combat/acting/maneuvers.ts";
import { inMeters, inUnits } from "../../rules/combat/acting/range.ts";
import { SURPRISES, type AttackChoices } from "../../rules/combat/acting/types.ts";
import { aimPenalty, AIMS, LOCATION_IDS, SPECIAL_SHOT_IDS } from "../../rules/damage/locations.ts";
import type { Owned } from "../../rules/data/item.ts";
import type { WeaponData } from "../../rules/data/weapon.ts";
import { clamp, isOneOf, recordOf } from "../../rules/numbers.ts";

/** The attack whose options are open. */
export interface Request {
  attacker: Figure;
  weapon: Owned<WeaponData> | null;
  targets: Figure[];
  /** The maneuver chosen to begin with. */
  maneuver: string;
  area: Area | undefined;
}

const NUMBERS = ["velocity", "strength", "push", "shots", "attacks", "ocv", "damageClasses"] as const;
const SWITCHES = ["set", "brace", "airborne"] as const;
type FieldName = Exclude<keyof AttackChoices, "hexesSwept">;

function maneuverLabel(maneuver: Maneuver): string {
  const name = say(maneuver.name);
  const ocv = ocvOf(maneuver);
  if (ocv === signed(0) && maneuver.dcv === 0 && !maneuver.halvesDcv) return name;
  return t("BS.Options.ManeuverChoice", { name, ocv, dcv: maneuver.halvesDcv ? "½" : signed(maneuver.dcv) });
}

/** As the maneuver tables print it. */
function ocvOf({ id, ocv, repeats, velocityPerOcv }: Maneuver): string {
  if (velocityPerOcv > 0) return `−v/${inUnits(velocityPerOcv, currentRuleset())}`;
  return repeats && id !== "blazingAway" ? "−2×" : signed(ocv);
}

/** The form as it opens. It is drawn once, so that nothing typed is ever replaced. */
export function formContext({ attacker, weapon, maneuver }: Request): object {
  const { plain } = attacker.actor;
  const ruleset = currentRuleset();
  const open = maneuversOf(plain, ruleset).filter((one) => suits(one, weapon?.system ?? null));
  const chosen = isOneOf(SWITCHES, maneuver) ? "strike" : maneuver;
  const burst = Math.max(1, weapon?.system.autofire ?? 0);
  const strength = strengthOf(plain);
  const airborne = runningCombatOf(operatorOf(attacker.actor))?.airborne ?? false;
  const limits: Record<(typeof NUMBERS)[number], { value: number; min?: number; max?: number }> = {
    velocity: { value: inUnits(runningOf(plain), ruleset), min: 0 },
    strength: { value: strength, min: 0, max: strength },
    push: { value: 0, min: 0, max: MOST_PUSH },
    shots: {
      value: clamp((weapon && chargesOf(plain, weapon)?.left) ?? burst, 1, burst),
      min: 1,
      max: burst,
    },
    attacks: { value: 1, min: 1, max: MOST_ATTACKS },
    ocv: { value: 0 },
    damageClasses: { value: 0 },
  };
  return {
    groups: ["martial", "standard", "optional"]
      .map((group) => ({
        group,
        maneuvers: open
          .filter((one) => one.group === group && !isOneOf(SWITCHES, one.id))
          .map((one) => ({ id: one.id, label: maneuverLabel(one), chosen: one.id === chosen })),
      }))
      .filter(({ maneuvers }) => maneuvers.length > 0),
    aims: Object.entries({ special: SPECIAL_SHOT_IDS, placed: LOCATION_IDS }).map(([group, ids]) => ({
      group,
      shots: ids.map((id) => ({ id, penalty: signed(aimPenalty(id)) })),
    })),
    surprises: SURPRISES,
    numbers: NUMBERS.map((name) => ({
      name,
      label: t(`BS.Options.Field.${name}`, { unit: `BS.Options.Unit.${ruleset.edition}` }),
      ...limits[name],
      step: name === "velocity" ? "any" : 1,
    })),
    switches: SWITCHES.map((name) => ({ name, on: name === maneuver || (name === "airborne" && airborne) })),
  };
}

/** Which fields mean anything for the chosen maneuver. */
export function fieldsInUse({ attacker, weapon }: Request, maneuverId: string): Record<FieldName, boolean> {
  const { plain } = attacker.actor;
  const maneuver = findManeuver(plain, maneuverId, currentRuleset());
  const data = weapon?.system ?? null;
  const person = plain.type === "character";
  const ranged = data?.ranged ?? false;
  return {
    maneuver: true,
    aim: canAim(maneuver, data),
    surprise: true,
    velocity: usesVelocity(maneuver),
    strength: person && usesStrength(maneuver, data),
    push: person && canPush(maneuver, data),
    shots: (data?.autofire ?? 0) > 1,
    attacks: canRepeat(maneuver),
    ocv: true,
    damageClasses: true,
    set: ranged,
    brace: ranged,
    airborne: (data?.size ?? "small") !== "small",
  };
}

/** Disabled fields are left out of a form's data, and so take their defaults. */
export function readChoices(form: HTMLFormElement): AttackChoices {
  const data = new FormData(form);
  const numbers = NUMBERS.flatMap((name) =>
    data.get(name) ? [[name, Number(data.get(name))] as const] : [],
  );
  const choices: AttackChoices = {
    ...Object.fromEntries(numbers),
    ...recordOf(SWITCHES, (name) => data.has(name)),
  };
  const [maneuver, aim, surprise] = ["maneuver", "aim", "surprise"].map((name) => data.get(name));
  if (typeof maneuver === "string") choices.maneuver = maneuver;
  if (isOneOf(AIMS, aim)) choices.aim = aim;
  if (isOneOf(SURPRISES, surprise)) choices.surprise = surprise;
  if (choices.velocity !== undefined) choices.velocity = inMeters(choices.velocity, currentRuleset());
  return choices;
}
