import { CONFIG, fromUuid } from "../core/index.ts";
import { h, icon, parseHtml } from "../dom.ts";

export interface DragData {
  type?: string;
  uuid?: string;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpExecArray, options: object) => Promise<HTMLElement | null> | HTMLElement | null;
  onRender?: (element: HTMLElement) => unknown;
}

const CONTENT_LINK: Enricher = {
  pattern: /@UUID\[([^\]]+)\](?:\{([^}]+)\})?/g,
  async enricher([, uuid = "", label]) {
    const target = await fromUuid(uuid);
    const attributes = {
      class: target ? "content-link" : "content-link broken",
      draggable: "true",
      "data-link": true,
      "data-uuid": uuid,
      "data-type": target?.documentName,
    };
    return h("a", attributes, icon("fa-solid fa-link"), label ?? target?.name ?? uuid);
  },
};

function customEnrichers(): Enricher[] {
  return (Reflect.get(CONFIG, "TextEditor") as { enrichers: Enricher[] }).enrichers;
}

/** Enriched text travels as a string, so an enricher's listeners can be attached only in its `onRender`. */
export class EnrichedContentElement extends HTMLElement {
  connectedCallback(): void {
    customEnrichers()
      .find(({ id }) => id === this.getAttribute("enricher"))
      ?.onRender?.(this);
  }
}

function textNodes(root: Node): Text[] {
  return [...root.childNodes].flatMap((node) => (node instanceof Text ? [node] : textNodes(node)));
}

async function enrich(
  root: Node,
  { id, pattern, enricher, onRender }: Enricher,
  options: object,
): Promise<void> {
  for (const text of textNodes(root)) {
    // Last match first, so that the earlier indexes stay true.
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      let element = await enricher(match, options);
      if (!element) continue;
      if (id && onRender) {
        const wrapper = document.createElement("enriched-content");
        wrapper.setAttribute("enricher", id);
        wrapper.append(element);
        element = wrapper;
      }
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(element);
    }
  }
}

export const TextEditor = {
  get implementation(): object {
    return this;
  },

  async enrichHTML(content: string | null, options: { secrets?: boolean } = {}): Promise<string> {
    const root = h("div", {}, parseHtml(content ?? ""));
    if (!options.secrets)
      for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const enricher of [CONTENT_LINK, ...customEnrichers()]) await enrich(root, enricher, options);
    return root.innerHTML;
  },

  /** An empty object for anything that is not JSON, such as a dragged file or word. */
  getDragEventData(event: DragEvent): DragData {
    try {
      return { ...(JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") as DragData) };
    } catch {
      return {};
    }
  },
};
