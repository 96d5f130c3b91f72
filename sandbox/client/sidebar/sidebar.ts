import { Hooks } from "../core/index.ts";
import { h, iconButton } from "../dom.ts";
import { word } from "../words.ts";
import { ChatLog } from "./chat-log.ts";
import { CombatTracker } from "./combat-tracker.ts";
import { CompendiumDirectory } from "./compendia.ts";
import { ActorDirectory, ItemDirectory, JournalDirectory } from "./directories.ts";
import { panels, type SidebarPanel } from "./panel.ts";
import { Settings } from "./settings.ts";

const ICONS = {
  chat: "comments",
  combat: "shield-halved",
  actors: "users",
  items: "suitcase",
  journal: "book-open",
  compendium: "book-atlas",
  settings: "gear",
};
type TabName = keyof typeof ICONS;

/** The chat log is always in view; any other panel opens above it. */
export class Sidebar {
  readonly element = h("aside", { id: "sidebar" });
  readonly tabs: Record<TabName, SidebarPanel> = {
    combat: new CombatTracker().follow("Combat", "Combatant", "Token", "ActiveEffect"),
    actors: new ActorDirectory().follow("Actor"),
    items: new ItemDirectory().follow("Item"),
    journal: new JournalDirectory().follow("JournalEntry"),
    compendium: new CompendiumDirectory(),
    settings: new Settings().follow("Setting"),
    chat: new ChatLog(),
  };

  async render(): Promise<void> {
    const buttons = (Object.keys(ICONS) as TabName[]).map((tab) =>
      iconButton(
        ICONS[tab],
        word(tab),
        () => {
          this.changeTab(tab);
        },
        { "data-tab": tab },
      ),
    );
    this.element.append(h("nav", { id: "sidebar-tabs" }, ...buttons), panels);
    for (const panel of Object.values(this.tabs)) await panel.render({ force: true });
    Hooks.on("canvasReady", () => void this.tabs.combat.render());
    this.changeTab("chat");
  }

  changeTab(tab: string): void {
    for (const [name, panel] of Object.entries(this.tabs))
      panel.classList?.toggle("active", name === tab || name === "chat");
    for (const button of this.element.querySelectorAll<HTMLElement>("#sidebar-tabs button"))
      button.ariaPressed = String(button.dataset.tab === tab);
  }
}
