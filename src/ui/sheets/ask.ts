import * as v from "valibot";
import { say, t } from "../../platform/i18n.ts";
import type { Phrase } from "../../rules/refusal.ts";
import { sheetTemplate } from "./live-sheet.ts";
import type { Field } from "./forms/field.ts";
import { fieldView } from "./forms/form.ts";

/** A dialog drawn from a template. Gives its inputs' text by name, or null if it is dismissed. */
async function ask(title: string, template: string, context: object): Promise<Record<string, string> | null> {
  const answers: unknown = await foundry.applications.api.DialogV2.input({
    classes: ["body-stun"],
    window: { title },
    position: { width: 340 },
    content: await foundry.applications.handlebars.renderTemplate(sheetTemplate(template), { ...context }),
    ok: { label: t("BS.Sheet.Confirm") },
  });
  return v.parse(v.nullish(v.record(v.string(), v.string()), null), answers);
}

export async function askFields<Data>(
  title: string,
  fields: Field<Data>[],
  initial: Data,
): Promise<Data | null> {
  const views = fields.map((field) => ({ ...fieldView(field, initial), name: field.path }));
  const answers = await ask(title, "questions", { fields: views });
  return answers && fields.reduce((data, field) => field.set(data, answers[field.path] ?? ""), initial);
}

export async function choose<Choice extends { name: string }>(
  title: string,
  question: Phrase,
  choices: Choice[],
): Promise<Choice | undefined> {
  const answers = await ask(title, "choose", {
    question: say(question),
    names: choices.map(({ name }) => name),
  });
  return answers ? choices[Number(answers.choice)] : undefined;
}
