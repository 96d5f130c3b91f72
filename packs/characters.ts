import { ICONS } from "../src/platform/icons.ts";
import { newCharacterData } from "../src/rules/data/actor.ts";
import type { Characteristics } from "../src/rules/data/characteristic.ts";
import { newRunner, type RunnerData } from "../src/rules/data/runner.ts";
import { newSkill, type SkillData } from "../src/rules/data/skill.ts";
import { ARMOR } from "./armor.ts";
import type { Entry, Text } from "./entry.ts";
import { MANEUVERS } from "./maneuvers.ts";
import { HAND_TO_HAND } from "./weapons/hand-to-hand.ts";
import { RANGED } from "./weapons/ranged.ts";
import { SPECIAL } from "./weapons/special.ts";

interface Sketch {
  notes: Text;
  characteristics: Partial<Characteristics>;
  chase: Partial<RunnerData>;
  items?: Record<string, Entry>;
}

function character(icon: string, name: Text, { notes, characteristics, chase, items }: Sketch): Entry {
  const figures = {
    characteristics: { ...newCharacterData().characteristics, ...characteristics },
    chase: { ...newRunner(), ...chase },
  };
  return {
    type: "character",
    icon,
    name,
    items,
    system: (say) => newCharacterData({ ...figures, notes: say(notes) }),
  };
}

function skill(name: Text, fields: Partial<SkillData>): Entry {
  return { type: "skill", icon: ICONS.skill, name, system: () => newSkill(fields) };
}

function ranks(athletics: number, drive: number, firearms: number, dodge: number): RunnerData["ranks"] {
  return { athletics, drive, firearms, dodge };
}

const paramedics = skill(["Paramedics", "Primeros auxilios"], { characteristic: "int", stabilizes: true });
const marksman = skill(["Marksmanship", "Puntería"], { kind: "levels", levels: 2, scope: "ranged" });
const deduction = skill(["Deduction", "Deducción"], { characteristic: "int", levels: 1 });
const { martialStrike, martialBlock, martialDodge, martialThrow, legsweep } = MANEUVERS;

/** The first four have the figures that the damage article's examples need. */
export const CHARACTERS = {
  marine: character(ICONS.soldier, ["Marine", "Marine"], {
    notes: [
      "A trained soldier. Take off the vest to see what it was stopping.",
      "Un soldado entrenado. Quítale el chaleco para ver lo que paraba.",
    ],
    characteristics: { str: 15, dex: 14, con: 13, body: 12, spd: 3 },
    chase: { physical: 2, ranks: ranks(5, 3, 5, 4), luck: 1, prc: 6 },
    items: {
      vest: ARMOR.vest,
      rifle: RANGED.assaultRifle,
      knife: HAND_TO_HAND.knife,
      grenade: SPECIAL.grenade,
    },
  }),
  investigator: character(ICONS.investigator, ["Investigator", "Investigador"], {
    notes: ["Sharp of mind and frail of body.", "De mente aguda y cuerpo frágil."],
    characteristics: { str: 8, body: 8, int: 18 },
    chase: { ranks: ranks(3, 3, 2, 3), luck: 3, prc: 4 },
    items: { pistol: RANGED.pocketPistol, deduction, paramedics },
  }),
  brawler: character(ICONS.strike, ["Brawler", "Camorrista"], {
    notes: ["Settles arguments with a 3d6 punch.", "Zanja las discusiones con un puñetazo de 3d6."],
    characteristics: { str: 15, dex: 14, con: 15, spd: 3 },
    chase: { physical: 2, ranks: ranks(4, 2, 1, 3), luck: 1, prc: 5 },
    items: { jacket: ARMOR.leatherJacket },
  }),
  gunman: character(ICONS.gunman, ["Gunman", "Pistolero"], {
    notes: ["Quick on the draw, and unarmored.", "Rápido al desenfundar, y sin armadura."],
    characteristics: { dex: 17, con: 13, spd: 3 },
    chase: { physical: 1, ranks: ranks(4, 4, 6, 4), luck: 2, prc: 5 },
    items: { pistol: RANGED.pistol },
  }),
  thug: character("robber", ["Thug", "Matón"], {
    notes: [
      "Comes in groups: each token keeps its own wounds.",
      "Viene en grupo: cada token lleva sus propias heridas.",
    ],
    characteristics: { str: 13, dex: 11, con: 11 },
    chase: { physical: 1, ranks: ranks(3, 3, 2, 2), prc: 2 },
    items: { bat: HAND_TO_HAND.bat, knife: HAND_TO_HAND.knife },
  }),
  officer: character("police-officer-head", ["Police officer", "Policía"], {
    notes: [
      "A good driver, who would rather arrest than shoot.",
      "Conduce bien, y prefiere detener a disparar.",
    ],
    characteristics: { str: 12, dex: 13, con: 12, pre: 13, spd: 3 },
    chase: { physical: 1, ranks: ranks(4, 6, 4, 3), luck: 1, prc: 5 },
    items: { pistol: RANGED.pistol, stunGun: SPECIAL.stunGun, vest: ARMOR.vest, marksman, paramedics },
  }),
  martialArtist: character("kimono", ["Martial artist", "Artista marcial"], {
    notes: [
      "Acts often, and is seldom where the blow lands.",
      "Actúa a menudo, y rara vez está donde cae el golpe.",
    ],
    characteristics: { str: 15, dex: 20, con: 15, pd: 6, spd: 4 },
    chase: { physical: 3, ranks: ranks(7, 1, 0, 6), luck: 2, prc: 7 },
    items: { martialStrike, martialBlock, martialDodge, martialThrow, legsweep },
  }),
  knight: character("black-knight-helm", ["Knight", "Caballero"], {
    notes: ["Hard to hurt, and easy to outrun.", "Difícil de herir y fácil de dejar atrás."],
    characteristics: { str: 18, dex: 13, con: 16, body: 13, pre: 15, spd: 3 },
    chase: { physical: 2, ranks: ranks(2, 0, 0, 2), luck: 1, prc: 5 },
    items: { sword: HAND_TO_HAND.sword, dagger: HAND_TO_HAND.dagger, plate: ARMOR.plate },
  }),
  angel: character("angel-wings", ["Angel", "Ángel"], {
    notes: ["Can chase in flight, burn and heal.", "Puede perseguir en vuelo, quemar y curar."],
    characteristics: { str: 13, dex: 18, con: 18, ego: 15, pre: 18, spd: 4 },
    chase: { race: "angel", physical: 1, ranks: ranks(6, 1, 4, 5), luck: 2, prc: 6 },
    items: { blast: SPECIAL.fireBlast, healing: SPECIAL.healingTouch, field: ARMOR.forceField },
  }),
  gargoyle: character("gargoyle", ["Gargoyle", "Gárgola"], {
    notes: [
      "A heavy flyer that ends a chase by landing on it.",
      "Vuela con pesadez y acaba las persecuciones cayendo encima.",
    ],
    characteristics: { str: 25, dex: 12, con: 20, body: 15, pd: 10, ed: 8, spd: 3 },
    chase: { race: "gargoyle", physical: 3, ranks: ranks(5, 0, 2, 3), luck: 1, prc: 6 },
    items: { mace: HAND_TO_HAND.mace, breastplate: ARMOR.breastplate },
  }),
};
