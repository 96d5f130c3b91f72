import { roundUp } from "../numbers.ts";
import { hasDropped, unless, type Clash } from "./defender.ts";
import { faceCount, type Dice } from "./dice.ts";
import {
  channelOf,
  counted,
  layersOn,
  namedChannel,
  namedLayers,
  pointsOf,
  type Layer,
  type Part,
} from "./layers.ts";
import { decide, note, step, type Line, type Step, type Switch } from "./steps.ts";
import { mentions } from "./words.ts";

/** How the attack gets around ordinary defenses, unless the GM has overruled it. */
export function bypassOf({ strike, options }: Clash): Clash["strike"]["weapon"]["bypass"] {
  return decide(options.overruled, "bypass").ignored ? "none" : strike.weapon.bypass;
}

export function bypassNotes({ strike: { weapon }, options }: Clash): Step[] {
  if (weapon.bypass === "none") return [];
  return [note(`BS.Step.Bypass.${weapon.bypass}`, decide(options.overruled, "bypass"))];
}

function nndStep(clash: Clash, line: Line): Step {
  const { strike, defender, options } = clash;
  const defense = strike.weapon.bypassDefense.trim();
  const special = namedChannel(strike.weapon);
  const raised = defender.armor.filter(({ system }) => !hasDropped(clash, system));
  const names = [...defender.powers, ...raised.map(({ name }) => name)];
  const has = special
    ? pointsOf(counted(layersOn(clash, special))) > 0
    : names.some((name) => mentions(name, defense));
  const label = defense ? { key: "BS.Step.NndDefense", data: { defense } } : "BS.Step.NndUnnamed";
  return step(line, "becomes", 0, label, decide(options.overruled, "nnd", has ? null : "BS.Ignored.Lacks"));
}

/** The layers that count on a line. Killing BODY meets only what is resistant. */
function layersAgainst(clash: Clash, line: Line): Layer[] {
  if (bypassOf(clash) === "avld") return namedLayers(clash);
  const { weapon } = clash.strike;
  const layers = layersOn(clash, channelOf(weapon));
  if (weapon.kind !== "killing") return layers;
  const resistant = layers.map((layer) => ({
    ...layer,
    parts: layer.parts.filter((part) => part.resistant),
  }));
  if (line === "body") return resistant;
  if (clash.options.ruleset.defenseAlwaysStopsStun || pointsOf(counted(resistant)) > 0) return layers;
  return layers.map((layer) => ({
    ...layer,
    ...unless(clash, layer, `unaided-${layer.key}`, "BS.Ignored.NoResistant"),
  }));
}

/** Gives back half of the total that is not Hardened. */
export function piercingSteps({ strike, options }: Clash, line: Line, parts: readonly Part[]): Step[] {
  const levels = strike.weapon.armorPiercing;
  if (levels <= 0 || pointsOf(parts) === 0) return [];
  const soft = pointsOf(parts.filter(({ hardened }) => hardened < levels));
  const state = decide(options.overruled, "armorPiercing", soft === 0 ? "BS.Ignored.Hardened" : null);
  const halved = soft === 0 ? pointsOf(parts) : soft;
  return [step(line, "plus", halved - roundUp(halved / 2), "BS.Step.ArmorPiercing", state)];
}

export interface Defense {
  steps: Step[];
  /** The points that counted, before Armor Piercing. */
  parts: Part[];
  /** An NND has met its defense. */
  blocked: boolean;
}

export function defenseOn(clash: Clash, line: Line): Defense {
  if (bypassOf(clash) === "nnd") {
    const only = nndStep(clash, line);
    return { steps: [only], parts: [], blocked: only.ignored === null };
  }
  const layers = layersAgainst(clash, line).filter(({ parts }) => pointsOf(parts) > 0);
  const parts = counted(layers);
  const subtracted = layers.map((layer) => step(line, "minus", pointsOf(layer.parts), layer.label, layer));
  return { steps: [...subtracted, ...piercingSteps(clash, line, parts)], parts, blocked: false };
}

/** Whether Penetrating sets its floor. Null for an attack that has none to set. */
export function penetration(
  { strike, options }: Clash,
  { parts, blocked }: Defense,
  dice: Dice,
): Switch | null {
  const levels = strike.weapon.penetrating;
  if (levels <= 0 || blocked) return null;
  const fifth = options.ruleset.edition === "5e";
  const proof = pointsOf(
    parts.filter((part) => Math.max(part.impenetrable, fifth ? part.hardened : 0) >= levels),
  );
  // Were a thinner layer enough when worn alone, putting on more armor could let more damage through.
  const stopped = proof >= Math.max(1, faceCount(dice));
  const reason = fifth ? "BS.Ignored.Hardened" : "BS.Ignored.Impenetrable";
  return decide(options.overruled, "penetrating", stopped ? reason : null);
}
