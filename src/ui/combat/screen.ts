import { controls } from "../../actions/combat/requests.ts";
import { templatePath } from "../../platform/system.ts";
import { inTurn } from "../../platform/queue.ts";
import { segmentAt, SEGMENTS } from "../../rules/combat/time/phases.ts";
import { parseElement, patch } from "../partials/patch.ts";
import { POOL_BAR } from "../partials/templates.ts";
import { clockText, isShown, phaseNote, type Command } from "./controls.ts";
import { listenToScreen } from "./screen-input.ts";
import { renderHtml, ROW_TEMPLATE, ScreenTable } from "./screen-table.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const HEADER_TEMPLATE = templatePath("combat/screen-header");
/** The tracker is drawn again whenever another combat comes into view. */
const WATCHED = [
  "renderCombatTracker",
  "updateCombat",
  "createCombatant",
  "updateCombatant",
  "deleteCombatant",
  "updateActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "updateToken",
  "targetToken",
  "createSetting",
  "updateSetting",
  "canvasReady",
] as const;

function viewedCombat(): Combat.Stored | undefined {
  return ui.combat.viewed ?? undefined;
}

/** The Speed Chart with everyone's figures. Its frame is rendered once, and the header and rows are patched. */
class Screen extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "body-stun-screen",
    classes: ["body-stun", "bs-screen"],
    window: { title: "BS.Screen.Title", resizable: true },
    position: { width: 1040 },
  };

  static override PARTS = {
    screen: { template: templatePath("combat/screen"), templates: [HEADER_TEMPLATE, ROW_TEMPLATE, POOL_BAR] },
  };

  #table: ScreenTable | undefined;
  #actingId: string | null | undefined;
  #scheduled = false;

  protected override _prepareContext(): Promise<object> {
    return Promise.resolve({ segments: SEGMENTS });
  }

  protected override async _onRender(
    ...args: Parameters<InstanceType<typeof ApplicationV2>["_onRender"]>
  ): Promise<void> {
    await super._onRender(...args);
    const body = this.element.querySelector("tbody");
    const root = this.element.querySelector<HTMLElement>(".bs-screen-body");
    if (!body || !root) return;
    if (!this.#table) for (const hook of WATCHED) Hooks.on(hook, this.#schedule);
    this.#table = new ScreenTable(body);
    listenToScreen(root, viewedCombat, (id) => {
      this.#table?.forget(id);
      this.#schedule();
    });
    await this.#redraw();
  }

  protected override _onClose(...args: Parameters<InstanceType<typeof ApplicationV2>["_onClose"]>): void {
    super._onClose(...args);
    for (const hook of WATCHED) Hooks.off(hook, this.#schedule);
    this.#table = undefined;
  }

  /** One redraw serves a burst of changes. */
  readonly #schedule = (): void => {
    if (this.#scheduled) return;
    this.#scheduled = true;
    setTimeout(() => {
      this.#scheduled = false;
      void this.#redraw();
    }, 16);
  };

  #redraw(): Promise<void> {
    return inTurn(this.id, async () => {
      const header = this.#table && this.element.querySelector<HTMLElement>(".bs-screen-header");
      if (!header) return;
      const combat = viewedCombat();
      const [html] = await Promise.all([
        renderHtml(HEADER_TEMPLATE, headerContext(combat)),
        this.#table?.draw(combat),
      ]);
      patch(header, parseElement(header, html));
      const root = header.parentElement;
      root?.style.setProperty("--bs-segment", String(segmentAt(combat?.fight.chart.clock ?? 0)));
      if (this.#actingId !== combat?.combatant?.id)
        root?.querySelector(".bs-acting")?.scrollIntoView({ block: "nearest" });
      this.#actingId = combat?.combatant?.id;
    });
  }
}

function headerContext(combat: Combat.Stored | undefined): object {
  const empty = !combat?.turns.some(isShown);
  if (!combat) return { empty };
  return { empty, clock: clockText(combat), note: phaseNote(combat), commands: commandsFor(combat) };
}

function commandsFor(combat: Combat.Stored): Command[] {
  if (combat.fight.chart.clock === 0) return game.user.isGM ? ["start"] : [];
  if (game.user.isGM) return ["back", "next"];
  return controls(combat.combatant) ? ["next"] : [];
}

let screen: Screen | undefined;

export async function showScreen(): Promise<void> {
  screen ??= new Screen();
  await screen.render({ force: true });
}
