import { figureOfToken } from "../../platform/figures.ts";
import { guarded } from "../../platform/i18n.ts";
import { dropAttack, isAttackDrag, type Keys } from "../attacking/start.ts";

/** The topmost token that this user can see at a point. */
function tokenAt(x: number, y: number): TokenDocument.Implementation | undefined {
  return canvas.tokens?.placeables
    .filter((token) => token.visible && token.bounds.contains(x, y))
    .map(({ document }) => document)
    .sort((a, b) => a.elevation - b.elevation || a.sort - b.sort)
    .at(-1);
}

/** Returns false, which stops Foundry's own handling, only for an attack. */
export function dropOnCanvas(data: { x: number; y: number }, { shiftKey = false }: Keys): boolean {
  const { x, y } = data;
  if (!isAttackDrag(data)) return true;
  const token = tokenAt(x, y);
  void guarded(() => dropAttack(data, token ? figureOfToken(token) : null, { shiftKey }, { x, y }));
  return false;
}
