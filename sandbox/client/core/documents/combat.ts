import type { Data } from "../../../shared/world.ts";
import { CONFIG } from "../config.ts";
import { BooleanField, NumberField } from "../data/simple-fields.ts";
import { game } from "../game.ts";
import { Hooks } from "../hooks.ts";
import { unimplemented } from "../strict.ts";
import { track } from "../work.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { ClientDocument } from "./document.ts";
import type { Scene } from "./scene.ts";
import {
  common,
  EmbeddedCollectionField,
  ForeignDocumentField,
  number,
  type Schema,
  typed,
} from "./schema.ts";
import type { TokenDocument } from "./token.ts";
import { type CombatPosition, fireTurnEvents } from "./turn-events.ts";

export class Combat extends ClientDocument {
  static override documentName = "Combat" as const;

  declare scene: Scene | null;
  declare combatants: DocumentCollection<Combatant>;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  /** Where the combat stood at its last update. */
  private announced = this.current;

  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("Combat", "base"),
      scene: new ForeignDocumentField((id) => game.scenes.get(id)),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: new BooleanField(),
      round: number(0, { integer: true, min: 0 }),
      turn: new NumberField({ required: true, integer: true, min: 0 }),
      sort: number(0),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return game.combats.active === this;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get current(): CombatPosition {
    const { round, turn } = this;
    const combatant = turn === null ? undefined : this.turns[turn];
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  override get visible(): boolean {
    return true;
  }

  override prepareBaseData(): void {
    this.turns = [];
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    // The comparator is called without `this`.
    this.turns = this.combatants.contents.sort(this._sortCombatants.bind(undefined));
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    return this.turns;
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByToken(token: string | TokenDocument): Combatant[] {
    return this.combatants.filter(
      ({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id),
    );
  }

  getCombatantsByActor(actor: string | Actor): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(
      ({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id),
    );
  }

  startCombat(): Promise<this> {
    return this.goTo("combatStart", 1, 0);
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return this.started && turn < this.turns.length
      ? this.goTo("combatTurn", this.round, turn)
      : this.nextRound();
  }

  previousTurn(): Promise<this> {
    return this.turn ? this.goTo("combatTurn", this.round, this.turn - 1) : this.previousRound();
  }

  nextRound(): Promise<this> {
    return this.goTo("combatRound", this.round + 1, 0);
  }

  previousRound(): Promise<this> {
    const round = Math.max(0, this.round - 1);
    return this.goTo("combatRound", round, round === 0 ? null : Math.max(0, this.turns.length - 1));
  }

  endCombat(): Promise<unknown> {
    return this.delete();
  }

  rollInitiative(ids: string | string[]): Promise<this> {
    return unimplemented(`Rolling core's initiative for ${String(ids)}`);
  }

  rollAll(): Promise<this> {
    return this.rollInitiative(this.unrolled.map(({ id }) => id));
  }

  rollNPC(): Promise<this> {
    return this.rollInitiative(this.unrolled.filter(({ isNPC }) => isNPC).map(({ id }) => id));
  }

  async setInitiative(id: string, initiative: number): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    const [from, to] = [this.announced, this.current];
    this.announced = to;
    if (options.turnEvents === false || !("round" in changes || "turn" in changes)) return;
    if (game.user.isActiveGM) void track(fireTurnEvents(this, from, to));
    Hooks.callAll("combatTurnChange", this, from, to);
  }

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  async _onEndRound(_context: Data): Promise<void> {}

  async _onStartRound(_context: Data): Promise<void> {}

  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  private get unrolled(): Combatant[] {
    return this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
  }

  private async goTo(hook: string, round: number, turn: number | null): Promise<this> {
    const rounds = this.started ? round - this.round : 0;
    const turns = rounds * this.turns.length + (turn ?? 0) - (this.turn ?? 0);
    const delta = rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime;
    const [changes, options] = [
      { round, turn },
      { direction: rounds < 0 || turns < 0 ? -1 : 1, worldTime: { delta } },
    ];
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }
}
