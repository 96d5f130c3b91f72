import { CONFIG, game, Hooks } from "../core/index.ts";
import { button, type Child, h, iconButton, present } from "../dom.ts";
import { word } from "../words.ts";
import { stage } from "./canvas.ts";
import type { Token } from "./token.ts";

const hud = h("div", { id: "token-hud" });
let shown: Token | null = null;

/** "+3" and "-7" are changes; "=-7" and "12" are new values. */
function barInput(token: Token, name: "bar1" | "bar2"): Child {
  const bar = token.document.getBarAttribute(name);
  if (!bar) return null;
  const input = h("input", { type: "text", name, value: bar.value, disabled: !bar.editable });
  input.addEventListener("focus", () => {
    input.select();
  });
  input.addEventListener("change", () => {
    const text = input.value.trim();
    const value = Number(text.replace(/^=/, ""));
    input.blur();
    if (text === "" || Number.isNaN(value)) draw();
    else void token.actor?.modifyTokenAttribute(bar.attribute, value, /^[+-]/.test(text), bar.type === "bar");
  });
  return h("label", {}, bar.attribute, input);
}

/** Like Foundry's, this toggle does not pass `active`. */
function statusToggle(
  { actor }: Token,
  { id, name, img }: { id: string; name: string; img: string },
): HTMLElement {
  const label = game.i18n.localize(name);
  const attributes = {
    class: "icon effect-control",
    "data-status-id": id,
    "aria-label": label,
    "data-tooltip-text": label,
    "aria-pressed": String(actor?.statuses.has(id)),
  };
  return button(
    attributes,
    () => actor?.toggleStatusEffect(id, { overlay: false }),
    h("img", { src: img, alt: "" }),
  );
}

function draw(): void {
  const token = shown;
  if (!token || hud.querySelector("input:focus")) return;
  const { hidden } = token.document;
  const hide = iconButton("eye-slash", word("hide"), () => token.document.update({ hidden: !hidden }), {
    "aria-pressed": String(hidden),
    "data-action": "visibility",
  });
  const statuses = CONFIG.statusEffects
    .filter((status) => status.hud !== false)
    .map((status) => statusToggle(token, status));
  hud.replaceChildren(
    ...present([
      barInput(token, "bar1"),
      barInput(token, "bar2"),
      h("div", { class: "status-effects" }, ...statuses, game.user.isGM && hide),
    ]),
  );
  Object.assign(hud.style, { left: `${token.x + token.w + 12}px`, top: `${token.y}px` });
}

export function openHud(token: Token): void {
  shown = token;
  draw();
  stage.append(hud);
}

export function closeHud(): void {
  shown = null;
  hud.remove();
}

export function startHud(): void {
  for (const hook of ["updateActor", "updateToken", "createActiveEffect", "deleteActiveEffect"])
    Hooks.on(hook, draw);
  Hooks.on("controlToken", (token: Token) => {
    if (token === shown) closeHud();
  });
}
