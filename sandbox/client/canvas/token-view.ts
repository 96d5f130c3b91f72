import { type ActiveEffect, game } from "../core/index.ts";
import { h, iconButton, setAttributes, svg } from "../dom.ts";
import { word } from "../words.ts";
import type { Token } from "./token.ts";

interface Pieces {
  art: HTMLImageElement;
  statuses: HTMLElement;
  nameplate: HTMLElement;
  target: HTMLElement;
}

// The pieces are kept, since replacing one between press and release would lose the click.
const built = new WeakMap<Token, Pieces>();

function build(token: Token): Pieces {
  const aim = (event: MouseEvent): void => {
    token.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey });
  };
  const pieces = {
    art: h("img", { class: "token-art", alt: "", draggable: "false" }),
    statuses: h("div", { class: "token-statuses" }),
    nameplate: h("span", { class: "token-name" }),
    target: iconButton("crosshairs", word("target"), aim, { class: "icon token-target" }),
  };
  const bars = svg("svg", { class: "token-bars", "aria-hidden": "true" });
  bars.append(token.bars.bar1.node, token.bars.bar2.node);
  token.element.append(pieces.art, bars, pieces.statuses, pieces.nameplate, pieces.target);
  built.set(token, pieces);
  return pieces;
}

function statusIcon(effect: ActiveEffect): HTMLElement {
  const overlay = Boolean(effect.getFlag("core", "overlay"));
  return h("img", {
    class: overlay && "overlay",
    src: effect.img,
    alt: effect.name,
    "data-status": [...effect.statuses].join(" "),
  });
}

export function drawToken(token: Token): void {
  const { element, document } = token;
  const { art, statuses, nameplate, target } = built.get(token) ?? build(token);
  const { combat } = game;
  setAttributes(element, { "data-token-id": token.id, "aria-label": token.name, hidden: !token.visible });
  Object.assign(element.style, {
    left: `${token.x}px`,
    top: `${token.y}px`,
    width: `${token.w}px`,
    height: `${token.h}px`,
  });
  element.classList.toggle("controlled", token.controlled);
  element.classList.toggle("targeted", token.isTargeted);
  element.classList.toggle("hover", token.hover);
  element.classList.toggle("concealed", document.hidden);
  element.classList.toggle("active-turn", Boolean(combat?.started && combat.combatant?.tokenId === token.id));
  if (art.getAttribute("src") !== document.texture.src) setAttributes(art, { src: document.texture.src });
  statuses.replaceChildren(
    ...(token.actor?.effects.filter((effect) => effect.showsIcon) ?? []).map(statusIcon),
  );
  nameplate.textContent = token._canViewMode(document.displayName) ? token.name : "";
  target.ariaPressed = String(token.isTargeted);
}
