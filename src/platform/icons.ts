import { systemPath } from "./system.ts";

/** Names in game-icons.net, extracted at build time. */
export const ICONS = {
  character: "person",
  vehicle: "city-car",
  weapon: "pistol-gun",
  armor: "kevlar-vest",
  skill: "skills",
  maneuver: "high-kick",
  power: "magic-swirl",
  chase: "run",
  strike: "punch",
  gunman: "bandit",
  soldier: "brodie-helmet",
  veteran: "strong",
  investigator: "sherlock-holmes",
  driver: "steering-wheel",
  hunter: "cowled",
  robber: "robber",
  van: "surfer-van",
  racer: "race-car",
  blade: "broadsword",
  hazard: "hazard-sign",
  stunned: "knocked-out-stars",
  knockedOut: "knockout",
  dying: "bleeding-wound",
  dead: "death-skull",
  wrecked: "car-wheel",
  prone: "falling",
  surprised: "surprised",
  blind: "blindfold",
  entangled: "spider-web",
  grabbed: "grab",
  stabilized: "bandage-roll",
  holdingBreath: "lungs",
} as const;

export function iconPath(icon: keyof typeof ICONS): string {
  return systemPath(`icons/${ICONS[icon]}.svg`);
}
