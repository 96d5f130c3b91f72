import "./styles/index.css";
import Handlebars from "handlebars";
import {
  announceReady,
  connect,
  installGlobals,
  loadSystem,
  type Session,
  shell,
  strict,
} from "./core/index.ts";
import { applications } from "./applications/index.ts";
import { sheetFor } from "./applications/sheet-config.ts";
import { canvas, tokenObject, tokens, viewScene } from "./canvas/canvas.ts";
import { Container, Graphics, Rectangle } from "./canvas/pixi.ts";
import { Token } from "./canvas/token.ts";
import { h } from "./dom.ts";
import { drawPage, ui } from "./page/page.ts";
import { applyTheme } from "./page/top-bar.ts";
import { renderMessage } from "./sidebar/message.ts";
import { notifications } from "./ux/notifications.ts";
import { ProseMirrorElement } from "./ux/prose-mirror.ts";
import { EnrichedContentElement } from "./ux/text-editor.ts";
import { tooltip } from "./ux/tooltip.ts";

/** The system's styles go in a layer above the sandbox's own, so they win whatever their specificity. */
function loadStyles({ id, styles = [] }: Session["manifest"]): Promise<unknown> {
  const imports = styles.map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import "systems/${id}/${src}" layer(${layer});`;
  });
  return new Promise((resolve, reject) => {
    const element = document.head.appendChild(h("style", {}, imports.join("\n")));
    element.onload = resolve;
    element.onerror = () => {
      reject(new Error("A style sheet named in system.json does not exist."));
    };
  });
}

const session = await connect();
document.title = `${session.manifest.title} · Sandbox`;
document.documentElement.lang = session.lang;
applyTheme(session.theme);
customElements.define("prose-mirror", ProseMirrorElement);
customElements.define("enriched-content", EnrichedContentElement);

Object.assign(shell, {
  sheetFor,
  tokenObject,
  renderMessage,
  viewScene,
  notify: (error: Error) =>
    notifications.error(Handlebars.escapeExpression(error.message), { console: false }),
  viewedScene: () => canvas.scene,
  controlledTokens: () => tokens.controlled.map((token) => token.document),
});
installGlobals({
  foundry: {
    applications,
    canvas: strict("foundry.canvas", { placeables: strict("foundry.canvas.placeables", { Token }) }),
  },
  config: { Token: { objectClass: Token }, TextEditor: { enrichers: [] } },
  game: { tooltip, clipboard: { copyPlainText: (text: string) => navigator.clipboard.writeText(text) } },
  globals: {
    ui,
    canvas: strict("canvas", canvas),
    Handlebars,
    PIXI: strict("PIXI", { Container, Graphics, Rectangle }),
  },
});

await Promise.all([loadStyles(session.manifest), loadSystem()]);
await drawPage(session);
announceReady();
