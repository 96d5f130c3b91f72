import { Actor, fromUuid, game, Hooks, track } from "../core/index.ts";
import { openSheet } from "../applications/sheet-config.ts";
import { acceptDrops, closest, followPointer, h, isTyping } from "../dom.ts";
import { notifications } from "../ux/notifications.ts";
import { TextEditor } from "../ux/text-editor.ts";
import { word } from "../words.ts";
import { canvas, stage, tokens } from "./canvas.ts";
import { closeHud, openHud } from "./hud.ts";
import { Rectangle } from "./pixi.ts";
import type { Token } from "./token.ts";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function tokenAt(event: Event): Token | undefined {
  return tokens.get(closest(event, ".token")?.dataset.tokenId ?? "");
}

function snap(pixels: number): number {
  const cell = canvas.grid?.size ?? 1;
  return Math.max(0, Math.round(pixels / cell) * cell);
}

async function moveControlled(dx: number, dy: number): Promise<void> {
  const moves = tokens.controlled.map(({ id, x, y }) => ({ _id: id, x: snap(x + dx), y: snap(y + dy) }));
  if (moves.length > 0) await canvas.scene?.updateEmbeddedDocuments("Token", moves);
}

function pressToken(token: Token, event: PointerEvent): void {
  if (!token.isOwner) return;
  if (event.shiftKey && token.controlled) token.release();
  else if (!token.controlled) token.control({ releaseOthers: !event.shiftKey });
  const shift = (dx: number, dy: number): void => {
    for (const { element } of tokens.controlled) element.style.translate = `${dx}px ${dy}px`;
  };
  followPointer(event, shift, async (dx, dy) => {
    try {
      if (Math.hypot(dx, dy) > 5) await moveControlled(dx, dy);
      else if (!event.shiftKey) token.control();
    } finally {
      for (const { element } of tokens.placeables) element.style.translate = "";
    }
  });
}

function selectBox(event: PointerEvent): void {
  const start = canvas.canvasCoordinatesFromClient(event);
  const outline = stage.appendChild(h("div", { class: "selection-box", hidden: true }));
  const area = (dx: number, dy: number): Rectangle =>
    new Rectangle(start.x + Math.min(dx, 0), start.y + Math.min(dy, 0), Math.abs(dx), Math.abs(dy));
  if (!event.shiftKey) tokens.releaseAll();
  followPointer(
    event,
    (dx, dy) => {
      const { x, y, width, height } = area(dx, dy);
      outline.hidden = false;
      Object.assign(outline.style, {
        left: `${x}px`,
        top: `${y}px`,
        width: `${width}px`,
        height: `${height}px`,
      });
    },
    (dx, dy) => {
      outline.remove();
      for (const token of tokens.placeables)
        if (token.visible && area(dx, dy).contains(token.center.x, token.center.y))
          token.control({ releaseOthers: false });
    },
  );
}

/** Core itself takes only actors, which become tokens. */
async function drop(event: DragEvent): Promise<void> {
  const data = { ...TextEditor.getDragEventData(event), ...canvas.canvasCoordinatesFromClient(event) };
  if (!data.type || !Hooks.call("dropCanvasData", canvas, data, event) || data.type !== "Actor") return;
  if (!game.user.isGM) {
    notifications.warn(word("mayNotPlace"));
    return;
  }
  const dropped = await fromUuid(data.uuid ?? "");
  const actor = dropped?.pack ? await Actor.implementation.create(dropped.toObject()) : dropped;
  if (!(actor instanceof Actor)) return;
  const half = (canvas.grid?.size ?? 0) / 2;
  const token = await actor.getTokenDocument({ x: snap(data.x - half), y: snap(data.y - half) });
  await canvas.scene?.createEmbeddedDocuments("Token", [token.toObject()]);
}

function openActor(token: Token | undefined): void {
  if (token?.actor?.visible) void openSheet(token.actor);
}

function pressKey(event: KeyboardEvent): void {
  if (isTyping(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.code === "KeyT") {
    const token = tokens.placeables.find(({ hover }) => hover) ?? tokenAt(event);
    token?.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey });
  }
  if (!closest(event, ".token") || closest(event, "button")) return;
  const arrow = ARROWS[event.key];
  const cell = canvas.grid?.size ?? 0;
  if (arrow) void moveControlled(arrow[0] * cell, arrow[1] * cell);
  else if (event.key === "Enter") openActor(tokenAt(event));
  else if (event.key === " ") tokenAt(event)?.control({ releaseOthers: !event.shiftKey });
  else if (event.key === "Delete" && game.user.isGM)
    void canvas.scene?.deleteEmbeddedDocuments(
      "Token",
      tokens.controlled.map(({ id }) => id),
    );
  else return;
  event.preventDefault();
}

export function listenToGestures(): void {
  acceptDrops(stage, (event) => track(drop(event)));
  addEventListener("keydown", pressKey);
  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || closest(event, "#token-hud, button")) return;
    closeHud();
    const token = tokenAt(event);
    if (token) pressToken(token, event);
    else selectBox(event);
  });
  stage.addEventListener("dblclick", (event) => {
    if (!closest(event, "button")) openActor(tokenAt(event));
  });
  stage.addEventListener("pointerover", (event) =>
    tokenAt(event)?._onHoverIn(event, { hoverOutOthers: true }),
  );
  stage.addEventListener("pointerout", (event) => tokenAt(event)?._onHoverOut(event));
  stage.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    const token = tokenAt(event);
    if (token?.control({ releaseOthers: !token.controlled })) openHud(token);
  });
}
