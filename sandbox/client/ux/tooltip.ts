import DOMPurify from "dompurify";
import { game } from "../core/index.ts";
import { closest, h } from "../dom.ts";

const DELAY = 500;
const GAP = 6;
const tip = h("aside", { id: "tooltip", role: "tooltip", hidden: true });
let timer: number | undefined;

/** `data-tooltip` is a language key or HTML; only `data-tooltip-text` is safe for users' text. */
function activate(element: HTMLElement, options: { text?: string; html?: string } = {}): void {
  const { tooltip: key, tooltipText, tooltipHtml } = element.dataset;
  const text = options.text ?? tooltipText ?? (key === "" ? element.ariaLabel : null);
  if (text === null)
    tip.innerHTML = DOMPurify.sanitize(options.html ?? tooltipHtml ?? game.i18n.localize(key ?? ""));
  else tip.textContent = text;
  tip.hidden = !element.isConnected || tip.innerHTML === "";
  const box = element.getBoundingClientRect();
  const left = box.left + (box.width - tip.offsetWidth) / 2;
  const above = box.top - tip.offsetHeight - GAP;
  tip.style.left = `${Math.max(GAP, Math.min(left, innerWidth - tip.offsetWidth - GAP))}px`;
  tip.style.top = `${above > 0 ? above : box.bottom + GAP}px`;
}

function deactivate(): void {
  clearTimeout(timer);
  tip.hidden = true;
}

export const tooltip = { activate, deactivate };

export function startTooltips(): void {
  document.body.append(tip);
  addEventListener("pointerdown", deactivate);
  addEventListener("pointerover", (event) => {
    deactivate();
    const element = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (element)
      timer = window.setTimeout(() => {
        activate(element);
      }, DELAY);
  });
}
