import type { VehicleData } from "../../../rules/data/actor.ts";

type Crew = Pick<VehicleData, "driver" | "passengers">;

export function leave({ driver, passengers }: Crew, uuid: string): Crew {
  return { driver: driver === uuid ? "" : driver, passengers: passengers.filter((other) => other !== uuid) };
}

/** Whoever was driving moves to a passenger's seat. */
export function takeWheel(crew: Crew, uuid: string): Crew {
  const { driver, passengers } = leave(crew, uuid);
  return { driver: uuid, passengers: driver ? [...passengers, driver] : passengers };
}

export function takeSeat(crew: Crew, uuid: string): Crew {
  const { driver, passengers } = leave(crew, uuid);
  return { driver, passengers: [...passengers, uuid] };
}

/** The first aboard drives. */
export function board(crew: Crew, uuid: string): Crew {
  return leave(crew, uuid).driver ? takeSeat(crew, uuid) : takeWheel(crew, uuid);
}
