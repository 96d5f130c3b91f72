// Puts a chase's steps into words, for the window's log and for chat.
import { signed, t } from "../../platform/i18n.ts";
import type { Obstacle, Side } from "../../rules/chase/state.ts";
import { DRAMAS, type Bid, type Step, type StepOf, type Term } from "../../rules/chase/steps.ts";
import { isOneOf } from "../../rules/numbers.ts";

export type Namer = (id: string) => string;

export interface Entry {
  title: string;
  /** The side that it went well for. */
  side?: Side | null;
  bids?: { name: string; side: Side; sum: string; total: string }[];
  lines?: string[];
}

export function skillName(skill: Bid["skill"]): string {
  return t(`BS.Chase.Field.${skill}.Label`);
}

export function termText({ kind, amount }: Term): string {
  return t(`BS.Chase.Term.${kind}`, { amount: signed(amount) });
}

export function sumOf({ skill, choice, terms }: Bid): string {
  if (choice === "luck") return t("BS.Chase.Sum.Luck");
  return [t("BS.Chase.Sum.Value", { skill: skillName(skill), value: choice }), ...terms.map(termText)].join(
    " ",
  );
}

export function totalOf({ choice, total }: Pick<Bid, "choice" | "total">): string {
  if (choice === "luck") return "★";
  return total < 0 ? signed(total) : String(total);
}

export function obstacleName({ name }: Obstacle): string {
  return name || t("BS.Chase.Obstacle.Unnamed");
}

export function describeStep(step: Step, name: Namer): Entry {
  switch (step.kind) {
    case "start":
      return { title: t("BS.Chase.Log.Start") };
    case "join": {
      const { id, side, mode } = step.participant;
      return { title: t(`BS.Chase.Log.Join.${side}`, { name: name(id), mode: `BS.Chase.Mode.${mode}` }) };
    }
    case "leave":
      return { title: t("BS.Chase.Log.Leave", { name: name(step.participant) }) };
    case "recover":
      // Which Value it was would tell the other side one that is unspent.
      return { title: t("BS.Chase.Log.Recover", { name: name(step.character) }) };
    case "exchange": {
      const title = t(`BS.Chase.Log.Exchange.${step.winner ?? "tie"}`);
      return { title, side: step.winner, bids: rows(step.bids, name) };
    }
    case "obstacle":
      return describeObstacle(step, name);
    case "shot":
      return describeShot(step, name);
    case "void":
      return {
        title: t("BS.Chase.Log.Void"),
        lines: [t(`BS.Chase.Void.${step.reason}`, { name: name(step.bidder) })],
      };
    case "wreck":
      return { title: t("BS.Chase.Log.Wreck", { name: name(step.participant) }) };
    case "drama": {
      const { effect } = step;
      const data = { name: name(step.participant), effect };
      return {
        title: t(isOneOf(DRAMAS, effect) ? `BS.Chase.Drama.${effect}.Told` : "BS.Chase.Log.Drama", data),
      };
    }
    case "end": {
      const { winner, reason } = step;
      const why = t(winner ? `BS.Chase.Reason.${reason}.${winner}` : "BS.Chase.Reason.level");
      return { title: t(`BS.Chase.Outcome.${winner ?? "open"}`), side: winner, lines: [why] };
    }
  }
}

function rows(bids: Bid[], name: Namer): NonNullable<Entry["bids"]> {
  return bids.map((bid) => ({
    name: name(bid.bidder),
    side: bid.side,
    sum: sumOf(bid),
    total: totalOf(bid),
  }));
}

function describeObstacle({ obstacle, bids, failed }: StepOf<"obstacle">, name: Namer): Entry {
  const data = { obstacle: obstacleName(obstacle), difficulty: obstacle.difficulty };
  if (bids.length === 0) return { title: t("BS.Chase.Log.CalledOff", data) };
  const stops = failed.map((id) => t("BS.Chase.Log.Fails", { name: name(id) }));
  return {
    title: t("BS.Chase.Log.Obstacle", data),
    bids: rows(bids, name),
    lines: stops.length > 0 ? stops : [t("BS.Chase.Log.Cleared")],
  };
}

function describeShot({ shot, bids, hit, leg, vehicle }: StepOf<"shot">, name: Namer): Entry {
  const data = { name: name(shot.shooter), target: name(shot.target), weapon: shot.weapon.name };
  const working = vehicle?.steps.map(({ kind, ...figures }) => t(`BS.Chase.Vehicle.${kind}`, figures)) ?? [];
  const result = vehicle
    ? t(hit ? "BS.Chase.Log.Dents" : "BS.Chase.Log.Unharmed", { ...data, structure: vehicle.structure })
    : t(hit ? (leg ? "BS.Chase.Log.HitLeg" : "BS.Chase.Log.Hit") : "BS.Chase.Log.Dodged", data);
  return { title: t("BS.Chase.Log.Shot", data), bids: rows(bids, name), lines: [...working, result] };
}
