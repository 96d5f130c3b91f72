import { figureIn } from "../../../actions/chase/stage.ts";
import { portraitFor } from "../../../platform/figures.ts";
import { t } from "../../../platform/i18n.ts";
import { iconPath } from "../../../platform/icons.ts";
import type { Entrant } from "../../../rules/chase/lineup.ts";
import { pacesOf } from "../../../rules/chase/position.ts";
import { bestOf } from "../../../rules/chase/resolve.ts";
import { SIDES } from "../../../rules/chase/state.ts";
import { canChaseInFlight } from "../../../rules/chase/values.ts";
import { clamp, range } from "../../../rules/numbers.ts";
import { poolsOf } from "../../../rules/pools.ts";
import { totalOf } from "../log.ts";
import type { Scene } from "./scene.ts";

/** Past this many points, Structure is a figure and not a row of pips. */
const MOST_PIPS = 8;

export function trackView(scene: Scene): object {
  const { chase, position, lineup } = scene.situation;
  const { wins, ending } = position;
  const paces = pacesOf(position.participants);
  const lead = (wins.quarry - wins.pursuer) / chase.winsNeeded;
  const settled = { quarry: 1, pursuer: -1 };
  return {
    mode: paces.pursuer ?? paces.quarry ?? lineup[0]?.mode ?? "foot",
    // From 0, caught, to 1, away.
    gap: (1 + (ending?.winner ? settled[ending.winner] : clamp(lead, -1, 1))) / 2,
    editable: game.user.isGM && !ending,
    obstacle: chase.table.call?.kind === "obstacle" && chase.table.call.obstacle.against,
    lastExchange: lastExchange(scene),
    sides: SIDES.toReversed().map((side) => ({
      side,
      pips: pips(wins[side], chase.winsNeeded),
      score: t("BS.Chase.Track.Wins", { wins: wins[side], needed: chase.winsNeeded }),
      entrants: lineup
        .filter((entrant) => entrant.side === side)
        .map((entrant) => entrantView(scene, entrant)),
    })),
  };
}

function pips(filled: number, all: number): boolean[] {
  return range(1, all).map((pip) => pip <= filled);
}

function lastExchange({ situation: { chase } }: Scene): object | undefined {
  const step = chase.steps.findLast((each) => each.kind === "exchange");
  if (!step) return undefined;
  const totals = SIDES.toReversed().map((side) => {
    const best = bestOf(step.bids, side);
    return {
      side,
      total: totalOf({ choice: best === Infinity ? "luck" : 0, total: best }),
      won: step.winner === side,
    };
  });
  return { id: step.id, totals };
}

function entrantView({ item, situation, name }: Scene, entrant: Entrant): object {
  const { id, vehicle, pilot, crew, mode, stopped, trouble } = entrant;
  const portrait = (uuid: string): string => {
    const figure = figureIn(item.system.faces, uuid);
    return figure ? portraitFor(figure) : iconPath("character");
  };
  const structure = vehicle && poolsOf(vehicle).structure;
  const { call, seals } = situation.chase.table;
  const bidders = situation.seats.filter((seat) => seat.entrant.id === id).map(({ person }) => person.id);
  const sealed = bidders.every((bidder) => seals.some((seal) => seal.bidder === bidder));
  const bidding = bidders.length === 0 ? null : sealed ? "sealed" : "choosing";
  const state = stopped ?? (trouble ? "out" : bidding);
  return {
    id,
    name: name(id),
    img: portrait(id),
    state,
    flying: mode === "flight",
    canFly: !vehicle && (mode === "flight" || (pilot !== null && canChaseInFlight(pilot.actor.system.chase))),
    underFire: call?.kind === "shot" && call.shot.target === id,
    crew: vehicle ? crew.map((person) => ({ name: person.name, img: portrait(person.id) })) : [],
    structure: structure && {
      ...structure,
      pips: structure.max <= MOST_PIPS ? pips(structure.value, structure.max) : [],
    },
  };
}
