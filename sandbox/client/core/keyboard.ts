import { strict } from "./strict.ts";

let lastKey: KeyboardEvent | undefined;

for (const type of ["keydown", "keyup"] as const) addEventListener(type, (event) => (lastKey = event), true);
addEventListener("blur", () => (lastKey = undefined));

export const keyboard = strict("game.keyboard", {
  isModifierActive(modifier: string): boolean {
    if (!["Shift", "Control", "Alt"].includes(modifier))
      throw new Error(`"${modifier}" is not a modifier key.`);
    return lastKey?.getModifierState(modifier) ?? false;
  },
});
