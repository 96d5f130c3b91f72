import { Refusal, type Phrase } from "../rules/refusal.ts";
import { say, t } from "./i18n.ts";

/** Asks a GM whether to allow what the rules deny. Anyone else is refused, with the reason. */
export async function overrules(problem: Phrase): Promise<boolean> {
  if (!game.user.isGM) throw new Refusal(problem.key, problem.data);
  const allowed = await foundry.applications.api.DialogV2.confirm({
    window: { title: t("BS.Overrule.Title") },
    content: `<p>${Handlebars.escapeExpression(say(problem))}</p>`,
    yes: { label: t("BS.Overrule.Allow") },
    no: { label: t("BS.Overrule.Cancel") },
  });
  return allowed === true;
}
