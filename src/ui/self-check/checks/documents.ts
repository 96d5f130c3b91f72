// How Foundry stores, merges and announces the system's data.
import { editPool, setStatus } from "../../../actions/edit.ts";
import { announceReceipts } from "../../../platform/actor-changes.ts";
import { findFigure, requireActor } from "../../../platform/figures.ts";
import { currentRuleset } from "../../../platform/settings.ts";
import { newCondition } from "../../../rules/data/condition.ts";
import { ITEM_TYPES } from "../../sheets/item-sheet.ts";
import type { Check } from "../check.ts";
import { becomes, present, same } from "../expect.ts";
import { makeActor, makeCharacter, makeItem, makeScene, place } from "../props.ts";

const defaults: Check = {
  id: "defaults",
  async run() {
    const [character, vehicle] = [await makeActor("character"), await makeActor("vehicle")];
    same("character", character.pools.stun, { value: 20, max: 20 });
    same("vehicle", vehicle.pools.structure, { value: 3, max: 3 });
    same("edition", character.isType("character") && character.system.edition, currentRuleset().edition);
    const bars = [character, vehicle].map(({ prototypeToken }) => prototypeToken.bar1.attribute);
    same("prototypeToken.bar1", bars, ["body", "structure"]);
    for (const type of [...ITEM_TYPES, "chase"] as const) {
      same(type, (await makeItem(type)).system instanceof foundry.abstract.TypeDataModel, true);
    }
  },
};

const updates: Check = {
  id: "updates",
  async run() {
    const actor = await makeCharacter();
    const conditions = [newCondition("stance", { id: "a" }), newCondition("stance", { id: "b" })];
    await actor.update({ system: { conditions, used: { a: 1 }, body: { value: 4 } } });
    await actor.update({
      system: { conditions: conditions.slice(1), used: { b: 2 }, body: { value: null } },
    });
    const { system } = actor.plain;
    same(
      "ArrayField",
      system.conditions.map(({ id }) => id),
      ["b"],
    );
    same("ObjectField", system.used, { a: 1, b: 2 });
    same("NumberField", [system.body.value, actor.pools.body.value], [null, 10]);
  },
};

const unlinked: Check = {
  id: "unlinked",
  async run(afterwards) {
    const [base, scene] = [await makeCharacter(), await makeScene()];
    const [hurt, spared] = [await place(scene, base), await place(scene, base)];
    const { uuid } = hurt.actor;
    same("fromUuidSync", findFigure(uuid)?.token?.id, hurt.token.id);

    let announced: unknown;
    const [option = ""] = Object.keys(announceReceipts([]));
    const hook = Hooks.on("updateActor", (actor, _changes, options) => {
      if (actor.uuid === uuid) announced ??= Reflect.get(options, option);
    });
    afterwards(() => {
      Hooks.off("updateActor", hook);
    });
    await editPool(hurt.actor, "stun", "-7");
    const stun = (): number[] =>
      [uuid, spared.actor.uuid, base.uuid].map((each) => requireActor(each).pools.stun.value);
    await becomes("STUN", stun, [13, 20, 20]);
    same("updateActor", Array.isArray(announced), true);

    await hurt.actor.createEmbeddedDocuments("Item", [{ name: base.name, type: "armor" }]);
    same(
      "prepareDerivedData",
      [requireActor(uuid), base].map(({ plain }) => plain.armor.length),
      [1, 0],
    );
  },
};

const statuses: Check = {
  id: "statuses",
  async run() {
    const base = await makeCharacter();
    const { uuid } = (await place(await makeScene(), base)).actor;
    const shows = (expected: string[]): Promise<void> =>
      becomes("Actor#statuses", () => [...requireActor(uuid).statuses].sort(), expected);
    // The token inherits an effect, drops it, and takes it up again under the same id.
    await setStatus(base, "prone", true);
    await shows(["prone"]);
    await requireActor(uuid).toggleStatusEffect("prone", { active: false });
    await shows([]);
    await editPool(requireActor(uuid), "stun", "=-5");
    await shows(["knockedOut", "prone"]);
  },
};

const bars: Check = {
  id: "bars",
  async run() {
    const { actor, token } = await place(await makeScene(), await makeCharacter());
    await actor.modifyTokenAttribute("stun", -25, true, true);
    const bar = (): unknown => {
      const found = present("getBarAttribute", token.getBarAttribute("bar2"));
      return [found.value, found.type === "bar" && found.max, found.editable];
    };
    await becomes("getBarAttribute", bar, [-5, 20, true]);
    await becomes("Actor#statuses", () => token.actor?.statuses.has("knockedOut"), true);
  },
};

export const DOCUMENT_CHECKS = [defaults, updates, unlinked, statuses, bars];
