import { Combat, type Combatant, game, TokenDocument } from "../core/index.ts";
import type { Context, RenderOptions } from "../applications/options.ts";
import { confirmed } from "../applications/questions.ts";
import { canvas, tokenObject, tokens } from "../canvas/canvas.ts";
import { button, type Child, h, iconButton } from "../dom.ts";
import { attachContextMenu } from "../ux/context-menu.ts";
import { notifications } from "../ux/notifications.ts";
import { word } from "../words.ts";
import { SidebarPanel } from "./panel.ts";

async function createCombat(): Promise<void> {
  await Combat.implementation.create({ scene: canvas.scene?.id ?? null, active: true });
}

async function addSelected(): Promise<void> {
  const joining = tokens.controlled.filter((token) => !token.inCombat).map(({ document }) => document);
  if (joining.length === 0) notifications.warn(word("selectTokens"));
  else await TokenDocument.createCombatants(joining);
}

async function endCombat(combat: Combat): Promise<void> {
  if (await confirmed(word("endCombat"), word("sure"))) await combat.endCombat();
}

function drawCombatant(combatant: Combatant, active: boolean): HTMLElement {
  const { id, hidden, name, img, initiative } = combatant;
  const { isGM } = game.user;
  const row = h(
    "li",
    { class: "combatant", "data-combatant-id": id, "aria-current": active && "true" },
    h("img", { class: "token-image", src: img, alt: "" }),
    h("div", { class: "token-name" }, h("strong", { class: "name" }, name)),
    isGM &&
      iconButton("eye-slash", word("hide"), () => combatant.update({ hidden: !hidden }), {
        "aria-pressed": String(hidden),
      }),
    isGM && iconButton("xmark", word("remove"), () => combatant.delete()),
    h("div", { class: "token-initiative" }, String(initiative ?? "")),
  );
  row.classList.toggle("active", active);
  row.classList.toggle("defeated", combatant.isDefeated);
  row.addEventListener(
    "pointerenter",
    (event) => combatant.token && tokenObject(combatant.token)?._onHoverIn(event),
  );
  row.addEventListener(
    "pointerleave",
    (event) => combatant.token && tokenObject(combatant.token)?._onHoverOut(event),
  );
  return row;
}

function drawControls(combat: Combat): Child[] {
  if (!game.user.isGM)
    return [
      combat.started &&
        combat.combatant?.isOwner &&
        button({ "data-action": "nextTurn" }, () => combat.nextTurn(), word("endTurn")),
    ];
  const step = (
    action: "previousRound" | "previousTurn" | "nextTurn" | "nextRound",
    icon: string,
  ): HTMLElement => iconButton(icon, word(action), () => combat[action](), { "data-action": action });
  const end = button({ "data-action": "endCombat" }, () => endCombat(combat), word("endCombat"));
  if (!combat.started)
    return [button({ "data-action": "startCombat" }, () => combat.startCombat(), word("startCombat")), end];
  return [
    step("previousRound", "backward-step"),
    step("previousTurn", "arrow-left"),
    end,
    step("nextTurn", "arrow-right"),
    step("nextRound", "forward-step"),
  ];
}

export class CombatTracker extends SidebarPanel {
  static override DEFAULT_OPTIONS = { id: "combat" };

  get viewed(): Combat | null {
    return game.combat;
  }

  override _prepareContext(): Promise<Context> {
    return Promise.resolve({ combat: this.viewed, user: game.user });
  }

  override _renderHTML(): Promise<HTMLElement[]> {
    const combat = this.viewed;
    const { isGM } = game.user;
    const title = combat?.started
      ? `${word("round")} ${combat.round}`
      : word(combat ? "notStarted" : "noCombat");
    const rows = combat?.turns
      .filter(({ visible }) => visible)
      .map((one) => drawCombatant(one, combat.started && one === combat.combatant));
    return Promise.resolve([
      h(
        "header",
        { class: "combat-tracker-header" },
        h(
          "div",
          { class: "encounter-controls" },
          h("strong", { class: "encounter-title" }, title),
          isGM &&
            !combat &&
            iconButton("plus", word("createCombat"), createCombat, { "data-action": "createCombat" }),
          isGM &&
            combat &&
            iconButton("dice", word("rollAll"), () => combat.rollAll(), { "data-action": "rollAll" }),
          isGM && button({ "data-action": "addSelected" }, addSelected, word("addSelected")),
        ),
      ),
      h("ol", { class: "combat-tracker" }, ...(rows ?? [])),
      h("div", { class: "combat-controls" }, ...(combat ? drawControls(combat) : [])),
    ]);
  }

  override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    attachContextMenu(this, "[data-combatant-id]", "getCombatTrackerContextOptions", []);
  }
}
