const CONTROL_KEYS = ["Tab", " ", "Enter"];

/**
 * Foundry takes Tab to cycle tokens and Space to pause, unless the focused element says that it wants the keys.
 * Ours say so only for those keys, so that the others still reach the canvas after a click on a card.
 */
export function keepKeysInControls(): void {
  document.body.addEventListener(
    "keydown",
    ({ key }) => {
      const focused = document.activeElement;
      if (focused?.matches(".body-stun :not(input, select, textarea), .bs-damage-link"))
        focused.setAttribute("data-keyboard-focus", String(CONTROL_KEYS.includes(key)));
    },
    { capture: true },
  );
}
