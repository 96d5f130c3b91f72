import { figureCharacteristics } from "../characteristics.ts";
import type { PlainActor } from "../data/actor.ts";
import type { ArmorData } from "../data/armor.ts";
import type { Condition } from "../data/condition.ts";
import type { Owned } from "../data/item.ts";
import { roundUp } from "../numbers.ts";
import type { Phrase } from "../refusal.ts";
import { RULESETS } from "../rulesets.ts";
import { conditionsOf, statusesOf } from "../statuses.ts";
import { vehicleFigures } from "../vehicle.ts";
import { conditionMet } from "./conditions.ts";
import { CHEST } from "./roll.ts";
import { decide, type Switch } from "./steps.ts";
import type { DamageOptions, Strike } from "./strike.ts";

/** What a target sets against an attack. */
export interface Defender {
  pd: number;
  ed: number;
  /** Only what is worn or switched on. */
  armor: Owned<ArmorData>[];
  /** A vehicle's own PD and ED are resistant, and it has no mind and no hit locations. */
  vehicle: boolean;
  takesStun: boolean;
  /** What EGO adds to any Mental Defense that was bought. */
  mentalBonus: number;
  /** The names of its active powers, where an NND's defense may be found. */
  powers: string[];
  entangle: Condition | null;
  /** Its defenses that cost END have dropped. */
  powersDown: boolean;
}

/** A target, an attack on it, and the rules in force. */
export interface Clash {
  strike: Strike;
  defender: Defender;
  options: DamageOptions;
}

export function newDefender(fields: Partial<Defender> = {}): Defender {
  const bare = { pd: 0, ed: 0, armor: [], mentalBonus: 0, powers: [] };
  return { ...bare, vehicle: false, takesStun: true, entangle: null, powersDown: false, ...fields };
}

/** Whoever is Knocked Out or dead keeps up nothing that costs END. Nor do the Stunned, once that Segment is over. */
export function powersAreDown(actor: PlainActor, now = -Infinity): boolean {
  // The rulesets agree on who is Knocked Out or dead.
  const out = statusesOf(actor, RULESETS.gritty).some(
    (status) => status === "knockedOut" || status === "dead",
  );
  return out || conditionsOf(actor, "stunned").some(({ until }) => until !== null && until <= now);
}

export function defenderOf(actor: PlainActor, now?: number): Defender {
  const shared = {
    armor: actor.armor.filter(({ system }) => system.active),
    powers: actor.powers
      .filter(({ system }) => system.active && system.category !== "disadvantage")
      .map(({ name }) => name),
    entangle: conditionsOf(actor, "entangled").find(({ amount }) => amount > 0) ?? null,
  };
  if (actor.type === "vehicle") {
    const { pd, ed } = vehicleFigures(actor.system);
    return newDefender({ ...shared, pd, ed, vehicle: true, takesStun: false });
  }
  const { pd, ed, ego } = figureCharacteristics(actor).values;
  return newDefender({
    ...shared,
    pd: Math.max(0, pd),
    ed: Math.max(0, ed),
    powersDown: powersAreDown(actor, now),
    takesStun: actor.system.automaton !== "noStun",
    mentalBonus: actor.system.edition === "5e" ? Math.max(0, roundUp(ego / 5)) : 0,
  });
}

export function covers({ locations }: ArmorData, { location }: Strike): boolean {
  return locations.length === 0 || locations.includes(location ?? CHEST);
}

export function hasDropped({ strike, defender }: Clash, { end }: ArmorData): boolean {
  return end > 0 && (strike.powersDown ?? defender.powersDown);
}

/** Whether an item works against this hit. `sectional` is for what depends on where the hit lands. */
export function itemSwitch(clash: Clash, item: Owned<ArmorData>, sectional: boolean): Switch {
  const { strike, options } = clash;
  const { activation, condition } = item.system;
  const uncovered = sectional && !covers(item.system, strike);
  const failed = activation > 0 && (strike.activations?.[item.id] ?? 0) > activation;
  const reason =
    (hasDropped(clash, item.system) ? "BS.Ignored.Dropped" : null) ??
    (uncovered ? "BS.Ignored.Uncovered" : null) ??
    (failed ? "BS.Ignored.Activation" : null) ??
    (conditionMet(condition, strike.weapon) ? null : "BS.Ignored.Condition");
  return decide(options.overruled, `armor-${item.id}`, reason);
}

/** A second test for a step that has passed its first. */
export function unless({ options }: Clash, first: Switch, id: string, reason: string | null): Switch {
  return first.ignored !== null || reason === null ? first : decide(options.overruled, id, reason);
}

export function itemLabel({ strike }: Clash, { id, name, system }: Owned<ArmorData>): Phrase {
  const roll = system.activation > 0 ? strike.activations?.[id] : undefined;
  const details = [system.condition.trim(), roll === undefined ? "" : `${roll}/${system.activation}-`];
  const detail = details.filter(Boolean).join(", ");
  return detail
    ? { key: "BS.Step.ItemWith", data: { name, detail } }
    : { key: "BS.Step.Item", data: { name } };
}
