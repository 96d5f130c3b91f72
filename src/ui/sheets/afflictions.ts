import { setAdjustment, setFlash } from "../../actions/afflict.ts";
import { COSTS } from "../../rules/characteristics.ts";
import { CHARACTERISTICS, type Characteristic } from "../../rules/data/characteristic.ts";
import { SENSES, type WeaponData } from "../../rules/data/weapon.ts";
import { askFields } from "./ask.ts";
import { characteristicLabel, senseLabel } from "./forms/common.ts";
import { number, select } from "./forms/field.ts";

const SOME = { min: 1, max: 9999 };

export async function askAdjustment(actor: Actor.Implementation, kind: "drain" | "aid"): Promise<void> {
  if (actor.plain.type !== "character") return;
  const costs = COSTS[actor.plain.system.edition];
  const bought = CHARACTERISTICS.filter((key) => costs[key] !== null);
  const answer = await askFields<{ affects: Characteristic; points: number }>(
    `BS.Choice.kind.${kind}`,
    [select("affects", bought, characteristicLabel), number("points", SOME)],
    { affects: "str", points: 5 },
  );
  if (!answer) return;
  await setAdjustment(actor, {
    characteristic: answer.affects,
    points: kind === "drain" ? -answer.points : answer.points,
  });
}

export async function askFlash(actor: Actor.Implementation): Promise<void> {
  const answer = await askFields<{ sense: WeaponData["sense"]; segments: number }>(
    "BS.Choice.kind.flash",
    [select("sense", SENSES, senseLabel), number("segments", SOME)],
    { sense: "sight", segments: 3 },
  );
  if (answer) await setFlash(actor, answer);
}
