import { resolveHit } from "../../../src/rules/damage/resolve-hit.ts";
import { byLine, formatAmount, SYMBOLS } from "../../../src/rules/damage/steps.ts";
import { newArmor } from "../../../src/rules/data/armor.ts";
import { newWeapon } from "../../../src/rules/data/weapon.ts";
import { RULESETS } from "../../../src/rules/rulesets.ts";
import { character } from "../actors.ts";

/** PD and ED 3, CON 13, BODY 10 and STUN 40. Each armor's name is also its id. */
export function wearing(armor = {}, characteristics = {}, system = {}) {
  const items = Object.entries(armor).map(([name, fields]) => ({ id: name, name, system: newArmor(fields) }));
  return character({ pd: 3, ed: 3, con: 13, stun: 40, ...characteristics }, system, { armor: items });
}

export function rules({ ruleset = "5e", ...options } = {}) {
  return {
    ruleset: RULESETS[ruleset],
    multiplier: "flat",
    knockback: "none",
    now: 100,
    id: "hit",
    ...options,
  };
}

export function strike(kind, dice, faces, weapon = {}, rest = {}) {
  return { weapon: newWeapon({ kind, dice, ...weapon }), faces, ...rest };
}

export function hit(blow, target, options = {}) {
  return resolveHit(blow, target, rules(options));
}

export function taken(blow, target, options = {}) {
  const { body, stun } = hit(blow, target, options);
  return [body, stun];
}

/** Each line as a card would draw it, with ignored steps in brackets and the last word of each key. */
export function working({ steps }) {
  const drawn = ({ op, amount, label, ignored }) => {
    const words = [SYMBOLS[op], formatAmount(amount), label?.data?.name ?? label?.key.split(".").at(-1)];
    const text = words.filter(Boolean).join(" ");
    return ignored ? `[${text}]` : text;
  };
  return Object.fromEntries(byLine(steps).map((group) => [group.line, group.steps.map(drawn).join(" ")]));
}
