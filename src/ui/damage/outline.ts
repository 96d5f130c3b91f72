import { isAttackMessage, type AttackMessage } from "../../models/attack-card.ts";

const COLOR = 0xff7a1a;

let drawing: PIXI.Graphics | undefined;
/** The id of the card under the pointer or the keyboard's focus. */
let pointedAt: string | null = null;

/** The card that is pointed at, or else the newest until its hits have been applied. */
function cardToShow(): AttackMessage | undefined {
  const pointed = game.messages.get(pointedAt ?? "");
  if (isAttackMessage(pointed)) return pointed;
  const newest = game.messages.contents.findLast(isAttackMessage);
  if (!newest) return undefined;
  const { rows, withdrawn } = newest.system.card;
  return withdrawn || (rows.length > 0 && rows.every(({ result }) => result)) ? undefined : newest;
}

function drawOutline(): void {
  // Foundry destroys the drawing with the rest of the canvas when the scene changes.
  if (drawing && !drawing.destroyed) drawing.destroy();
  drawing = undefined;
  const card = cardToShow();
  const outline = card?.isContentVisible ? card.system.card.outline : null;
  if (!outline || !canvas.ready || outline.sceneId !== canvas.scene?.id) return;
  drawing = new PIXI.Graphics();
  drawing.lineStyle(3, COLOR).beginFill(COLOR, 0.18).drawPolygon(outline.points).endFill();
  canvas.interface?.addChild(drawing);
}

/** Foundry replaces a message's element when it changes, so no event may come to say that the pointer has left. */
export function refreshOutline(): void {
  pointedAt = null;
  drawOutline();
}

/** Brings a card's area back onto the scene while the card is pointed at. */
export function showOutlineOnHover(message: ChatMessage.Implementation, html: HTMLElement): void {
  if (!isAttackMessage(message) || !message.system.card.outline) return;
  const ids = { pointerenter: message.id, focusin: message.id, pointerleave: null, focusout: null };
  for (const [type, id] of Object.entries(ids)) {
    html.addEventListener(type, () => {
      pointedAt = id;
      drawOutline();
    });
  }
}
