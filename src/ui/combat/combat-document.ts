import { step } from "../../actions/combat/requests.ts";
import { ChartCombat } from "../../models/combat.ts";
import { guarded } from "../../platform/i18n.ts";

/** Sends Foundry's tracker buttons, and any macro or module that calls them, through the Speed Chart. */
export class PlayableCombat<Type extends Combat.SubType = Combat.SubType> extends ChartCombat<Type> {
  override startCombat(): Promise<this> {
    return this.#step({ kind: "start" });
  }

  override nextTurn(): Promise<this> {
    return this.#step({ kind: "phase" });
  }

  override nextRound(): Promise<this> {
    return this.#step({ kind: "turn" });
  }

  override previousTurn(): Promise<this> {
    return this.#step({ kind: "back", by: "phase" });
  }

  override previousRound(): Promise<this> {
    return this.#step({ kind: "back", by: "turn" });
  }

  async #step(move: Parameters<typeof step>[1]): Promise<this> {
    await guarded(() => step(this, move));
    return this;
  }
}
