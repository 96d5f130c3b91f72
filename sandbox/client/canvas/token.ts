import { type Actor, game, Hooks, type TokenDocument } from "../core/index.ts";
import { coalesced, h, setAttributes } from "../dom.ts";
import { Graphics, type Point, Rectangle } from "./pixi.ts";
import { drawToken } from "./token-view.ts";

/** The tokens of the viewed scene, by id. */
export const placed = new Map<string, Token>();

const BAR_HEIGHT = 8;
const MODES = { CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 };

/** A token as it stands on the viewed scene. */
export class Token {
  readonly element = h("div", { class: "token", role: "group", tabindex: 0 });
  readonly bars = { bar1: new Graphics(), bar2: new Graphics() };
  readonly renderFlags = { set: coalesced(() => this.refresh()) };
  hover = false;
  #controlled = false;

  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get scene(): TokenDocument["parent"] {
    return this.document.parent;
  }
  get x(): number {
    return this.document.x;
  }
  get y(): number {
    return this.document.y;
  }
  get w(): number {
    return this.document.getSize().width;
  }
  get h(): number {
    return this.document.getSize().height;
  }
  get bounds(): Rectangle {
    return new Rectangle(this.x, this.y, this.w, this.h);
  }
  get center(): Point {
    return this.document.getCenterPoint();
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get isVisible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }
  get visible(): boolean {
    return this.isVisible;
  }
  get controlled(): boolean {
    return this.#controlled;
  }
  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }
  get combatant(): TokenDocument["combatant"] {
    return this.document.combatant;
  }
  get inCombat(): boolean {
    return Boolean(this.combatant);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of placed.values()) if (other !== this) other.release();
    if (this.isOwner) this.#setControlled(true);
    return this.#controlled;
  }

  release(): boolean {
    this.#setControlled(false);
    return true;
  }

  #setControlled(controlled: boolean): void {
    if (this.#controlled === controlled) return;
    this.#controlled = controlled;
    this.refresh();
    Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers)
      for (const other of placed.values())
        if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (this.isTargeted === targeted) return;
    if (targeted) game.user.targets.add(this);
    else game.user.targets.delete(this);
    this.refresh();
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  _onHoverIn(_event?: Event, { hoverOutOthers = false } = {}): void {
    if (hoverOutOthers) for (const other of placed.values()) if (other !== this) other._onHoverOut();
    this.#setHover(true);
  }

  _onHoverOut(_event?: Event): void {
    this.#setHover(false);
  }

  #setHover(hover: boolean): void {
    if (this.hover === hover) return;
    this.hover = hover;
    this.refresh();
    Hooks.callAll("hoverToken", this, hover);
  }

  /** Whether this user now sees a name or bars that have the given display mode. */
  _canViewMode(mode: number): boolean {
    if (mode === MODES.CONTROL) return this.controlled;
    if (mode === MODES.OWNER_HOVER) return this.isOwner && this.hover;
    if (mode === MODES.HOVER) return this.hover;
    return mode === MODES.OWNER ? this.isOwner : mode === MODES.ALWAYS;
  }

  refresh(): this {
    this.drawBars();
    drawToken(this);
    return this;
  }

  drawBars(): void {
    for (const [number, name] of (["bar1", "bar2"] as const).entries()) {
      const bar = this.bars[name];
      const data = this.document.getBarAttribute(name);
      const shown = data?.type === "bar" && this._canViewMode(this.document.displayBars);
      bar.visible = shown;
      setAttributes(bar.node, {
        "data-bar": name,
        "data-value": shown && data.value,
        "data-max": shown && data.max,
      });
      if (shown) this._drawBar(number, bar, data);
    }
  }

  /** Like Foundry's, this cannot show a negative value. */
  _drawBar(number: number, bar: Graphics, { value, max = 0 }: { value: number; max?: number }): void {
    const share = max > 0 ? Math.max(0, Math.min(value / max, 1)) : 0;
    bar.clear().lineStyle(1, 0x000000).beginFill(0x000000, 0.5).drawRoundedRect(0, 0, this.w, BAR_HEIGHT, 3);
    bar.beginFill(number === 0 ? 0x5fbf60 : 0x5b9bf0).drawRoundedRect(0, 0, share * this.w, BAR_HEIGHT, 2);
    bar.position.set(0, number === 0 ? this.h - BAR_HEIGHT : 0);
  }
}
