import type { Character, Vehicle } from "../data/actor.ts";
import type { ChaseSkill } from "../data/runner.ts";
import type { Placed } from "./position.ts";
import type { Mode, Stage } from "./state.ts";

export interface Person {
  id: string;
  name: string;
  actor: Character;
  down: boolean;
}

/** Why a participant sits out until the GM sees to it. */
export type Trouble = "deleted" | "noDriver" | "busyDriver" | "aboard" | "down";

/** A participant as the world has it now. */
export interface Entrant extends Placed {
  vehicle: Vehicle | null;
  /** Who bids for it: the character, or the driver. */
  pilot: Person | null;
  /** The pilot and the passengers. */
  crew: Person[];
  trouble: Trouble | null;
}

export type ActiveEntrant = Entrant & { pilot: Person };

export function isActive(entrant: Entrant): entrant is ActiveEntrant {
  return entrant.pilot !== null && !entrant.stopped && !entrant.trouble;
}

export function skillFor(mode: Mode): ChaseSkill {
  return mode === "motor" ? "drive" : "athletics";
}

export function lineupOf(participants: Placed[], { cast }: Stage): Entrant[] {
  const taken = new Set<string>();
  const personAt = (id: string): Person[] => {
    const member = cast.get(id);
    return member?.actor.type === "character" ? [{ ...member, id, actor: member.actor }] : [];
  };

  const enter = (placed: Placed): Entrant => {
    const actor = cast.get(placed.id)?.actor;
    const vehicle = actor?.type === "vehicle" ? actor : null;
    const [pilot = null] = personAt(vehicle ? vehicle.system.driver : placed.id);
    const entrant = { ...placed, vehicle, pilot, crew: [] };
    if (!pilot) return { ...entrant, trouble: vehicle ? "noDriver" : "deleted" };
    if (!placed.stopped && taken.has(pilot.id))
      return { ...entrant, trouble: vehicle ? "busyDriver" : "aboard" };

    const aboard = [...new Set([pilot.id, ...(vehicle?.system.passengers ?? [])])];
    const crew = aboard.filter((id) => !taken.has(id)).flatMap(personAt);
    // Whoever climbs out of a stopped vehicle may run on.
    if (!placed.stopped) for (const { id } of crew) taken.add(id);
    const down = !placed.stopped && pilot.down;
    return { ...entrant, crew, trouble: down ? "down" : null };
  };

  // Vehicles claim their crews first, so that nobody both rides and runs.
  const vehicles = new Map(
    participants.filter(({ mode }) => mode === "motor").map((placed) => [placed.id, enter(placed)]),
  );
  return participants.map((placed) => vehicles.get(placed.id) ?? enter(placed));
}

/** The participant that a character is, or is aboard. */
export function carrierOf(lineup: Entrant[], character: string): [ActiveEntrant, Person] | [] {
  for (const entrant of lineup.filter(isActive)) {
    const person = entrant.crew.find(({ id }) => id === character);
    if (person) return [entrant, person];
  }
  return [];
}
