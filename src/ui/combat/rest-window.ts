import { rest } from "../../actions/combat/rest.ts";
import { runningCombatOf } from "../../models/combat.ts";
import { figureOf, trueName } from "../../platform/figures.ts";
import { guarded } from "../../platform/i18n.ts";
import { setting } from "../../platform/settings.ts";
import { templatePath } from "../../platform/system.ts";
import { LONGEST_REST, SPAN_UNITS } from "../../rules/combat/time/rest.ts";
import { isOneOf } from "../../rules/numbers.ts";
import { Refusal } from "../../rules/refusal.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** The players' characters that this user controls, and the selected tokens. */
function party(): Actor.Implementation[] {
  const selected = canvas.tokens?.controlled.flatMap((token) => token.actor ?? []) ?? [];
  const everyone = new Set([...game.actors.filter((actor) => actor.hasPlayerOwner), ...selected]);
  return [...everyone].filter((actor) => actor.isOwner && actor.type === "character");
}

/** Only a GM may rest someone who is fighting, so a player is not offered a form that would be refused. */
function thoseFreeToRest(actors: Actor.Implementation[]): Actor.Implementation[] {
  const free = actors.filter((actor) => game.user.isGM || !runningCombatOf(actor));
  if (free.length === 0 && actors.length > 0) throw new Refusal("BS.Rest.Refused.Fighting");
  return free;
}

export class RestWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["body-stun", "bs-rest"],
    tag: "form",
    window: { title: "BS.Rest.Title" },
    position: { width: 360 },
    form: {
      handler(
        this: RestWindow,
        _event: Event,
        _form: HTMLFormElement,
        data: { object: Record<string, unknown> },
      ) {
        return this.#submit(data.object);
      },
    },
  };

  static override PARTS = { form: { template: templatePath("combat/rest") } };

  readonly #actors: Actor.Implementation[];
  readonly #forParty: boolean;
  #busy = false;

  constructor(actors?: Actor.Implementation[]) {
    super();
    this.#actors = thoseFreeToRest(actors ?? party());
    this.#forParty = !actors;
  }

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve({
      names: this.#actors.map((actor) => trueName(figureOf(actor))),
      units: SPAN_UNITS,
      longest: LONGEST_REST,
      healingPeriod: setting("healingPeriod"),
      offersClock: game.user.isGM,
      movesClock: this.#forParty,
    });
  }

  async #submit(fields: Record<string, unknown>): Promise<void> {
    const { unit, count, movesClock } = fields;
    if (this.#busy || !isOneOf(SPAN_UNITS, unit)) return;
    this.#busy = true;
    await guarded(async () => {
      const resting = this.#actors.filter((_actor, index) => fields[`rests${index}`] === true);
      await rest(resting, { unit, count: Number(count) }, { movesClock: movesClock === true });
      await this.close();
    });
    this.#busy = false;
  }
}
