import { LARGEST_FIGURE, sendToChase } from "../../actions/chase/requests.ts";
import { situationIn } from "../../actions/chase/situation.ts";
import { nameIn } from "../../actions/chase/stage.ts";
import type { ChaseItem } from "../../models/chase.ts";
import { guarded } from "../../platform/i18n.ts";
import { templatePath } from "../../platform/system.ts";
import { onEdit, patch, type Control } from "../partials/patch.ts";
import { actionsOf, type Press } from "../sheets/editing.ts";
import { readNumber } from "../sheets/forms/numbers.ts";
import { acceptDrops } from "./drops.ts";
import { describeStep } from "./log.ts";
import { CHOICES, MOVES } from "./presses.ts";
import { handsView } from "./views/hands.ts";
import { problemsView } from "./views/problems.ts";
import type { Scene } from "./views/scene.ts";
import { statusView, toolsView } from "./views/status.ts";
import { trackView } from "./views/track.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Application = InstanceType<typeof ApplicationV2>;

const WATCHED = [
  "updateItem",
  "createItem",
  "deleteItem",
  "updateActor",
  "deleteActor",
  "updateToken",
  "deleteToken",
  "createCombat",
  "deleteCombat",
  "deleteChatMessage",
] as const;
/** Older steps are still in chat. */
const ENTRIES_SHOWN = 20;

const windows = new WeakMap<ChaseItem, ChaseWindow>();

export function isShown(item: ChaseItem): boolean {
  return windows.has(item);
}

export async function showChase(item: ChaseItem): Promise<void> {
  const window = windows.get(item) ?? new ChaseWindow(item);
  windows.set(item, window);
  await window.render({ force: true });
}

class ChaseWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["body-stun", "bs-chase-window"],
    window: { resizable: true, icon: "fa-solid fa-person-running" },
    position: { width: 780, height: 680 },
    actions: actionsOf(ChaseWindow.#presses()),
  };

  static override PARTS = {
    chase: {
      template: templatePath("chase/window"),
      templates: ["track", "hand", "log"].map((name) => templatePath(`chase/${name}`)),
    },
  };

  static #presses(): Record<string, Press<ChaseWindow>> {
    const presses = Object.entries({ ...CHOICES, ...MOVES }).map(
      ([name, press]): [string, Press<ChaseWindow>] => [
        name,
        async (window, button, event) => {
          // By a double click's second half, another button may have taken this one's place.
          if (!window.#scene || (name in MOVES && event.detail > 1)) return;
          await press(window.#scene, button.dataset.id ?? "", button);
          if (name in CHOICES) await window.render();
        },
      ],
    );
    return Object.fromEntries(presses);
  }

  readonly #item: ChaseItem;
  #scene: Scene | undefined;
  #scheduled = false;

  constructor(item: ChaseItem) {
    super({ id: `body-stun-chase-${item.id ?? ""}` });
    this.#item = item;
  }

  override get title(): string {
    return this.#item.name;
  }

  protected override _prepareContext(): Promise<object> {
    const item = this.#item;
    const situation = situationIn(item);
    const { table, steps } = situation.chase;
    const kept = this.#scene?.draft;
    const draft =
      kept?.table === table.id ? kept : { table: table.id, picks: new Map(), standingIn: new Set<string>() };
    const name = (id: string): string => situation.stage.cast.get(id)?.name ?? nameIn(item.system.faces, id);
    const scene = (this.#scene = { item, situation, name, draft });
    return Promise.resolve({
      track: trackView(scene),
      status: statusView(scene),
      problems: problemsView(scene),
      hands: handsView(scene),
      tools: toolsView(scene),
      log: steps
        .slice(-ENTRIES_SHOWN)
        .map((step) => describeStep(step, name))
        .reverse(),
    });
  }

  protected override _replaceHTML(
    ...args: [parts: Record<string, HTMLElement>, content: HTMLElement, options: object]
  ): void {
    const [{ chase }, content] = args;
    const drawn = content.querySelector<HTMLElement>(".bs-chase");
    if (drawn && chase) patch(drawn, chase);
    else super._replaceHTML(...args);
  }

  protected override async _onFirstRender(...args: Parameters<Application["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    acceptDrops(this.element, this.#item);
    onEdit(this.element, (control) => guarded(() => this.#modify(control)), this.#schedule);
    for (const hook of WATCHED) Hooks.on(hook, this.#notice);
    // The chase may have moved while the templates were loading.
    this.#schedule();
  }

  protected override _onClose(...args: Parameters<Application["_onClose"]>): void {
    super._onClose(...args);
    for (const hook of WATCHED) Hooks.off(hook, this.#notice);
    windows.delete(this.#item);
  }

  async #modify({ dataset: { id = "" }, value }: Control): Promise<void> {
    const amount = readNumber(value.trim() || "0", { min: -LARGEST_FIGURE, max: LARGEST_FIGURE });
    await sendToChase(this.#item, {
      kind: "modify",
      table: this.#scene?.draft.table ?? 0,
      bidder: id,
      amount,
    });
  }

  readonly #notice = ({ uuid, documentName }: { uuid: string; documentName: string }): void => {
    const shown = [...(this.#scene?.situation.stage.cast.keys() ?? [])].some((id) => uuid.startsWith(id));
    if (shown || uuid === this.#item.uuid || ["Token", "Combat", "ChatMessage"].includes(documentName))
      this.#schedule();
  };

  /** One redraw serves a burst of changes. */
  readonly #schedule = (): void => {
    if (this.#scheduled) return;
    this.#scheduled = true;
    setTimeout(() => {
      this.#scheduled = false;
      void (game.items.has(this.#item.id ?? "") ? this.render() : this.close());
    }, 16);
  };
}
