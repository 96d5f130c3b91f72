import type { Imported } from "../../actions/import/import-file.ts";
import { say, t } from "../../platform/i18n.ts";
import type { Phrase } from "../../rules/refusal.ts";

/** One file in the import window. */
export interface Row {
  state: Imported["outcome"] | "waiting" | "failed";
  icon: string;
  title: string;
  status: string;
  actor?: Actor.Implementation | undefined;
  lists: { title: string; open: boolean; lines: { name: string; text?: string }[] }[];
}

/** More would bury the next file's result. */
const MOST_CHECKS_SHOWN = 6;

export function waitingRow(file: File): Row {
  return {
    state: "waiting",
    icon: "fa-hourglass-half",
    title: file.name,
    status: t("BS.Import.Result.waiting"),
    lists: [],
  };
}

export function failedRow(file: File, cause: Phrase): Row {
  const status = t("BS.Import.Result.failed", { file: file.name, cause: say(cause) });
  return { state: "failed", icon: "fa-triangle-exclamation", title: file.name, status, lists: [] };
}

export function importedRow(file: File, { outcome, actor, report, removed }: Imported): Row {
  const list = (key: string, lines: Row["lists"][number]["lines"], open = false): Row["lists"] =>
    lines.length > 0 ? [{ title: t(key, { count: lines.length }), open, lines }] : [];
  const named = (names: string[]): { name: string }[] => names.map((name) => ({ name }));
  const checks = report.checks.map(({ name, phrase }) => ({ name, text: say(phrase) }));
  return {
    state: outcome,
    icon: "fa-circle-check",
    title: actor?.name ?? file.name,
    status: t(`BS.Import.Result.${outcome}`, { file: file.name }),
    actor,
    lists: [
      ...list("BS.Import.Report.Checks", checks, checks.length <= MOST_CHECKS_SHOWN),
      ...list("BS.Import.Report.Removed", named(removed), true),
      ...list("BS.Import.Report.Automated", named(report.automated)),
      ...list("BS.Import.Report.Text", named(report.keptAsText)),
    ],
  };
}
