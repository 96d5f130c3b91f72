import type { RecoveryRow } from "../../models/recovery-message.ts";
import { findFigure, mayObserve, nameFor } from "../../platform/figures.ts";
import { say, signed, t } from "../../platform/i18n.ts";
import { isPublic, RECOVERING_POOLS, type TimeEvent } from "../../rules/combat/time/course.ts";
import { sum } from "../../rules/numbers.ts";
import type { Card } from "../cards/registry.ts";

/** The figures say it all. */
const PLAIN_EVENTS: TimeEvent[] = ["recovered", "rested", "mended"];

interface RowView {
  name: string;
  figures: { pool: string; amount: string }[];
  notes: string[];
}

export const recoveryCard: Card<ChatMessage.OfType<"recovery">> = {
  template: "combat/recovery-card",
  view: ({ system }) => ({ context: { title: say(system.title), rows: system.rows.flatMap(rowView) } }),
};

function rowView({ uuid, name, hidden, entries }: RecoveryRow): RowView[] {
  const figure = findFigure(uuid);
  const observes = figure ? mayObserve(figure.actor) : game.user.isGM;
  const seen = observes ? entries : entries.filter((entry) => !hidden && isPublic(entry));
  if (seen.length === 0) return [];
  const figures = RECOVERING_POOLS.flatMap((pool) => {
    const amount = sum(seen.map((entry) => entry[pool]));
    return observes && amount !== 0 ? [{ pool, amount: signed(amount) }] : [];
  });
  const notes = seen
    .filter(({ event }) => !PLAIN_EVENTS.includes(event))
    .map(({ event }) => t(`BS.Recovery.Event.${event}`));
  if (observes) return [{ name, figures, notes }];
  return [{ name: figure ? nameFor(figure) : t("BS.Someone"), figures, notes }];
}
