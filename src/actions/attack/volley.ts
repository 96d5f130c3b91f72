import type { DiceTray, Rolled } from "../../platform/dice.ts";
import type { Figure } from "../../platform/figures.ts";
import type { AttackCard, Outline, Row } from "../../rules/attack/card.ts";
import { optionsOf } from "../../rules/attack/result.ts";
import { rollAgainst } from "../../rules/attack/verdict.ts";
import { aimAt } from "../../rules/combat/acting/aim.ts";
import { Refusal } from "../../rules/refusal.ts";
import {
  onePerActor,
  requireRoom,
  rollAttack,
  rollHit,
  rowsFor,
  withAttackerShare,
  type Basis,
} from "./rows.ts";

export interface Area {
  /** From the attacker to the point aimed at, if known. */
  meters: number | null;
  /** Says who is caught, once it is known by how much the attack roll missed. */
  place: (
    missedBy: number,
    roll: (count: number) => Promise<Rolled["faces"]>,
  ) => Promise<{ caught: { figure: Figure; meters: number }[]; outline: Outline | null }>;
}

type Volley = Pick<AttackCard, "attackDice" | "dice" | "point" | "outline" | "rows">;
type Source = Basis & Pick<AttackCard, "attacker">;

/** Rolls every die of an attack, and makes its rows. */
export async function rollVolley(
  card: Source,
  { targets, area, automatic }: { targets: Figure[]; area?: Area | undefined; automatic: boolean },
  tray: DiceTray,
): Promise<Volley> {
  const { attacks, weapon } = card.plan;
  if (attacks > 1 && !area && (targets.length === 0 || targets.length > attacks)) {
    throw new Refusal("BS.Error.FewerAttacks", { attacks, targets: targets.length });
  }
  const first = { attackDice: automatic ? null : await rollAttack(tray), dice: await rollHit(card, tray) };
  if (area) return { ...first, ...(await rollArea(card, first, area, tray)) };

  // One roll serves every target of a single blow. A Sweep or a sprayed burst rolls for each.
  const separate = attacks > 1 || weapon.autofire > 1;
  const rows: Row[] = [];
  let after: string | null = null;
  for (let index = 0; index < (attacks > 1 ? attacks : targets.length); index += 1) {
    const target = targets[index % targets.length];
    if (!target) break;
    const own =
      separate && index > 0
        ? { attackDice: automatic ? null : await rollAttack(tray), dice: await rollHit(card, tray) }
        : first;
    const made = await rowsFor(card, { target, ...own, after }, tray);
    if (card.plan.effects.missEnds) after = made[0]?.id ?? null;
    rows.push(...made);
    requireRoom(rows.length);
  }
  return { ...first, point: null, outline: null, rows: await withAttackerShare(card, rows) };
}

async function rollArea(
  card: Source,
  { attackDice, dice }: Pick<Volley, "attackDice" | "dice">,
  area: Area,
  tray: DiceTray,
): Promise<Pick<Volley, "point" | "outline" | "rows">> {
  const point = aimAt(card.plan, null, area.meters, optionsOf(card).ruleset);
  const roll = attackDice && rollAgainst(card, attackDice, point);
  // An 18 misses even when its margin says otherwise.
  const missedBy = !roll || roll.hit ? 0 : Math.max(1, -roll.margin);
  const { caught, outline } = await area.place(missedBy, (count) => tray.roll(count));
  const inside = onePerActor(
    caught.toSorted((a, b) => a.meters - b.meters),
    ({ figure }) => figure,
  );
  requireRoom(inside.length);
  const rows = await Promise.all(
    inside.map(({ figure, meters }) =>
      rowsFor(card, { target: figure, attackDice: null, dice, distance: meters }, tray),
    ),
  );
  return { point, outline, rows: rows.flat() };
}
