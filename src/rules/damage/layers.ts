import type { ArmorData } from "../data/armor.ts";
import type { Owned } from "../data/item.ts";
import type { Sense, WeaponData } from "../data/weapon.ts";
import { sum } from "../numbers.ts";
import type { Phrase } from "../refusal.ts";
import { itemLabel, itemSwitch, unless, type Clash } from "./defender.ts";
import { decide, type Switch } from "./steps.ts";
import { mentions } from "./words.ts";

/** Which of a target's defenses an attack meets. */
export type Channel = "pd" | "ed" | "mental" | "power" | "flash";

/** Points of defense that are all alike. */
export interface Part {
  points: number;
  resistant: boolean;
  hardened: number;
  impenetrable: number;
}

/** One source of defense: an item, or the target's own toughness. */
export interface Layer extends Switch {
  key: string;
  label: Phrase;
  parts: Part[];
}

export function pointsOf(parts: readonly Part[]): number {
  return sum(parts.map(({ points }) => points));
}

export function counted(layers: readonly Layer[]): Part[] {
  return layers.filter(({ ignored }) => ignored === null).flatMap(({ parts }) => parts);
}

const SPECIAL_NAMES: [Channel, string[]][] = [
  ["mental", ["mental defense", "mental defence", "defensa mental"]],
  ["power", ["power defense", "power defence", "defensa poder", "defensa poderes"]],
  ["flash", ["flash defense", "flash defence", "defensa destello", "defensa destellos"]],
];

/** The special defense that an NND or AVLD names, if it names one. */
export function namedChannel({ bypassDefense }: WeaponData): Channel | undefined {
  return SPECIAL_NAMES.find(([, names]) => names.some((name) => mentions(bypassDefense, name)))?.[0];
}

export function channelOf({ kind, against }: WeaponData): Channel {
  if (kind === "drain") return "power";
  if (kind === "flash") return "flash";
  return ({ physical: "pd", energy: "ed", mental: "mental" } as const)[against];
}

function isBodily(channel: Channel): channel is "pd" | "ed" {
  return channel === "pd" || channel === "ed";
}

/** Whether it matters which parts of the body the target's armor covers. */
export function meetsArmor(weapon: WeaponData): boolean {
  const special = weapon.bypass === "avld" ? namedChannel(weapon) : undefined;
  return weapon.bypass !== "nnd" && isBodily(special ?? channelOf(weapon));
}

const SENSE_NAMES: [Sense, string[]][] = [
  ["sight", ["sight", "vista"]],
  ["hearing", ["hearing", "oido"]],
];

/** The sense whose Flash Defense counts. An NND that names none is stopped by any. */
function senseAttacked({ bypass, bypassDefense, sense }: WeaponData): Sense | null {
  if (bypass === "none") return sense;
  const named = SENSE_NAMES.find(([, names]) => names.some((name) => mentions(bypassDefense, name)));
  return named?.[0] ?? (bypass === "nnd" ? null : sense);
}

function itemLayer(clash: Clash, item: Owned<ArmorData>, channel: Channel): Layer {
  const { hardened, impenetrable } = item.system;
  const part = (points: number, resistant: boolean): Part => ({ points, resistant, hardened, impenetrable });
  const sense = channel === "flash" ? senseAttacked(clash.strike.weapon) : null;
  const otherSense = sense && sense !== item.system.flashSense ? "BS.Ignored.OtherSense" : null;
  return {
    ...unless(clash, itemSwitch(clash, item, isBodily(channel)), `sense-${item.id}`, otherSense),
    key: item.id,
    label: itemLabel(clash, item),
    parts: isBodily(channel)
      ? [part(item.system[`r${channel}`], true), part(item.system[channel], false)]
      : [part(item.system[channel], true)],
  };
}

function ownLayer({ options }: Clash, label: string, points: number, resistant: boolean): Layer {
  const parts = [{ points, resistant, hardened: 0, impenetrable: 0 }];
  return { ...decide(options.overruled, "own"), key: "own", label: { key: label }, parts };
}

/** The same points with an item's Hardened and Impenetrable. */
function hardenedBy(item: ArmorData, part: Part): Part {
  return {
    ...part,
    hardened: Math.max(part.hardened, item.hardened),
    impenetrable: Math.max(part.impenetrable, item.impenetrable),
  };
}

/** Hardens some of the target's own points, the softest first. */
function harden(own: Layer, item: ArmorData, points: number): void {
  let left = points;
  for (const part of own.parts.toSorted(
    (a, b) => a.hardened + a.impenetrable - b.hardened - b.impenetrable,
  )) {
    const moved = Math.min(left, part.points);
    left -= moved;
    part.points -= moved;
    if (moved > 0) own.parts.unshift({ ...hardenedBy(item, part), points: moved });
  }
}

/** Damage Resistance takes over points that are not resistant: the item's own, then the target's, then any. */
function resist(layer: Layer, item: ArmorData, points: number, sources: Layer[]): void {
  let left = points;
  for (const part of [...new Set([layer, ...sources])]
    .flatMap((source) => source.parts)
    .filter(({ resistant }) => !resistant)) {
    const moved = Math.min(left, part.points);
    left -= moved;
    if (layer.ignored === null || layer.parts.includes(part)) part.points -= moved;
    layer.parts.push({ ...hardenedBy(item, part), points: moved, resistant: true });
  }
}

/** Every defense on a channel, whether or not it counts against this hit. */
export function layersOn(clash: Clash, channel: Channel): Layer[] {
  const { defender } = clash;
  const worn = defender.armor.map((item) => ({ item: item.system, layer: itemLayer(clash, item, channel) }));
  const layers = worn.map(({ layer }) => layer);
  if (!isBodily(channel)) {
    const bought = channel === "mental" && worn.some(({ item, layer }) => item.mental > 0 && !layer.ignored);
    return bought ? [...layers, ownLayer(clash, "BS.Step.EgoBonus", defender.mentalBonus, true)] : layers;
  }
  const own = ownLayer(clash, `BS.Characteristic.${channel}`, defender[channel], defender.vehicle);
  for (const { item, layer } of worn) {
    const points = channel === "pd" ? item.hardensPd : item.hardensEd;
    if (points > 0 && layer.ignored === null) harden(own, item, points);
  }
  const sources = [own, ...layers].filter(({ ignored }) => ignored === null);
  for (const { item, layer } of worn) {
    const points = channel === "pd" ? item.resistsPd : item.resistsEd;
    if (points > 0) resist(layer, item, points, sources);
  }
  return [...layers, own];
}

/** The layers that an AVLD meets. Those that it does not name are kept, for the GM to switch on. */
export function namedLayers(clash: Clash): Layer[] {
  const { weapon } = clash.strike;
  const special = namedChannel(weapon);
  if (special) return layersOn(clash, special);
  return layersOn(clash, channelOf(weapon)).map((layer) => {
    const named = mentions(String(layer.label.data?.name ?? ""), weapon.bypassDefense);
    return { ...layer, ...unless(clash, layer, `named-${layer.key}`, named ? null : "BS.Ignored.NotNamed") };
  });
}
