import type { EmptyObject } from "fvtt-types/utils";

/** The card draws the world's settings, so it stores nothing. */
export class RulesetCardModel extends foundry.abstract.TypeDataModel<
  EmptyObject,
  ChatMessage.Implementation
> {
  static override defineSchema(): EmptyObject {
    return {};
  }
}
