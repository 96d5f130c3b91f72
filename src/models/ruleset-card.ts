const schema = () => {
  // The card draws the world settings, so it stores nothing.
  return {};
};

export class RulesetCardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
