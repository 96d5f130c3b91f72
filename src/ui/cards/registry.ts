import { guarded, t } from "../../platform/i18n.ts";
import { templatePath } from "../../platform/system.ts";
import { parseElement, patch } from "../partials/patch.ts";
import { loadPartials } from "../partials/templates.ts";
import { whenSeen } from "./when-seen.ts";

export interface CardView {
  /** What the template gets. */
  context: object;
  /** Keys for `redrawCards`. An actor's UUID redraws the card when that actor changes. */
  watches?: string[];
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

interface Drawn {
  watches: string[];
  /** The log, a notification and a pop-out may each hold a copy. */
  copies: WeakRef<HTMLElement>[];
}

const EVENTS = { click: "click", change: "change", drag: "dragstart" };
const cards = new Map<string, Card<ChatMessage.Implementation>>();
const drawn = new Map<string, Drawn>();
const painted = new WeakMap<HTMLElement, string>();

/** Older previews are redrawn only as they come into view, so a long log does not slow each hit. */
const ALWAYS_FRESH = 2;
const QUIET_MS = 25;
const LONGEST_BURST_MS = 400;
const changed = new Set<string>();
let burstBegan = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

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
      if (control && action) void guarded(() => action(message, control, event));
    });
  }
  const copies = drawn.get(message.id)?.copies.filter((copy) => copy.deref()) ?? [];
  drawn.set(message.id, { watches: [], copies: [...copies, new WeakRef(content)] });
  await paint(message.id, [content]);
}

async function paint(id: string, copies: HTMLElement[]): Promise<void> {
  const message = game.messages.get(id);
  const card = cards.get(message?.type ?? "");
  const entry = drawn.get(id);
  if (!message || !card || !entry || copies.length === 0) return;
  await loadPartials();
  const html = await render(card, message, entry);
  for (const copy of copies.filter((each) => painted.get(each) !== html)) {
    painted.set(copy, html);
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
    const { context, watches = [] } = card.view(message);
    entry.watches = watches;
    return await foundry.applications.handlebars.renderTemplate(templatePath(card.template), { ...context });
  } catch (error) {
    console.warn(error);
    return `<p class="body-stun bs-card">${t("BS.Error.UnreadableCard")}</p>`;
  }
}

/** Redraws the cards that watch any of the keys, once for a burst of changes. */
export function redrawCards(...keys: string[]): void {
  if (changed.size === 0) burstBegan = performance.now();
  if (performance.now() - burstBegan < LONGEST_BURST_MS) {
    clearTimeout(timer);
    timer = setTimeout(redrawChanged, QUIET_MS);
  }
  for (const key of keys) changed.add(key);
}

/** Every card watches this key. */
export const SETTINGS_KEY = "settings";

function redrawChanged(): void {
  const newest = new Set(game.messages.contents.slice(-ALWAYS_FRESH).map(({ id }) => id));
  for (const [id, { watches, copies }] of drawn) {
    const causes = watches.filter((key) => changed.has(key));
    if (!changed.has(SETTINGS_KEY) && causes.length === 0) continue;
    // An actor changes only a preview, but a receipt or the time changes which buttons there are.
    const pressing = newest.has(id) || causes.some((key) => !/^(Actor|Scene)\./.test(key));
    const live = copies.flatMap((copy) => copy.deref() ?? []);
    // A copy that is not on the page has been replaced, or is about to be added.
    const urgent = pressing ? live.filter((copy) => copy.isConnected) : [];
    void paint(id, urgent);
    for (const copy of live) if (!urgent.includes(copy)) whenSeen(copy, () => void paint(id, [copy]));
  }
  changed.clear();
}

export function forgetCard(message: ChatMessage.Implementation): void {
  drawn.delete(message.id ?? "");
}
