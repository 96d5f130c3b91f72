import { say, signed, t } from "../../../platform/i18n.ts";
import { iconPath } from "../../../platform/icons.ts";
import type { Row, RowResult } from "../../../rules/attack/card.ts";
import type { Modifier } from "../../../rules/combat/acting/modifiers.ts";
import { byLine, formatAmount, SYMBOLS, type Step } from "../../../rules/damage/steps.ts";
import type { Figure } from "../../../rules/damage/strike.ts";
import type { Receipt } from "../../../rules/data/change.ts";

export interface FigureView {
  amount: string;
  label: string;
  pool: string | null;
  /** Set when the GM can type over it. */
  line: string | null;
  typed: number | null;
}

function figureView({ line, amount, label }: Figure, helpful: boolean, row: Row): FigureView {
  return {
    amount: helpful ? signed(amount) : String(amount),
    label: say(label),
    pool: label.key === "BS.Pool.structure" ? "structure" : line,
    line,
    typed: (line && row.typed[line]) ?? null,
  };
}

export function figuresOf({ figures, helpful }: RowResult, row: Row): FigureView[] {
  return figures.map((figure) => figureView(figure, helpful, row));
}

/** For a hit that landed while the card could not be marked: the receipt has the totals, though not the working. */
export function figuresOfReceipt(receipt: Receipt, row: Row): FigureView[] {
  return (["body", "stun"] as const).map((line) =>
    figureView(
      { line, amount: Math.abs(receipt[line]), label: { key: `BS.Pool.${line}` } },
      receipt[line] > 0,
      row,
    ),
  );
}

/** A limit is put in words, since "10 ≤ 0" would read as a false claim. */
function sumOf(op: Step["op"], amount: string): string {
  if (op === "atLeast" || op === "atMost") return t(`BS.Card.Limit.${op}`, { amount });
  return op === "note" ? "" : `${SYMBOLS[op]} ${amount}`.trim();
}

function stepView({ op, amount, label, id, ignored }: Step, switchable: boolean): object {
  return {
    sum: sumOf(op, formatAmount(amount)),
    label: label ? say(label) : "",
    id: switchable ? id : null,
    // Tooltips are HTML, so only a key that we know may go in one.
    ignored: ignored && (game.i18n.has(ignored) ? ignored : "BS.Ignored.Overruled"),
  };
}

/** Steps are worked left to right, so a product that follows a sum needs brackets to read truly. */
function closesBracket(steps: Step[], index: number): boolean {
  const counted = (step: Step | undefined): boolean => step?.ignored === null;
  const next = steps[index + 1];
  const previous = steps.slice(0, index + 1).findLast(counted);
  return counted(next) && next?.op === "times" && (previous?.op === "minus" || previous?.op === "plus");
}

export function workingOf({ steps }: RowResult, switchable: boolean): object[] {
  return byLine(steps).map(({ line, steps: terms }) => {
    const closes = terms.map((_step, index) => closesBracket(terms, index));
    return {
      line,
      label: line === "notes" ? "" : t(`BS.Line.${line}`),
      opening: "(".repeat(closes.filter(Boolean).length),
      steps: terms.map((step, index) => ({
        ...stepView(step, switchable),
        closing: closes[index] ? ")" : "",
      })),
    };
  });
}

/** The band of a knockout tells how much STUN is left, so only observers get it. */
export function statusesView(
  { statuses, band }: RowResult,
  observes: boolean,
): { name: string; icon: string }[] {
  return statuses.map((status) => ({
    name:
      status === "knockedOut" && observes && band !== "awake"
        ? t("BS.Card.KnockedOut", { band: `BS.Band.${band}` })
        : t(`BS.Status.${status}`),
    icon: iconPath(status),
  }));
}

/** A base value and what was added to it, such as "OCV 6" and "Range −2". */
export function modifierTexts(modifiers: Modifier[], { startsWithBase = true } = {}): string[] {
  return modifiers.map(({ label, amount }, index) =>
    t("BS.Card.Modifier", {
      label: say(label),
      amount: startsWithBase && index === 0 ? amount : signed(amount),
    }),
  );
}
