import { guarded, t } from "../../platform/i18n.ts";
import { templatePath } from "../../platform/system.ts";
import { parseElement, patch } from "../partials/patch.ts";
import { loadPartials } from "../partials/templates.ts";
import { whenSeen } from "./when-seen.ts";

export interface CardView {
  /** What the template gets. */
  context: object;
  /** Keys for `redrawCards` that change the card's buttons, such as a receipt's id. It is redrawn at once. */
  watches?: string[];
  /** Keys that change only its figures, such as an actor's UUID. An old card waits until it is in view. */
  previews?: string[];
}

export type CardAction<Message> = (message: Message, control: HTMLElement, event: Event) => unknown;

export interface Card<Message> {
  /** Under `templates/`, without the ending. Its root has the classes `body-stun bs-card`. */
  template: string;
  /** Runs on each client, for its user. */
  view: (message: Message) => CardView;
  /** By `data-click`, `data-change` or `data-drag`. A refusal is shown to the user. */
  actions?: Record<string, CardAction<Message>>;
}

interface Drawn extends Omit<CardView, "context"> {
  /** The log, a notification and a pop-out may each hold a copy. */
  copies: WeakRef<HTMLElement>[];
}

const EVENTS = { click: "click", change: "change", drag: "dragstart" };
const cards = new Map<string, Card<ChatMessage.Implementation>>();
const drawn = new Map<string, Drawn>();
/** What each copy shows, and the count of changes that it takes in. */
const painted = new WeakMap<HTMLElement, { html: string; asOf: number }>();

/** Older previews are redrawn only as they come into view, so a long log does not slow each hit. */
const ALWAYS_FRESH = 2;
const QUIET_MS = 25;
const LONGEST_BURST_MS = 400;
/** A large Apply can keep the page busy for long, but a press may also be waiting on a dialog. */
const STALLED_PRESS_MS = 2000;
let changes = 0;
/** The count of changes at each key's latest. */
const changed = new Map<string, number>();
let lastChange = 0;
/** How many of this user's presses on cards are still being carried out. */
let underWay = 0;

export function registerCard<Type extends ChatMessage.SubType>(
  type: Type,
  card: Card<ChatMessage.Stored<Type>>,
): void {
  // A card is only ever handed messages of the type that it is filed under.
  cards.set(type, card as Card<ChatMessage.Implementation>);
}

/** Fills a message's content with its card, if it has one and this user may see it. */
export async function drawCard(message: ChatMessage.Implementation, content: HTMLElement): Promise<void> {
  const card = cards.get(message.type);
  if (!card || !message.id || !message.isContentVisible) return;
  for (const [attribute, type] of Object.entries(EVENTS)) {
    content.addEventListener(type, (event) => {
      // The second half of a double click would land on Undo, where Apply has just been.
      if (type === "click" && "detail" in event && Number(event.detail) > 1) return;
      const control = (event.target as Element).closest<HTMLElement>(`[data-${attribute}]`);
      const action = card.actions?.[control?.dataset[attribute] ?? ""];
      if (control && action) void carryOut(() => action(message, control, event));
    });
  }
  const copies = drawn.get(message.id)?.copies.filter((copy) => copy.deref()) ?? [];
  drawn.set(message.id, { copies: [...copies, new WeakRef(content)] });
  await paint(message.id, [content]);
}

async function carryOut(action: () => unknown): Promise<void> {
  underWay += 1;
  await guarded(action);
  underWay -= 1;
}

async function paint(id: string, copies: HTMLElement[]): Promise<void> {
  const message = game.messages.get(id);
  const card = cards.get(message?.type ?? "");
  const entry = drawn.get(id);
  if (!message || !card || !entry || copies.length === 0) return;
  await loadPartials();
  const asOf = changes;
  const html = await render(card, message, entry);
  for (const copy of copies) {
    const shown = painted.get(copy)?.html;
    painted.set(copy, { html, asOf });
    if (shown === html) continue;
    if (copy.querySelector(".bs-card")) patch(copy, parseElement(copy, `<div>${html}</div>`));
    else copy.innerHTML = html;
  }
}

/** A player can store anything in a message, and one bad card must not stop the whole log. */
async function render(
  card: Card<ChatMessage.Implementation>,
  message: ChatMessage.Implementation,
  entry: Drawn,
): Promise<string> {
  try {
    const { context, watches = [], previews = [] } = card.view(message);
    Object.assign(entry, { watches, previews });
    return await foundry.applications.handlebars.renderTemplate(templatePath(card.template), { ...context });
  } catch (error) {
    console.warn(error);
    return `<p class="body-stun bs-card">${t("BS.Error.UnreadableCard")}</p>`;
  }
}

/** Redraws the cards that watch any of the keys, once for a burst of changes. */
export function redrawCards(...keys: string[]): void {
  lastChange = performance.now();
  if (changed.size === 0 && keys.length > 0) setTimeout(redrawWhenQuiet, QUIET_MS, lastChange);
  for (const key of keys) changed.set(key, (changes += 1));
}

/** For a change on this page alone, which nothing else will follow. */
export function redrawCardsNow(...keys: string[]): void {
  redrawCards(...keys);
  redrawChanged();
}

function redrawWhenQuiet(burstBegan: number): void {
  const now = performance.now();
  const quietFor = now - lastChange;
  // Apply writes the actors and then the card, which would otherwise be drawn for each.
  const waits =
    underWay > 0 ? quietFor < STALLED_PRESS_MS : quietFor < QUIET_MS && now - burstBegan < LONGEST_BURST_MS;
  if (waits) setTimeout(redrawWhenQuiet, underWay > 0 ? QUIET_MS : QUIET_MS - quietFor, burstBegan);
  else redrawChanged();
}

/** Every card watches this key. */
export const SETTINGS_KEY = "settings";

function redrawChanged(): void {
  const newest = new Set(game.messages.contents.slice(-ALWAYS_FRESH).map(({ id }) => id));
  const latest = (keys: string[]): number =>
    keys.reduce((last, key) => Math.max(last, changed.get(key) ?? 0), 0);
  for (const [id, { watches = [], previews = [], copies }] of drawn) {
    const watched = latest(watches);
    const due = Math.max(watched, latest(previews), latest([SETTINGS_KEY]));
    if (due === 0) continue;
    const pressing = watched > 0 || newest.has(id);
    // Foundry draws a message afresh when it is updated, as it is after each Apply.
    const stale = copies
      .flatMap((copy) => copy.deref() ?? [])
      .filter((copy) => (painted.get(copy)?.asOf ?? 0) < due);
    // A copy that is not on the page has been replaced, or is about to be added.
    const urgent = pressing ? stale.filter((copy) => copy.isConnected) : [];
    void paint(id, urgent);
    for (const copy of stale) if (!urgent.includes(copy)) whenSeen(copy, () => void paint(id, [copy]));
  }
  changed.clear();
}

export function forgetCard(message: ChatMessage.Implementation): void {
  drawn.delete(message.id ?? "");
}
