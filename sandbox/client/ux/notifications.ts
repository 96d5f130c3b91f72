import DOMPurify from "dompurify";
import Handlebars from "handlebars";
import { game } from "../core/index.ts";
import { h } from "../dom.ts";

type Kind = "info" | "success" | "warning" | "error";

interface Options {
  localize?: boolean;
  format?: Record<string, unknown>;
  escape?: boolean;
  permanent?: boolean;
  progress?: boolean;
  console?: boolean;
}

interface Notification {
  id: number;
  type: Kind;
  message: string;
  element: HTMLElement;
  update(change: Options & { message?: string; pct?: number }): void;
  remove(): void;
}

const LIFETIME = 5000;
const LOG = { info: "info", success: "info", warning: "warn", error: "error" } as const;

/** The message is HTML, cleaned but not escaped. Only the values in `format` are escaped. */
function toHtml(message: string, { format, localize, escape = true }: Options): string {
  if (!format) return DOMPurify.sanitize(localize ? game.i18n.localize(message) : message);
  const values = Object.entries(format).map(
    ([key, value]) => [key, escape ? Handlebars.escapeExpression(String(value)) : value] as const,
  );
  return DOMPurify.sanitize(game.i18n.format(message, Object.fromEntries(values)));
}

export class Notifications {
  readonly element = h("div", { id: "notifications", role: "status" });
  #count = 0;

  notify(message: string | Error, type: Kind = "info", options: Options = {}): Notification {
    const text = h("p");
    const bar = h("progress", { value: 0, "aria-hidden": "true" });
    const element = h("div", { class: `notification ${type}` }, text, options.progress && bar);
    const remove = (): void => {
      element.remove();
    };
    const notification: Notification = {
      id: ++this.#count,
      type,
      message: "",
      element,
      remove,
      update(change) {
        if (change.message !== undefined) text.innerHTML = this.message = toHtml(change.message, change);
        bar.value = change.pct ?? bar.value;
        if (bar.value >= 1) setTimeout(remove, 500);
      },
    };
    notification.update({ ...options, message: message instanceof Error ? message.message : message });
    element.addEventListener("click", remove);
    this.element.append(element);
    if (!options.permanent && !options.progress) setTimeout(remove, LIFETIME);
    if (options.console !== false) console[LOG[type]](text.textContent);
    return notification;
  }

  info(message: string, options?: Options): Notification {
    return this.notify(message, "info", options);
  }
  success(message: string, options?: Options): Notification {
    return this.notify(message, "success", options);
  }
  warn(message: string, options?: Options): Notification {
    return this.notify(message, "warning", options);
  }
  error(message: string | Error, options?: Options): Notification {
    return this.notify(message, "error", options);
  }
  update(notification: Notification, change: Parameters<Notification["update"]>[0]): void {
    notification.update(change);
  }
  remove(notification: Notification): void {
    notification.remove();
  }
  has(notification: Notification): boolean {
    return notification.element.isConnected;
  }
  clear(): void {
    this.element.replaceChildren();
  }
}

export const notifications = new Notifications();
