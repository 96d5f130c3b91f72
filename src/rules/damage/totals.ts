import type { PlainActor } from "../data/actor.ts";
import { newWeapon } from "../data/weapon.ts";
import { RULESETS } from "../rulesets.ts";
import { defenderOf, type Clash } from "./defender.ts";
import { counted, layersOn, pointsOf, type Channel } from "./layers.ts";

/** `pd` and `ed` include their resistant part. */
export type DefenseTotals = Record<Channel | "rpd" | "red", number>;

/** What meets an ordinary hit on a location, the chest by default, if every activation roll succeeds. */
export function defenseTotals(actor: PlainActor, location?: number): DefenseTotals {
  const clash: Clash = {
    strike: { weapon: newWeapon(), faces: [], location },
    defender: defenderOf(actor),
    options: { ruleset: RULESETS.gritty, multiplier: "flat" },
  };
  const total = (channel: Channel, onlyResistant = false): number =>
    pointsOf(counted(layersOn(clash, channel)).filter(({ resistant }) => resistant || !onlyResistant));
  return {
    pd: total("pd"),
    ed: total("ed"),
    rpd: total("pd", true),
    red: total("ed", true),
    mental: total("mental"),
    power: total("power"),
    flash: total("flash"),
  };
}
