import * as v from "valibot";
import { enlist } from "../../actions/chase/enlist.ts";
import type { ChaseItem } from "../../models/chase.ts";
import { figureOf, findFigure } from "../../platform/figures.ts";
import { guarded } from "../../platform/i18n.ts";
import { SIDES, type Side } from "../../rules/chase/state.ts";
import { isOneOf } from "../../rules/numbers.ts";
import { Refusal } from "../../rules/refusal.ts";
import { isAttackDrag, readAttackDrag } from "../attacking/start.ts";
import { reached } from "../partials/patch.ts";
import { shootWith } from "./shooting.ts";

const Dropped = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ type: v.string(), uuid: v.optional(v.string(), "") }),
);

/** Takes actors dropped on a side, and weapons dropped on a participant. Attach it once. */
export function acceptDrops(root: HTMLElement, item: ChaseItem): void {
  const over = (selector: string, event: Event): DOMStringMap =>
    reached(root.querySelectorAll<HTMLElement>(selector), event)?.dataset ?? {};
  root.addEventListener("dragover", (event) => {
    if (over("[data-drop-side]", event).dropSide) event.preventDefault();
  });
  root.addEventListener("drop", (event) => {
    const dropped = v.safeParse(Dropped, event.dataTransfer?.getData("text/plain"));
    const side = over("[data-drop-side]", event).dropSide;
    if (!dropped.success || !isOneOf(SIDES, side)) return;
    event.preventDefault();
    const data = dropped.output;
    const target = over("[data-participant]", event).participant;
    void guarded(() =>
      data.type === "Actor" ? dropActor(item, data.uuid, side) : dropWeapon(item, data, target),
    );
  });
}

function dropActor(item: ChaseItem, uuid: string, side: Side): Promise<void> {
  const figure = findFigure(uuid);
  if (!figure) throw new Refusal("BS.Chase.Refusal.NoActor");
  return enlist(item, [{ figure, side }]);
}

async function dropWeapon(item: ChaseItem, data: unknown, target: string | undefined): Promise<void> {
  const held = isAttackDrag(data) && !("messageId" in data) ? await readAttackDrag(data) : undefined;
  if (!held?.actor) throw new Refusal("BS.Chase.Refusal.NeedsWeapon");
  if (!target) throw new Refusal("BS.Chase.Refusal.NotOpponent");
  await shootWith(item, figureOf(held.actor), held.item, target);
}
