// Every difference between Foundry 13 and 14 that the system meets. The types describe 13.

export function isV14(): boolean {
  return game.release.generation >= 14;
}

/** The visibility that this user picked in the chat bar, in this version's own words. */
function chosenMode(): unknown {
  const settings: { get(namespace: string, key: string): unknown } = game.settings;
  return settings.get("core", isV14() ? "messageMode" : "rollMode");
}

export function rollsBlind(): boolean {
  return chosenMode() === (isV14() ? "blind" : "blindroll");
}

type ApplyMode = (data: object, mode: unknown) => unknown;

/** Gives a new message's data that visibility. The creation option would do so only if it has rolls. */
export function applyChosenMode(data: object): void {
  const mode = chosenMode();
  // Speaking in character says nothing about who sees a roll.
  if (mode === "ic") return;
  const apply = Reflect.get(ChatMessage, isV14() ? "applyMode" : "applyRollMode") as ApplyMode;
  apply.call(ChatMessage, data, mode);
}

/** What was typed in the chat bar. Foundry 14 hands it over as HTML. */
export function typedText(message: string): string {
  return isV14() ? new DOMParser().parseFromString(message, "text/html").body.textContent : message;
}

/** Foundry 14 hides the icon of an effect that has no duration, unless told. */
export function alwaysShowIcon(): object {
  return isV14() ? { showIcon: 2 } : {};
}
