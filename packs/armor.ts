import { armor, covering } from "./entry.ts";

const TORSO = ["shoulders", "chest", "stomach", "vitals"] as const;

export const ARMOR = {
  leatherJacket: armor("moncler-jacket", ["Leather jacket", "Cazadora de cuero"], {
    description: ["A little protection that draws no looks.", "Algo de protección sin llamar la atención."],
    rpd: 1,
    red: 1,
    locations: covering("arms", "shoulders", "chest", "stomach"),
  }),
  leather: armor("leather-armor", ["Leather armor", "Armadura de cuero"], {
    description: ["Hardened hide from neck to knee.", "Cuero endurecido del cuello a la rodilla."],
    rpd: 2,
    red: 2,
    locations: covering("arms", ...TORSO, "thighs"),
  }),
  mail: armor("chain-mail", ["Mail shirt", "Cota de malla"], {
    description: ["Turns a blade better than a flame.", "Para mejor un filo que una llama."],
    rpd: 5,
    red: 3,
    locations: covering("arms", ...TORSO, "thighs"),
  }),
  breastplate: armor("breastplate", ["Breastplate", "Peto"], {
    description: ["Steel over the ribs and belly.", "Acero sobre las costillas y el vientre."],
    rpd: 7,
    red: 5,
    locations: covering("chest", "stomach"),
  }),
  plate: armor("chest-armor", ["Plate armor", "Armadura de placas"], {
    description: ["Steel from head to foot.", "Acero de la cabeza a los pies."],
    rpd: 8,
    red: 6,
  }),
  greatHelm: armor("black-knight-helm", ["Great helm", "Yelmo"], {
    description: ["Closed steel with a slit to see through.", "Acero cerrado con una ranura para ver."],
    rpd: 7,
    red: 5,
    locations: covering("head"),
  }),
  gauntlets: armor("gauntlet", ["Gauntlets", "Guanteletes"], {
    description: ["Jointed steel gloves.", "Guantes de acero articulado."],
    rpd: 5,
    red: 4,
    locations: covering("hands"),
  }),
  boots: armor("steeltoe-boots", ["Work boots", "Botas de trabajo"], {
    description: ["Thick soles and steel toes.", "Suela gruesa y puntera de acero."],
    rpd: 2,
    red: 2,
    locations: covering("feet"),
  }),
  helmet: armor("brodie-helmet", ["Combat helmet", "Casco de combate"], {
    description: ["Leaves the face open.", "Deja la cara al descubierto."],
    rpd: 6,
    red: 4,
    locations: [4, 5],
  }),
  vest: armor("kevlar-vest", ["Ballistic vest", "Chaleco antibalas"], {
    description: ["Takes most of a pistol bullet.", "Se lleva casi toda una bala de pistola."],
    rpd: 4,
    red: 4,
    locations: covering(...TORSO),
  }),
  plateCarrier: armor("armor-vest", ["Plate carrier", "Chaleco con placas"], {
    description: [
      "Ceramic plates made for rifle fire.",
      "Placas de cerámica pensadas para el fuego de fusil.",
    ],
    rpd: 9,
    red: 6,
    hardened: 1,
    locations: covering("chest", "stomach"),
  }),
  riotGear: armor("police-officer-head", ["Riot gear", "Equipo antidisturbios"], {
    description: [
      "Padding all over, for blows more than bullets.",
      "Acolchado completo, más para golpes que para balas.",
    ],
    rpd: 3,
    red: 2,
    pd: 4,
    ed: 1,
  }),
  fireSuit: armor("hazmat-suit", ["Fire suit", "Traje ignífugo"], {
    description: ["Keeps out heat, and little else.", "Aísla del calor, y de poco más."],
    rpd: 1,
    red: 7,
  }),
  powered: armor("battle-gear", ["Powered armor", "Servoarmadura"], {
    description: ["A sealed suit that walks by itself.", "Un traje sellado que camina solo."],
    rpd: 12,
    red: 12,
    hardened: 1,
    flash: 5,
    knockbackResistance: 4,
  }),
  forceField: armor("bolt-shield", ["Force field", "Campo de fuerza"], {
    description: ["Costs END in every Phase that it is on.", "Cuesta END en cada Fase que está activo."],
    rpd: 6,
    red: 8,
    end: 1,
  }),
};
