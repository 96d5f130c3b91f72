import {
  type ClientDocument,
  CONFIG,
  game,
  Hooks,
  type Scene,
  strict,
  type TokenDocument,
} from "../core/index.ts";
import { coalesced, h, svg } from "../dom.ts";
import { Container, cssColor, type Point } from "./pixi.ts";
import { placed, type Token } from "./token.ts";

/** The viewed scene, at one CSS pixel to each of its own. */
export const stage = h("div", { id: "scene", hidden: true });
const drawings = svg("svg", { id: "drawings", "aria-hidden": "true" });

interface TextStyle {
  duration?: number;
  fill?: number | string;
  fontSize?: number;
  /** 1 is down and 2 is up. */
  direction?: number;
}

class InterfaceGroup extends Container {
  async createScrollingText(origin: Point, text: string, style: TextStyle = {}): Promise<void> {
    const { duration = 2000, fill = 0xffffff, fontSize = 28, direction = 2 } = style;
    const element = stage.appendChild(h("span", { class: "scrolling-text" }, text));
    Object.assign(element.style, {
      left: `${origin.x}px`,
      top: `${origin.y}px`,
      color: cssColor(fill),
      fontSize: `${fontSize}px`,
    });
    const end = `translateY(${direction === 1 ? 60 : -60}px)`;
    await element.animate(
      [{ opacity: 1 }, { opacity: 1, offset: 0.7 }, { opacity: 0, transform: end }],
      duration,
    ).finished;
    element.remove();
  }
}

export const tokens = {
  get placeables(): Token[] {
    return [...placed.values()];
  },
  get controlled(): Token[] {
    return this.placeables.filter((token) => token.controlled);
  },
  get: (id: string): Token | undefined => placed.get(id),
  releaseAll(): void {
    for (const token of placed.values()) token.release();
  },
};

/** The `canvas` global. While it is disabled, it has no layers at all. */
export const canvas = {
  ready: false,
  scene: null as Scene | null,
  tokens: undefined as typeof tokens | undefined,
  interface: undefined as InterfaceGroup | undefined,

  get grid(): Scene["grid"] | null {
    return this.scene?.grid ?? null;
  },

  clientCoordinatesFromCanvas({ x, y }: Point): Point {
    const { left, top } = stage.getBoundingClientRect();
    return { x: x + left, y: y + top };
  },

  canvasCoordinatesFromClient({ x, y }: Point): Point {
    const { left, top } = stage.getBoundingClientRect();
    return { x: x - left, y: y - top };
  },
};

function place(document: TokenDocument): void {
  const token = new (Reflect.get(CONFIG.Token, "objectClass") as typeof Token)(document);
  placed.set(token.id, token);
  stage.append(token.element);
  token.refresh();
}

function lift(token: Token): void {
  token.release();
  token.setTarget(false, { releaseOthers: false });
  token.element.remove();
  placed.delete(token.id);
}

/** Brings the stage in line with the scene's documents. */
function redraw(): void {
  const { scene } = canvas;
  stage.hidden = !scene;
  for (const token of placed.values()) {
    if (scene?.tokens.get(token.id) === token.document) token.refresh();
    else lift(token);
  }
  if (!scene) return;
  Object.assign(stage.style, { width: `${scene.width}px`, height: `${scene.height}px` });
  stage.style.setProperty("--cell", `${scene.grid.size}px`);
  for (const document of scene.tokens) if (!placed.has(document.id)) place(document);
}

/** Redraws only the tokens that show this token, actor, item or effect. */
function redrawTokensOf(changed: ClientDocument): void {
  if (changed.documentName === "Token") placed.get(changed.id)?.refresh();
  else if (changed.parent) redrawTokensOf(changed.parent);
  else for (const token of placed.values()) if (token.document.actorId === changed.id) token.refresh();
}

export function viewScene(scene: Scene | null): void {
  if (!canvas.tokens) return;
  if (canvas.ready) Hooks.callAll("canvasTearDown", canvas);
  for (const child of [...(canvas.interface?.children ?? [])]) child.destroy();
  canvas.scene = scene;
  canvas.ready = scene !== null;
  redraw();
  if (scene) Hooks.callAll("canvasReady", canvas);
}

export function tokenObject(document: TokenDocument): Token | null {
  if (canvas.scene?.tokens.get(document.id) !== document) return null;
  if (!placed.has(document.id)) place(document);
  return placed.get(document.id) ?? null;
}

export function startCanvas(): void {
  canvas.tokens = strict("canvas.tokens", tokens);
  canvas.interface = new InterfaceGroup();
  drawings.append(canvas.interface.node);
  stage.append(drawings);

  const redrawSoon = coalesced(redraw);
  for (const verb of ["create", "update", "delete"]) {
    for (const name of ["Combat", "Combatant", "Scene"]) Hooks.on(verb + name, redrawSoon);
    for (const name of ["Actor", "Item", "ActiveEffect"]) Hooks.on(verb + name, redrawTokensOf);
    Hooks.on(`${verb}Token`, verb === "update" ? redrawTokensOf : redrawSoon);
  }
  Hooks.on("createScene", (scene: Scene) => {
    if (scene.active) viewScene(scene);
  });
  Hooks.on("updateScene", (scene: Scene, changes: { active?: boolean }) => {
    if (changes.active) viewScene(scene);
  });
  Hooks.on("deleteScene", (scene: Scene) => {
    if (scene === canvas.scene) viewScene(game.scenes.active ?? null);
  });
  viewScene(game.scenes.active ?? null);
}
