import { dealDamage } from "../../actions/hazard.ts";
import { guarded } from "../../platform/i18n.ts";
import { typedText } from "../../platform/versions.ts";

const NAME = String.raw`\/(?:damage|dmg|da[ñn]o)`;
const COMMAND = new RegExp(String.raw`^\s*${NAME}(?:\s+(.*))?$`, "is");
const LINK = new RegExp(String.raw`\[\[${NAME}\s([^\]]{1,200})\]\](?:\{([^}]{1,200})\})?`, "gi");

/** Returns false, which stops Foundry's own handling, only for `/damage`. */
export function runCommand(message: string): boolean {
  const match = COMMAND.exec(typedText(message));
  if (match) void guarded(() => dealDamage(match[1] ?? ""));
  return !match;
}

/** An anchor, because Foundry disables every button on a page that the user cannot edit. */
function drawLink([, formula = "", label = ""]: RegExpMatchArray): Promise<HTMLElement> {
  const link = document.createElement("a");
  link.className = "bs-damage-link";
  link.role = "button";
  link.tabIndex = 0;
  Object.assign(link.dataset, { formula, label, tooltip: "BS.Hazard.LinkHint" });
  const icon = document.createElement("i");
  icon.className = "fa-solid fa-burst";
  icon.ariaHidden = "true";
  link.append(icon, label || formula.trim());
  return Promise.resolve(link);
}

function followLink(this: HTMLAnchorElement, event: MouseEvent | KeyboardEvent): void {
  const pressed = "key" in event ? ["Enter", " "].includes(event.key) && !event.repeat : event.detail <= 1;
  if (!pressed) return;
  event.preventDefault();
  event.stopPropagation();
  const { formula = "", label } = this.dataset;
  void guarded(() => dealDamage(formula, { label }));
}

/** Enriched text travels as a string, so its listeners are attached each time that it is drawn. */
function activateLink(element: HTMLElement): void {
  const link = element.querySelector("a");
  link?.addEventListener("click", followLink);
  link?.addEventListener("keydown", followLink);
}

/** Turns `[[/damage 2d6 killing]]{Spikes}` in a journal into a link. */
export function addDamageLinks(): void {
  // Foundry documents `id` and `onRender`, which its community types lack.
  const enricher = { id: "body-stun-damage", pattern: LINK, enricher: drawLink, onRender: activateLink };
  CONFIG.TextEditor.enrichers.push(enricher);
}
