import { asData, asList } from "../../../shared/objects.ts";
import type { Data } from "../../../shared/world.ts";
import { CONFIG } from "../config.ts";
import { currentMode, modeKey } from "../documents/message-modes.ts";
import { escapeHTML, getProperty } from "../utils.ts";
import { Die, parseFormula, reviveTerm, type Term, totalOf } from "./terms.ts";

interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
}

export class Roll {
  terms: Term[];
  _evaluated = false;

  constructor(
    formula = "",
    readonly data: Data = {},
    readonly options: Data = {},
  ) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    const filled = formula.replace(/@([\w.]+)/g, (_all, path: string) =>
      String(Number(getProperty(data, path) ?? 0)),
    );
    this.terms = parseFormula(filled);
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static fromTerms(terms: Term[], options: Data = {}): Roll {
    const dice = terms.filter((term) => term instanceof Die);
    const _evaluated = dice.some((die) => die._evaluated);
    if (_evaluated && !dice.every((die) => die._evaluated)) throw new Error("Only some terms are evaluated.");
    return Object.assign(new this("", {}, options), { terms, _evaluated });
  }

  /** Finds the class by its name, which minifying must therefore keep. */
  static fromData(data: Data): Roll {
    const Kind = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!Kind) throw new Error(`The roll class ${String(data.class)} is not in CONFIG.Dice.rolls.`);
    const roll = new Kind(String(data.formula), {}, asData(data.options));
    const terms = asList(data.terms).map((term) => reviveTerm(asData(term)));
    return Object.assign(roll, { terms, _evaluated: data.evaluated === true });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(asData(JSON.parse(json)));
  }

  get formula(): string {
    return this.terms.map(({ formula }) => formula).join("");
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  get result(): string {
    return this.terms.map(({ total }) => total).join(" ");
  }

  get total(): number | undefined {
    return this._evaluated ? totalOf(this.terms) : undefined;
  }

  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    // The total is not there until the promise is awaited.
    await Promise.resolve();
    return this.#evaluate(options);
  }

  evaluateSync(options: EvaluateOptions = {}): this {
    if (this.dice.length > 0 && !options.minimize && !options.maximize)
      throw new Error("Dice cannot be evaluated synchronously.");
    return this.#evaluate(options);
  }

  roll(options?: EvaluateOptions): Promise<this> {
    return this.evaluate(options);
  }

  render({ isPrivate = false } = {}): Promise<string> {
    const [formula, total] = isPrivate ? ["???", "?"] : [escapeHTML(this.formula), String(this.total)];
    return Promise.resolve(
      `<div class="dice-roll"><div class="dice-formula">${formula}</div><h4 class="dice-total">${total}</h4></div>`,
    );
  }

  async toMessage(data: Data = {}, options: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const message = { content: String(this.total), ...data, rolls: [this] };
    return CONFIG.ChatMessage.documentClass.create(message, { [modeKey()]: currentMode(), ...options });
  }

  toJSON(): Data {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }

  #evaluate({ minimize, maximize }: EvaluateOptions): this {
    if (this._evaluated) throw new Error("This roll has already been evaluated.");
    for (const die of this.dice) die.rollAll(minimize ? 1 : maximize ? die.faces : undefined);
    for (const term of this.terms) term._evaluated = true;
    this._evaluated = true;
    return this;
  }
}
