// Every difference between Foundry 13 and 14 that the system meets. The types describe 13.

export function isV14(): boolean {
  return game.release.generation >= 14;
}

/** The creation option that gives a message the visibility that this user picked in the chat bar. */
export function chosenVisibility(): object {
  const option = isV14() ? "messageMode" : "rollMode";
  const settings: { get(namespace: string, key: string): unknown } = game.settings;
  const mode = settings.get("core", option);
  // Speaking in character says nothing about who sees a roll.
  return { [option]: mode === "ic" ? "public" : mode };
}

/** Foundry 14 hides the icon of an effect that has no duration, unless told. */
export function alwaysShowIcon(): object {
  return isV14() ? { showIcon: 2 } : {};
}
