import { editPool, setStatus } from "../../actions/edit.ts";
import { BodyStunActor } from "../../models/actor.ts";
import { guarded } from "../../platform/i18n.ts";
import { currentRuleset } from "../../platform/settings.ts";
import { STATUSES } from "../../rules/data/condition.ts";
import { isOneOf } from "../../rules/numbers.ts";
import { POOL_NAMES } from "../../rules/pools.ts";
import { statusesOf } from "../../rules/statuses.ts";

/** Sends what is done on a token's HUD through the ledger, like any other change. */
export class PlayableActor<Type extends Actor.SubType = Actor.SubType> extends BodyStunActor<Type> {
  /** Core would stop a bar at zero. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (!isOneOf(POOL_NAMES, attribute)) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await guarded(() => editPool(this, attribute, { amount: Math.round(value), relative: isDelta }));
    return this;
  }

  override async toggleStatusEffect(
    statusId: string,
    options: Actor.ToggleStatusEffectOptions = {},
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    if (!isOneOf(STATUSES, statusId)) return super.toggleStatusEffect(statusId, options);
    const shows = (): boolean => statusesOf(this.plain, currentRuleset()).includes(statusId);
    await guarded(() => setStatus(this, statusId, options.active ?? !shows()));
    return shows();
  }
}
