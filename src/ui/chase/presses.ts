import { bidForNpcs, sealBids } from "../../actions/chase/bids.ts";
import { startFight } from "../../actions/chase/fight.ts";
import { sendToChase } from "../../actions/chase/requests.ts";
import { checkChoice, seatOf } from "../../rules/chase/bidding.ts";
import { choicesOf } from "../../rules/chase/contest.ts";
import type { ChaseEvent } from "../../rules/chase/events.ts";
import { opposite, SIDES, type Participant } from "../../rules/chase/state.ts";
import { isOneOf } from "../../rules/numbers.ts";
import { askDrama, askObstacle, askReset, askShot, askWhoJoins, askWinner } from "./questions.ts";
import type { Scene } from "./views/scene.ts";

/** What a button does. It gets the scene that the user was looking at, its own `data-id`, and the button. */
type Press = (scene: Scene, id: string, button: HTMLElement) => unknown;

const sending =
  (eventFor: (scene: Scene, id: string, button: HTMLElement) => ChaseEvent): Press =>
  (scene, id, button) =>
    sendToChase(scene.item, eventFor(scene, id, button));

/** Places again those participants for whom `changed` gives a change. */
const rearranging = (
  changed: (participant: Participant, id: string) => Partial<Participant> | false,
): Press =>
  sending(({ situation }, pressed) => ({
    kind: "join",
    entries: situation.position.participants.flatMap((participant) => {
      const change = situation.stage.cast.has(participant.id) && changed(participant, pressed);
      const { id, side, mode } = { ...participant, ...change };
      return change ? [{ id, side, flying: mode === "flight" }] : [];
    }),
  }));

/** These change only what the window shows. */
export const CHOICES: Record<string, Press> = {
  pick: ({ situation, draft }, id, { dataset }) => {
    const choice = dataset.choice === "luck" ? "luck" : Number(dataset.choice);
    if (choice === "luck") checkChoice(situation, seatOf(situation, id), choice);
    draft.picks.set(id, choice);
  },
  standIn: ({ draft }, id) => draft.standingIn.add(id),
};

export const MOVES: Record<string, Press> = {
  sealBid: async ({ item, draft }, bidder) => {
    const choice = draft.picks.get(bidder);
    draft.picks.delete(bidder);
    if (choice !== undefined) await sealBids(item, [{ bidder, choice }]);
  },
  bidForNpcs: ({ item, situation, draft }) => {
    const legal = situation.seats.flatMap((seat) => {
      const choice = choicesOf(situation, seat).find((each) => each === draft.picks.get(seat.person.id));
      return choice === undefined ? [] : [[seat.person.id, choice] as const];
    });
    return bidForNpcs(item, new Map(legal));
  },
  takeBack: sending((_scene, bidder, { dataset }) => ({
    kind: "takeBack",
    bidder,
    hash: dataset.hash ?? "",
  })),
  buyBack: sending(({ situation }, character, { dataset }) => ({
    kind: "recover",
    character,
    skill: seatOf(situation, character).skill,
    value: Number(dataset.choice),
  })),
  shoot: ({ item }, id) => askShot(item, id),
  callOff: sending(({ draft }) => ({ kind: "callOff", table: draft.table })),
  voidBids: sending(({ draft }) => ({ kind: "void", table: draft.table })),

  start: sending(() => ({ kind: "start" })),
  reset: ({ item }) => askReset(item),
  undo: sending((_scene, id) => ({ kind: "undo", step: Number(id) })),
  obstacle: ({ item }) => askObstacle(item),
  end: ({ item }) => askWinner(item),
  decide: ({ item }, winner) => isOneOf(SIDES, winner) && sendToChase(item, { kind: "decide", winner }),
  dramatize: ({ item }, id) => askDrama(item, id),
  startFight: ({ item }) => startFight(item),
  prepare: ({ item: { sheet } }) =>
    sheet instanceof foundry.applications.api.ApplicationV2 && sheet.render({ force: true }),

  add: ({ item }, side) => isOneOf(SIDES, side) && askWhoJoins(item, side),
  remove: sending((_scene, participant) => ({ kind: "leave", participant })),
  swapSides: rearranging(({ side }) => ({ side: opposite(side) })),
  changeSide: rearranging(({ id, side }, pressed) => id === pressed && { side: opposite(side) }),
  fly: rearranging(
    ({ id, mode }, pressed) => id === pressed && { mode: mode === "flight" ? "foot" : "flight" },
  ),
};
