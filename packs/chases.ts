import { ICONS } from "../src/platform/icons.ts";
import type { Mode, Obstacle } from "../src/rules/chase/state.ts";
import type { Entry, Text } from "./entry.ts";

type Hazard = Omit<Obstacle, "id" | "name"> & { name: Text };

/** The roster is left empty, since it can name only a world's own actors. */
function chase(icon: string, name: Text, description: Text, hazards: Hazard[]): Entry {
  return {
    type: "chase",
    icon,
    name,
    system: (say) => ({
      description: say(description),
      obstacles: hazards.map((hazard, index) => ({
        ...hazard,
        id: `obstacle${index + 1}`,
        name: say(hazard.name),
      })),
    }),
  };
}

export const CHASES: Record<Mode, Entry> = {
  foot: chase(
    ICONS.chase,
    ["On foot: the night market", "A pie: el mercado nocturno"],
    [
      "Through the stalls and over the roofs. Import it, open it, and add a character to each side.",
      "Entre los puestos y por los tejados. Impórtala, ábrela y añade un personaje a cada bando.",
    ],
    [
      {
        name: ["Overturned fruit cart", "Carro de fruta volcado"],
        difficulty: 3,
        against: "pursuer",
        round: 2,
      },
      { name: ["Locked gate", "Verja cerrada"], difficulty: 4, against: "both", round: 4 },
      { name: ["Gap between roofs", "Salto entre tejados"], difficulty: 6, against: "both", round: 0 },
    ],
  ),
  motor: chase(
    "steering-wheel",
    ["By vehicle: the ring road", "En vehículo: la circunvalación"],
    [
      "Rush hour in the rain. Import it, open it, and add a vehicle with a driver to each side.",
      "Hora punta bajo la lluvia. Impórtala, ábrela y añade a cada bando un vehículo con conductor.",
    ],
    [
      { name: ["Roadworks", "Obras"], difficulty: 3, against: "both", round: 2 },
      { name: ["Jackknifed truck", "Camión cruzado"], difficulty: 5, against: "quarry", round: 4 },
      {
        name: ["Closing level crossing", "Paso a nivel que se cierra"],
        difficulty: 6,
        against: "pursuer",
        round: 0,
      },
    ],
  ),
  flight: chase(
    "feathered-wing",
    ["In flight: the cathedral spires", "En vuelo: las agujas de la catedral"],
    [
      "Above the old town in a storm. Import it, open it, and add a flyer, such as the Angel or the Gargoyle, to each side.",
      "Sobre el casco antiguo en plena tormenta. Impórtala, ábrela y añade a cada bando alguien que vuele, como el Ángel o la Gárgola.",
    ],
    [
      { name: ["Startled pigeons", "Palomas espantadas"], difficulty: 3, against: "pursuer", round: 2 },
      { name: ["Swinging crane", "Grúa que gira"], difficulty: 5, against: "both", round: 3 },
      { name: ["Through the belfry", "A través del campanario"], difficulty: 7, against: "both", round: 0 },
    ],
  ),
};
