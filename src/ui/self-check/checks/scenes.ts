import { editPool } from "../../../actions/edit.ts";
import { metersBetween } from "../../../platform/distance.ts";
import { setting } from "../../../platform/settings.ts";
import { strikeDragData } from "../../canvas/drag-data.ts";
import { isAttackMessage } from "../../../models/attack-card.ts";
import type { Check } from "../check.ts";
import { becomes, present, same, Skip } from "../expect.ts";
import { GRID, makeCharacter, makeScene, place } from "../props.ts";

const range: Check = {
  id: "range",
  async run() {
    const actor = await makeCharacter();
    for (const name of ["SQUARE", "HEXODDR", "GRIDLESS"] as const) {
      const scene = await makeScene(CONST.GRID_TYPES[name]);
      // Off the lines between hexes, where either neighbor could claim a token.
      const at = (column: number, elevation = 0): ReturnType<typeof place> =>
        place(scene, actor, { x: column * GRID + 20, y: GRID, elevation });
      const [from, level, above] = [await at(1), await at(4), await at(4, 8)];
      same(
        name,
        [level, above].map((to) => Math.round(metersBetween(from, to) ?? 0)),
        [6, 10],
      );
    }
  },
};

const drop: Check = {
  id: "drop",
  async run(afterwards) {
    if (!canvas.tokens) throw new Skip("BS.SelfCheck.Skip.NoCanvas");
    const [scene, actor, viewed] = [await makeScene(), await makeCharacter(), canvas.scene];
    const attacker = await place(scene, actor, { x: 5 * GRID });
    const target = await place(scene, actor);
    afterwards(() => viewed?.view());
    await scene.view();
    await becomes("canvas.ready", () => canvas.ready && canvas.scene?.id, scene.id);

    // Drawing a bar and floating a number only show that neither throws.
    await editPool(target.actor, "body", "=-3");
    const token = present("TokenDocument#object", target.token.object);
    token.drawBars();
    await canvas.interface?.createScrollingText(token.center, scene.name, { duration: 1 });

    const { x, y } = token.center;
    const hooks: { call(hook: string, ...args: unknown[]): boolean } = Hooks;
    hooks.call("dropCanvasData", canvas, { ...strikeDragData(attacker.actor), x, y }, new DragEvent("drop"));
    const struck = (): boolean =>
      game.messages.some(
        (message) => isAttackMessage(message) && message.system.rows[0]?.target === target.token.uuid,
      );
    await becomes("dropCanvasData", struck, true);
    await becomes("END", () => attacker.token.actor?.pools.end.value, setting("endurance") ? 19 : 20);
  },
};

export const SCENE_CHECKS = [range, drop];
