// Adds to Foundry's tracker rather than replacing its templates, and copes with any part being absent.
import { fighterIn } from "../../models/combat.ts";
import { knowsName, trueName } from "../../platform/figures.ts";
import { t } from "../../platform/i18n.ts";
import { clockText, phaseNote, runCommand, standingOf, type Command } from "./controls.ts";

const ROLL_BUTTONS = '[data-action="rollAll"], [data-action="rollNPC"], [data-action="rollInitiative"]';

const drawnFrom = new WeakMap<Combatant.Implementation, string>();
const drawnOrder = new WeakMap<Combat.Implementation, string>();
let pending = false;

export function decorateTracker(root: HTMLElement, combat: Combat.Stored | null | undefined): void {
  const make = (tag: string, className: string, text = ""): HTMLElement =>
    Object.assign(root.ownerDocument.createElement(tag), { className, textContent: text });
  const button = (command: Command, className: string): HTMLElement => {
    const element = make("button", className, t(`BS.Combat.Command.${command}`));
    element.setAttribute("type", "button");
    Object.assign(element.dataset, { command, tooltip: `BS.Combat.Hint.${command}` });
    return element;
  };
  const panel = (className: string, ...children: HTMLElement[]): HTMLElement => {
    const element = make("div", `body-stun bs-tracker ${className}`);
    element.append(...children);
    element.addEventListener("click", (event) => {
      // A click on a row would also pan to its token.
      if (runCommand(event, combat)) event.stopPropagation();
    });
    return element;
  };

  for (const element of root.querySelectorAll(`.bs-tracker, ${ROLL_BUTTONS}`)) element.remove();

  const note = combat ? phaseNote(combat) : "";
  const bar = panel(
    "bs-tracker-bar",
    ...(combat ? [make("strong", "bs-tracker-clock", clockText(combat)), button("screen", "bs-button")] : []),
    button("rest", "bs-button"),
    ...(note ? [make("p", "bs-tracker-note", note)] : []),
  );
  const header = root.querySelector(".combat-tracker-header");
  if (header) header.after(bar);
  else root.prepend(bar);
  if (!combat) return;

  for (const member of combat.combatants) drawnFrom.set(member, essentialsOf(member));
  drawnOrder.set(combat, orderOf(combat));
  const acting = combat.combatant;
  for (const row of root.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
    const combatant = combat.combatants.get(row.dataset.combatantId ?? "");
    if (!combatant) continue;
    row.classList.toggle("active", combatant === acting);
    maskName(row, combatant);
    row.querySelector(".token-initiative")?.remove();
    const { mark, command } = standingOf(combat, combatant);
    const slot = panel("bs-tracker-row");
    if (command) slot.append(button(command, "bs-chip"));
    else if (mark) slot.append(make("span", "bs-chip", t(`BS.Combat.Mark.${mark}`)));
    row.append(slot);
  }
}

/** Foundry's tracker shows every name, even one that the token keeps from players. */
function maskName(row: HTMLElement, { actor, token, name }: Combatant.Implementation): void {
  if (!actor || knowsName({ actor, token })) return;
  // A GM who has renamed the combatant means that name to be seen.
  if (name !== trueName({ actor, token })) return;
  const label = row.querySelector(".token-name .name");
  if (label) label.textContent = t("BS.Someone");
  row.querySelector("img")?.setAttribute("alt", "");
}

/** An actor's DEX sets the order, and its state the buttons, but Foundry does not redraw the tracker for either. */
export function refreshTracker(actor: Actor.Implementation): void {
  const isAffected = (member: Combatant.Implementation): boolean =>
    member.actorId === actor.id && isStale(member);
  if (pending || !game.combats.some((combat) => combat.combatants.some(isAffected))) return;
  pending = true;
  setTimeout(() => {
    pending = false;
    for (const combat of game.combats) combat.setupTurns();
    // A step or a new status has usually had it redrawn by now.
    const { viewed } = ui.combat;
    if (viewed && (viewed.combatants.some(isStale) || drawnOrder.get(viewed) !== orderOf(viewed)))
      void ui.combat.render();
  }, 50);
}

function isStale(combatant: Combatant.Implementation): boolean {
  return drawnFrom.get(combatant) !== essentialsOf(combatant);
}

function orderOf({ turns }: Combat.Implementation): string {
  return turns.map(({ id }) => id).join();
}

function essentialsOf(combatant: Combatant.Implementation): string {
  const { dex, state } = fighterIn(combatant);
  return `${dex} ${state}`;
}
