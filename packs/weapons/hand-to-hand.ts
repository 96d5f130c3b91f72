import { melee } from "../entry.ts";

export const HAND_TO_HAND = {
  knife: melee("bowie-knife", ["Knife", "Cuchillo"], {
    description: ["Easy to carry and easy to hide.", "Fácil de llevar y de esconder."],
    dice: "½d6",
    strMinimum: 4,
  }),
  dagger: melee("plain-dagger", ["Dagger", "Daga"], {
    description: [
      "A narrow point that finds the gaps in armor.",
      "Una punta estrecha que busca los huecos de la armadura.",
    ],
    dice: "½d6",
    strMinimum: 6,
    armorPiercing: 1,
  }),
  shortSword: melee("gladius", ["Short sword", "Espada corta"], {
    description: ["For fights with no room to swing.", "Para pelear donde no hay sitio."],
    dice: "1d6",
    strMinimum: 9,
  }),
  rapier: melee("piercing-sword", ["Rapier", "Espada ropera"], {
    description: ["Quick, long and precise.", "Rápida, larga y precisa."],
    dice: "1d6",
    strMinimum: 10,
    ocv: 1,
    size: "medium",
  }),
  sword: melee("broadsword", ["Sword", "Espada"], {
    description: ["A soldier's one-handed blade.", "La hoja a una mano de un soldado."],
    dice: "1d6+1",
    strMinimum: 11,
    size: "medium",
  }),
  katana: melee("katana", ["Katana", "Katana"], {
    description: ["A curved blade for two hands.", "Una hoja curva para dos manos."],
    dice: "1½d6",
    strMinimum: 13,
    size: "medium",
  }),
  greatSword: melee("two-handed-sword", ["Great sword", "Mandoble"], {
    description: ["Nearly as tall as its bearer.", "Casi tan alto como quien lo empuña."],
    dice: "2d6",
    strMinimum: 16,
    size: "large",
  }),
  axe: melee("battle-axe", ["Battle axe", "Hacha de batalla"], {
    description: [
      "Hits harder than a sword, and less often.",
      "Pega más que una espada, pero impacta menos.",
    ],
    dice: "1½d6",
    strMinimum: 12,
    ocv: -1,
    size: "medium",
  }),
  mace: melee("flanged-mace", ["Mace", "Maza"], {
    description: ["It hurts even through plate.", "Duele incluso a través de la coraza."],
    dice: "1d6",
    strMinimum: 11,
    stunMultiplier: 1,
    size: "medium",
  }),
  spear: melee("spear-hook", ["Spear", "Lanza"], {
    description: ["Keeps an enemy two steps away.", "Mantiene al enemigo a dos pasos."],
    dice: "1d6+1",
    strMinimum: 10,
    size: "large",
  }),
  knuckles: melee("brass-knuckles", ["Brass knuckles", "Puño americano"], {
    description: ["An unfair addition to a punch.", "Un añadido desleal a un puñetazo."],
    kind: "normal",
    dice: "1d6",
  }),
  bat: melee("baseball-bat", ["Baseball bat", "Bate de béisbol"], {
    description: ["Sports equipment, if anyone asks.", "Material deportivo, si alguien pregunta."],
    kind: "normal",
    dice: "4d6",
    strMinimum: 9,
    size: "medium",
  }),
  staff: melee("bo", ["Staff", "Bastón"], {
    description: ["A walking stick until it is needed.", "Un cayado hasta que hace falta."],
    kind: "normal",
    dice: "3d6",
    strMinimum: 8,
    ocv: 1,
    size: "large",
  }),
  chainsaw: melee("chainsaw", ["Chainsaw", "Motosierra"], {
    description: ["Loud and clumsy; the motor does the work.", "Ruidosa y torpe; el motor hace el trabajo."],
    dice: "2d6",
    strMinimum: 13,
    ocv: -2,
    addsStrength: false,
    size: "large",
  }),
  energyBlade: melee("energy-sword", ["Energy blade", "Hoja de energía"], {
    description: [
      "Cuts through most things, with no need of muscle.",
      "Lo corta casi todo, sin necesidad de músculo.",
    ],
    against: "energy",
    dice: "2d6",
    armorPiercing: 1,
    addsStrength: false,
    size: "medium",
  }),
};
