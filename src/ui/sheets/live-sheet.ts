import { templatePath } from "../../platform/system.ts";
import { patch } from "../partials/patch.ts";

export function sheetTemplate(name: string): string {
  return templatePath(`sheets/${name}`);
}

export const COMMON_TEMPLATES = ["field", "control", "limited"].map(sheetTemplate);

/** Every sheet is one part. After the first rendering it is patched, and this says whether it was. */
export function patchSheet(parts: Record<string, HTMLElement>, content: HTMLElement): boolean {
  const drawn = content.querySelector<HTMLElement>(".bs-sheet");
  if (!drawn || !parts.sheet) return false;
  patch(drawn, parts.sheet);
  return true;
}

/** Foundry disables every control of a sheet that the user may not edit, but some only look. */
export function enableLooking(sheet: HTMLElement): void {
  for (const button of sheet.querySelectorAll<HTMLButtonElement>("button[data-looks]"))
    button.disabled = false;
}

export function focusInput(sheet: HTMLElement, name: string): void {
  const control = sheet.querySelector<HTMLElement>(`[name="${name}"]`);
  control?.focus();
  sheet.querySelector<HTMLInputElement>(`input[type=text][name="${name}"]`)?.select();
}
