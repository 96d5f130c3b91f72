import { secretsOf } from "../../../actions/chase/secrets.ts";
import { findFigure } from "../../../platform/figures.ts";
import { signed, t } from "../../../platform/i18n.ts";
import { bidOf, choicesOf, luckLeft, type Seat } from "../../../rules/chase/contest.ts";
import { isActive, type ActiveEntrant, type Person } from "../../../rules/chase/lineup.ts";
import type { Choice } from "../../../rules/chase/state.ts";
import { pointsLeft, recoverableValues, valuesOf } from "../../../rules/chase/values.ts";
import { armsOf, isOffensive } from "../../../rules/chase/weapons.ts";
import { skillName, sumOf, termText, totalOf } from "../log.ts";
import type { Scene } from "./scene.ts";

/** One for each character of this user's who can bid or shoot now. Nobody else's Values are ever drawn. */
export function handsView(scene: Scene): object[] {
  const { position, lineup, seats, chase } = scene.situation;
  if (!position.started || position.ending) return [];
  const secrets = new Map(secretsOf(chase.table.seals).map(({ bidder, choice }) => [bidder, choice]));
  const hands = lineup.filter(isActive).flatMap((entrant) =>
    entrant.crew.flatMap((person) => {
      const actor = findFigure(person.id)?.actor;
      const seat = seats.find((each) => each.person.id === person.id);
      const shoots = canShoot(scene, entrant, person);
      if (!actor?.isOwner || (!seat && !shoots)) return [];
      const othersToPlay = game.user.isGM && actor.hasPlayerOwner;
      const folded = othersToPlay && !scene.draft.standingIn.has(person.id) && !secrets.has(person.id);
      const hand = { id: person.id, name: person.name, side: entrant.side, folded, shoots, othersToPlay };
      return [{ ...hand, bid: seat && seatView(scene, seat, secrets.get(person.id), folded) }];
    }),
  );
  return hands.toSorted((a, b) => Number(a.othersToPlay) - Number(b.othersToPlay));
}

function canShoot(
  { situation: { chase, position } }: Scene,
  entrant: ActiveEntrant,
  person: Person,
): boolean {
  if (chase.table.call || chase.table.locked || person.down || position.shooters.has(person.id)) return false;
  return weaponsToShoot(entrant, person).length > 0;
}

export function weaponsToShoot(entrant: ActiveEntrant, person: Person): { id: string; name: string }[] {
  return armsOf(entrant, person)
    .map(({ weapon }) => weapon)
    .filter(({ system }) => isOffensive(system) && (system.ranged || entrant.mode === "flight"));
}

function seatView(scene: Scene, seat: Seat, secret: Choice | undefined, folded: boolean): object {
  const { table } = scene.situation.chase;
  const { id, actor } = seat.person;
  const seal = table.seals.find(({ bidder }) => bidder === id);
  const modifier = table.modifiers.find(({ bidder }) => bidder === id)?.amount;
  const common = {
    skill: seat.luckOnly ? t("BS.Chase.Hand.UnderFire") : skillName(seat.skill),
    modifiable: game.user.isGM && !table.locked && !seat.luckOnly,
    modifier: modifier ? signed(modifier) : "",
  };
  if (seal) {
    const shown = secret === undefined ? {} : working(seat, secret);
    return { ...common, sealed: { ...shown, hash: seal.hash, canTakeBack: !table.locked } };
  }
  if (folded) return common;

  const choices = choicesOf(scene.situation, seat);
  const recoverable = seat.luckOnly ? [] : recoverableValues(actor.system, seat.skill);
  const pick = scene.draft.picks.get(id);
  const values = seat.luckOnly ? [] : valuesOf(actor.system, seat.skill);
  const chosen = choices.find((choice) => choice === pick);
  return {
    ...common,
    luckOnly: seat.luckOnly,
    note: !seat.luckOnly && vehicleNote(scene),
    noRank: !seat.luckOnly && values.length === 0,
    values: [...(choices.includes(0) ? [{ value: 0, spent: false }] : []), ...values].map(
      ({ value, spent }) => ({
        value,
        spent,
        picked: value === pick,
        enabled: !spent || recoverable.includes(value),
      }),
    ),
    // Shown even past the chase's limit, so that a third point gets its explanation.
    luck: pointsLeft(actor.system, "luck") > 0 && {
      left: luckLeft(scene.situation, seat.person),
      picked: pick === "luck",
    },
    prc: actor.system.chase.prc > 0 && t("BS.Chase.Hand.Prc", { prc: pointsLeft(actor.system, "prc") }),
    chosen: chosen !== undefined && working(seat, chosen),
    buying: recoverable.find((value) => value === pick),
    terms: seat.terms.map(termText).join(" "),
  };
}

function vehicleNote({ situation: { chase, lineup } }: Scene): string | undefined {
  const { call } = chase.table;
  if (call?.kind !== "shot") return undefined;
  const maneuverability = lineup.find(({ id }) => id === call.shot.target)?.vehicle?.system.maneuverability;
  if (maneuverability === undefined) return undefined;
  return t("BS.Chase.Hand.AtVehicle", { damageBonus: call.shot.weapon.damageBonus, maneuverability });
}

function working(seat: Seat, choice: Choice): { sum: string; total: string } {
  if (seat.luckOnly && choice === 0) return { sum: t("BS.Chase.Hand.KeepsLuck"), total: "" };
  const bid = bidOf(seat, choice);
  return { sum: sumOf(bid), total: totalOf(bid) };
}
