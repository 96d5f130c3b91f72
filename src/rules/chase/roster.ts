import { Refusal } from "../refusal.ts";
import { demandUnlocked } from "./bidding.ts";
import type { Situation } from "./contest.ts";
import type { EventOf } from "./events.ts";
import { isActive } from "./lineup.ts";
import { positionOf } from "./position.ts";
import { MOST_PARTICIPANTS, SIDES, withNewTable } from "./state.ts";
import type { Chase, Member, Mode, Participant } from "./state.ts";
import { withStep } from "./steps.ts";
import { canChaseInFlight } from "./values.ts";

export function join({ chase, stage, position }: Situation, { entries }: EventOf<"join">): Chase {
  const ids = new Set([...position.participants, ...entries].map(({ id }) => id));
  if (ids.size > MOST_PARTICIPANTS)
    throw new Refusal("BS.Chase.Refusal.TooMany", { most: MOST_PARTICIPANTS });
  demandUnlocked(chase);
  return entries.reduce((next, { id, side, flying }) => {
    const member = stage.cast.get(id);
    if (!member) throw new Refusal("BS.Chase.Refusal.NoActor");
    return place(next, { id, side, mode: modeOf(member, flying) });
  }, chase);
}

export function leave({ chase, position }: Situation, { participant }: EventOf<"leave">): Chase {
  if (!position.started) return { ...chase, roster: chase.roster.filter(({ id }) => id !== participant) };
  if (!position.participants.some(({ id }) => id === participant)) return chase;
  return withStep(chase, { kind: "leave", participant });
}

export function start({ chase, position, lineup }: Situation): Chase {
  if (position.started) return chase;
  const empty = SIDES.find((side) => !lineup.some((entrant) => entrant.side === side && isActive(entrant)));
  if (empty) throw new Refusal(`BS.Chase.Refusal.Empty.${empty}`);
  return withNewTable(withStep(chase, { kind: "start" }));
}

function modeOf({ name, actor }: Member, flying: boolean): Mode {
  if (actor.type === "vehicle") return "motor";
  if (flying && !canChaseInFlight(actor.system.chase))
    throw new Refusal("BS.Chase.Refusal.CannotFly", { name });
  return flying ? "flight" : "foot";
}

function place(chase: Chase, participant: Participant): Chase {
  const { started, participants } = positionOf(chase);
  const earlier = participants.find(({ id }) => id === participant.id);
  if (earlier?.side === participant.side && earlier.mode === participant.mode && !earlier.stopped)
    return chase;
  if (started) return withStep(chase, { kind: "join", participant });
  const roster = earlier
    ? chase.roster.map((entry) => (entry.id === participant.id ? participant : entry))
    : [...chase.roster, participant];
  return { ...chase, roster };
}
