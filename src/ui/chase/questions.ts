// The few things that the chase window has to ask.
import * as v from "valibot";
import { enlist } from "../../actions/chase/enlist.ts";
import { sendToChase } from "../../actions/chase/requests.ts";
import { situationIn } from "../../actions/chase/situation.ts";
import { nameIn } from "../../actions/chase/stage.ts";
import type { ChaseItem } from "../../models/chase.ts";
import { findFigure } from "../../platform/figures.ts";
import { guarded, t } from "../../platform/i18n.ts";
import { templatePath } from "../../platform/system.ts";
import { carrierOf, isActive } from "../../rules/chase/lineup.ts";
import { SIDES, type Side } from "../../rules/chase/state.ts";
import { DRAMAS } from "../../rules/chase/steps.ts";
import { isOneOf } from "../../rules/numbers.ts";
import { Refusal } from "../../rules/refusal.ts";
import { fieldView } from "../sheets/forms/form.ts";
import { newObstacle, OBSTACLE_FIELDS, readWords } from "./forms.ts";
import { obstacleName, skillName } from "./log.ts";
import { weaponsToShoot } from "./views/hands.ts";

interface Question {
  name: string;
  label: string;
  value?: string;
  /** With none, the answer is typed. */
  options?: { value: string; text: string; selected?: boolean }[];
}

/** The answers by name, or undefined if the dialog was dismissed. Its title is also its button. */
async function ask(
  title: string,
  questions: Question[],
): Promise<Partial<Record<string, string>> | undefined> {
  const answers: unknown = await foundry.applications.api.DialogV2.input({
    classes: ["body-stun", "bs-chase-question"],
    content: await foundry.applications.handlebars.renderTemplate(templatePath("chase/question"), {
      questions,
    }),
    window: { title },
    ok: { label: t(title) },
  });
  return v.is(v.record(v.string(), v.string()), answers) ? answers : undefined;
}

/** What dropping an actor on a side does, for the keyboard. */
export async function askWhoJoins(item: ChaseItem, side: Side): Promise<void> {
  const tokens = canvas.scene?.tokens.filter(({ actor }) => actor !== null) ?? [];
  const placed = new Set(tokens.map(({ actorId }) => actorId));
  const candidates = [...tokens, ...game.actors.filter(({ id }) => !placed.has(id))];
  const options = candidates.map(({ uuid, name }) => ({ value: uuid, text: name }));
  const answers = await ask(`BS.Chase.Do.Add.${side}`, [{ name: "who", label: "BS.Chase.Ask.Who", options }]);
  const figure = findFigure(answers?.who ?? "");
  if (figure) await enlist(item, [{ figure, side }]);
}

/** What dropping a weapon on an opponent does. It asks nothing when there is nothing to choose. */
export async function askShot(item: ChaseItem, shooter: string): Promise<void> {
  const { lineup } = situationIn(item);
  const [carrier, person] = carrierOf(lineup, shooter);
  if (!carrier || !person) throw new Refusal("BS.Chase.Refusal.NotInChase");
  const weapons = weaponsToShoot(carrier, person).map(({ id, name }) => ({ value: id, text: name }));
  const targets = lineup
    .filter((entrant) => isActive(entrant) && entrant.side !== carrier.side)
    .map(({ id }) => ({ value: id, text: nameIn(item.system.faces, id) }));
  const skills = ["firearms", "athletics"] as const;
  const suited = [
    { value: "", text: t("BS.Chase.Ask.Suited") },
    ...skills.map((id) => ({ value: id, text: skillName(id) })),
  ];
  const questions = [
    { name: "weapon", label: "BS.Chase.Ask.Weapon", options: weapons },
    { name: "target", label: "BS.Chase.Ask.Target", options: targets },
    ...(carrier.mode === "flight" ? [{ name: "skill", label: "BS.Chase.Ask.Skill", options: suited }] : []),
  ];
  const answers = questions.some(({ options }) => options.length > 1)
    ? await ask("BS.Chase.Do.Shoot", questions)
    : { weapon: weapons[0]?.value, target: targets[0]?.value };
  if (!answers) return;
  const { weapon = "", target = "", skill } = answers;
  await sendToChase(item, {
    kind: "shoot",
    shooter,
    weapon,
    target,
    ...(isOneOf(skills, skill) ? { skill } : {}),
  });
}

export async function askObstacle(
  item: ChaseItem,
  typed: Partial<Record<string, string>> = {},
): Promise<void> {
  const { obstaclesMet } = situationIn(item).position;
  const prepared = item.system.toObject().obstacles.filter(({ id }) => !obstaclesMet.has(id));
  const fresh = newObstacle();
  const options = [
    { value: "", text: t("BS.Chase.Ask.NewObstacle") },
    ...prepared.map((each) => ({
      value: each.id,
      text: t("BS.Chase.Log.Obstacle", { obstacle: obstacleName(each), difficulty: each.difficulty }),
    })),
  ];
  const answers = await ask("BS.Chase.Do.Place", [
    ...(prepared.length > 0 ? [{ name: "prepared", label: "BS.Chase.Ask.Prepared", options }] : []),
    ...OBSTACLE_FIELDS.map((field) => {
      const { label, value, choices } = fieldView(field, fresh);
      const shown = typed[field.path] ?? value;
      const options = choices.map((choice) => ({
        ...choice,
        text: t(choice.label),
        selected: choice.value === shown,
      }));
      return { name: field.path, label, value: shown, options };
    }),
  ]);
  if (!answers) return;
  const obstacle =
    prepared.find(({ id }) => id === answers.prepared) ??
    (await guarded(() =>
      OBSTACLE_FIELDS.reduce((made, field) => field.set(made, answers[field.path] ?? ""), fresh),
    ));
  await (obstacle ? sendToChase(item, { kind: "obstacle", obstacle }) : askObstacle(item, answers));
}

export async function askWinner(item: ChaseItem): Promise<void> {
  const options = SIDES.map((side) => ({ value: side, text: t(`BS.Chase.Outcome.${side}`) }));
  const winner = (await ask("BS.Chase.Do.End", [{ name: "winner", label: "BS.Chase.Ask.Outcome", options }]))
    ?.winner;
  if (isOneOf(SIDES, winner)) await sendToChase(item, { kind: "decide", winner });
}

export async function askDrama(item: ChaseItem, participant: string): Promise<void> {
  const options = DRAMAS.map((id) => ({ value: id, text: t(`BS.Chase.Drama.${id}.Name`) }));
  const answers = await ask("BS.Chase.Do.Dramatize", [
    { name: "effect", label: "BS.Chase.Ask.Effect", options },
    { name: "words", label: "BS.Chase.Ask.OwnWords" },
  ]);
  if (answers)
    await sendToChase(item, {
      kind: "drama",
      participant,
      effect: readWords(answers.words ?? "") || (answers.effect ?? ""),
    });
}

export async function askReset(item: ChaseItem): Promise<void> {
  const sure = await foundry.applications.api.DialogV2.confirm({
    window: { title: "BS.Chase.Do.Again" },
    content: `<p>${t("BS.Chase.Ask.Again")}</p>`,
  });
  if (sure) await sendToChase(item, { kind: "reset" });
}
