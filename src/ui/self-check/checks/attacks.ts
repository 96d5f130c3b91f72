import { addTargets } from "../../../actions/attack/add-targets.ts";
import { applyAll } from "../../../actions/attack/apply.ts";
import { attack } from "../../../actions/attack/attack.ts";
import { takeBack } from "../../../actions/attack/withdraw.ts";
import { figureOf, requireActor } from "../../../platform/figures.ts";
import { firedKey } from "../../../rules/combat/acting/charges.ts";
import type { Check } from "../check.ts";
import { becomes, present, same } from "../expect.ts";
import { makeCharacter, makeScene, place } from "../props.ts";
import { cardOf } from "./chat.ts";

const MARINE = { body: 12, con: 13, pd: 3, stun: 27 };
const VEST = { type: "armor", name: "Vest", system: { rpd: 4, red: 4 } } as const;
const PISTOL = {
  type: "weapon",
  name: "9mm",
  system: { kind: "killing", dice: "1d6+1", charges: 15 },
} as const;

/** The damage article's four examples: a STR 15 punch and a 9mm, each with and without the vest. */
const EXAMPLES = [
  { id: "punch", armed: false, vest: false, faces: [6, 2, 5], body: 1, stun: 10, stunned: false },
  { id: "punchVest", armed: false, vest: true, faces: [6, 2, 5], body: 0, stun: 6, stunned: false },
  { id: "shotVest", armed: true, vest: true, faces: [4], body: 1, stun: 8, stunned: false },
  { id: "shot", armed: true, vest: false, faces: [4], body: 5, stun: 15, stunned: true },
];

export const ATTACK_CHECKS = EXAMPLES.map(({ id, armed, vest, faces, body, stun, stunned }): Check => ({
  id,
  async run() {
    const attacker = await makeCharacter({ str: 15 }, [PISTOL]);
    const marine = await place(await makeScene(), await makeCharacter(MARINE, vest ? [VEST] : []));
    const pistol = present("weapon", attacker.plain.weapons[0]);
    const request = { attacker: figureOf(attacker), weapon: armed ? pistol : null, targets: [] };
    const message = present("attack", await attack({ ...request, noAttackRoll: true, audience: "gms" }));
    same("Roll", message.system.attack.dice.faces.length, faces.length);

    // Foundry's dice cannot be loaded, so the article's faces and rules are written over the card's own.
    const rules = { ruleset: "gritty", multiplier: "flat", knockback: "none" } as const;
    await message.update({
      system: { attack: { ...message.system.attack, rules, dice: { ...message.system.attack.dice, faces } } },
    });
    await addTargets(message.id, [marine]);
    await becomes("rows", () => message.system.rows.length, 1);
    await applyAll(message.id);

    const state = (): unknown[] => {
      const { pools, statuses } = requireActor(marine.actor.uuid);
      return [
        pools.body.value,
        pools.stun.value,
        statuses.has("stunned"),
        attacker.plain.system.used[firedKey(pistol.id)] ?? 0,
      ];
    };
    await becomes("BODY, STUN", state, [MARINE.body - body, MARINE.stun - stun, stunned, armed ? 1 : 0]);
    const taken = (await cardOf(message)).querySelector(".bs-taken")?.textContent.match(/\d+/g)?.map(Number);
    same(".bs-taken", taken, [body, stun]);

    await takeBack(message.id);
    await becomes("BODY, STUN", state, [MARINE.body, MARINE.stun, false, 0]);
  },
}));
