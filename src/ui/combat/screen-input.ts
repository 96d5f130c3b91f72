import { editPool } from "../../actions/edit.ts";
import { guarded } from "../../platform/i18n.ts";
import { isOneOf } from "../../rules/numbers.ts";
import { POOL_NAMES } from "../../rules/pools.ts";
import { Refusal } from "../../rules/refusal.ts";
import { dropAttack } from "../attacking/start.ts";
import { onEdit } from "../partials/patch.ts";
import { runCommand } from "./controls.ts";

/** Attaches all that a user can do on the screen's rows. */
export function listenToScreen(
  root: HTMLElement,
  viewed: () => Combat.Stored | undefined,
  redrawRow: (id: string) => void,
): void {
  const combatantAt = (target: EventTarget | null): Combatant.Implementation | undefined => {
    const row = (target as Element | null)?.closest<HTMLElement>("[data-combatant-id]");
    return viewed()?.combatants.get(row?.dataset.combatantId ?? "");
  };

  root.addEventListener("click", (event) => {
    if (runCommand(event, viewed())) return;
    const { actor, token } = combatantAt(event.target) ?? {};
    const { row: action } = (event.target as Element).closest<HTMLElement>("[data-row]")?.dataset ?? {};
    if (action === "sheet" && actor?.sheet instanceof foundry.applications.api.ApplicationV2)
      void actor.sheet.render({ force: true });
    if (action === "target" && token?.object)
      token.object.setTarget(!game.user.targets.has(token.object), { releaseOthers: !event.shiftKey });
  });

  onEdit(root, async (control) => {
    const { actor, id } = combatantAt(control) ?? {};
    const pool = control.dataset.poolInput;
    if (actor && isOneOf(POOL_NAMES, pool)) await guarded(() => editPool(actor, pool, control.value));
    redrawRow(id ?? "");
  });

  root.addEventListener("dragover", (event) => {
    if (combatantAt(event.target)) event.preventDefault();
  });
  root.addEventListener("drop", (event) => {
    const combatant = combatantAt(event.target);
    if (!combatant) return;
    event.preventDefault();
    const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    const { actor, token } = combatant;
    void guarded(() => {
      if (!actor) throw new Refusal("BS.Error.NoActor");
      return dropAttack(data, { actor, token }, event);
    });
  });

  let hovered: foundry.canvas.placeables.Token.Implementation | undefined;
  const hover = (event: PointerEvent, target: EventTarget | null): void => {
    const token = combatantAt(target)?.token?.object;
    const next = token?.visible ? token : undefined;
    if (next === hovered) return;
    if (hovered) callHover(hovered, "_onHoverOut", event);
    if (next) callHover(next, "_onHoverIn", event, { hoverOutOthers: true });
    hovered = next;
  };
  root.addEventListener("pointerover", (event) => {
    hover(event, event.target);
  });
  root.addEventListener("pointerleave", (event) => {
    hover(event, null);
  });
}

/** Foundry has no public way to highlight a token, and its types allow these methods only a canvas event. */
function callHover(
  token: foundry.canvas.placeables.Token.Implementation,
  name: "_onHoverIn" | "_onHoverOut",
  ...args: unknown[]
): void {
  const method: unknown = Reflect.get(token, name);
  if (typeof method === "function") Reflect.apply(method, token, args);
}
