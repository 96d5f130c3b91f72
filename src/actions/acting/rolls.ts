import * as v from "valibot";
import type { Check } from "../../models/check.ts";
import { DiceTray } from "../../platform/dice.ts";
import {
  figureOf,
  requireActor,
  requireOwned,
  targetedFigures,
  uuidOf,
  type Figure,
} from "../../platform/figures.ts";
import { defineIntent } from "../../platform/relay.ts";
import { currentRuleset } from "../../platform/settings.ts";
import { figureCharacteristics } from "../../rules/characteristics.ts";
import { modifier, named, thoseThatCount, type Modifier } from "../../rules/combat/acting/modifiers.ts";
import { characteristicRoll, isBleeding, skillRoll, woundPenalty } from "../../rules/combat/acting/rolls.ts";
import type { Characteristic } from "../../rules/data/characteristic.ts";
import { newCondition } from "../../rules/data/condition.ts";
import type { Owned } from "../../rules/data/item.ts";
import type { SkillData } from "../../rules/data/skill.ts";
import { Refusal, type Phrase } from "../../rules/refusal.ts";
import { commit } from "../ledger.ts";
import { mayAct } from "../may-act.ts";
import { ownCharacter } from "./own-character.ts";
import { postCheck, rollUnder } from "./checks.ts";

const TITLE = { key: "BS.Check.Title.Roll" };

export interface RollOptions {
  /** Added to the number needed. */
  modifier?: number;
}

function otherModifiers(amount: number): Modifier[] {
  return thoseThatCount([modifier("BS.Acting.Step.Other", amount)]);
}

async function postRoll(
  actor: Actor.Implementation,
  what: Phrase,
  own: Modifier[],
  notes: Phrase[] = [],
): Promise<void> {
  const tray = new DiceTray();
  const { roll, success } = await rollUnder(tray, own);
  const outcome = { success, words: { key: success ? "BS.Check.Success" : "BS.Check.Failure" } };
  await postCheck(figureOf(actor), { title: TITLE, what, roll, outcome, notes }, tray);
}

/** Anyone may make one, since many are made to resist something. */
export async function rollCharacteristic(
  actor: Actor.Implementation,
  key: Characteristic,
  options: RollOptions = {},
): Promise<void> {
  const label = `BS.Characteristic.${key}`;
  const needed = characteristicRoll(figureCharacteristics(ownCharacter(actor)).values[key]);
  await postRoll(actor, { key: label }, [modifier(label, needed), ...otherModifiers(options.modifier ?? 0)]);
}

function skillOf(actor: Actor.Implementation, id: string): Owned<SkillData> {
  const skill = actor.plain.skills.find((one) => one.id === id && one.system.kind === "roll");
  if (!skill) throw new Refusal("BS.Error.ItemGone");
  return skill;
}

/** Paramedics, rolled with a dying character targeted, stabilizes that character. */
export async function rollSkill(
  actor: Actor.Implementation,
  skillId: string,
  options: RollOptions = {},
): Promise<void> {
  const { name, system } = skillOf(actor, skillId);
  const own = [
    { label: named(name), amount: skillRoll(ownCharacter(actor), system) },
    ...otherModifiers(options.modifier ?? 0),
  ];
  const patients = system.stabilizes
    ? targetedFigures().filter((one) => isBleeding(one.actor.plain, currentRuleset()))
    : [];
  if (patients.length > 1) throw new Refusal("BS.Acting.Refusal.OnePatient");
  if (!(await mayAct(figureOf(actor), { takesTime: false }))) return;

  const what = named(name);
  const [patient] = patients;
  if (patient) await treat(actor, patient, { what, own, skillId });
  else await postRoll(actor, what, own, system.stabilizes ? [{ key: "BS.Check.NoPatient" }] : []);
}

async function treat(
  medic: Actor.Implementation,
  patient: Figure,
  { what, own, skillId }: { what: Phrase; own: Modifier[]; skillId: string },
): Promise<void> {
  if (!game.users.activeGM && !patient.actor.isOwner) throw new Refusal("BS.Error.NoGM");
  const tray = new DiceTray();
  const { roll, success } = await rollUnder(tray, own, [
    modifier("BS.Check.Wounds", woundPenalty(patient.actor.plain)),
  ]);
  const id = foundry.utils.randomID();
  const changed = patient.actor.uuid;
  if (success) await requestStabilize({ id, medic: medic.uuid, patient: changed, skillId });
  const outcome = { success, words: { key: success ? "BS.Check.Stabilized" : "BS.Check.StillDying" } };
  const check: Omit<Check, "subject"> = {
    title: TITLE,
    what,
    roll,
    outcome,
    other: uuidOf(patient),
    changed,
  };
  await postCheck(figureOf(medic), check, { id, rolls: tray.rolls });
}

const requestStabilize = defineIntent(
  "stabilize",
  v.object({ id: v.string(), medic: v.string(), patient: v.string(), skillId: v.string() }),
  async ({ id, medic, patient, skillId }, sender) => {
    const skill = skillOf(requireOwned(medic, sender), skillId);
    if (!skill.system.stabilizes) throw new Refusal("BS.Error.Malformed", { field: "skillId" });
    await commit(requireActor(patient), { id, kind: "recovery", label: skill.name }, (current) =>
      isBleeding(current, currentRuleset()) ? { add: [newCondition("stabilized", { id })] } : null,
    );
  },
  { withoutGM: true },
);
