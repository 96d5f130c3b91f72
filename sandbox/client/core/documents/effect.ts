import type { Data } from "../../../shared/world.ts";
import { CONFIG } from "../config.ts";
import { welcome } from "../connection.ts";
import { ArrayField, SetField } from "../data/list-fields.ts";
import { ObjectField } from "../data/object-fields.ts";
import { BooleanField } from "../data/simple-fields.ts";
import { game } from "../game.ts";
import { ClientDocument } from "./document.ts";
import { image, named, number, type Schema, text, typed } from "./schema.ts";

const SHOW_ICON = { conditional: 1, always: 2 };

/** An effect carries statuses only: its changes are not implemented. */
export class ActiveEffect extends ClientDocument {
  static override documentName = "ActiveEffect" as const;

  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare duration: Data;
  /** v14 only. */
  declare showIcon?: number;

  static override defineSchema(): Schema {
    const changes = new ArrayField(new ObjectField(), { max: 0 });
    return {
      ...named(),
      ...typed("ActiveEffect", "base"),
      img: image(),
      description: text(),
      origin: text({ nullable: true }),
      disabled: new BooleanField(),
      transfer: new BooleanField({ initial: true }),
      statuses: new SetField(text({ blank: false })),
      duration: new ObjectField(),
      ...(welcome.generation >= 14 ? { showIcon: number(SHOW_ICON.conditional) } : { changes }),
    };
  }

  static fromStatusEffect(statusId: string, context?: { parent?: ClientDocument }): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) return Promise.reject(new Error(`"${statusId}" is not in CONFIG.statusEffects.`));
    const data = { ...status, name: game.i18n.localize(status.name), statuses: [statusId] };
    return Promise.resolve(new this.implementation(data, context) as ActiveEffect);
  }

  get active(): boolean {
    return !this.disabled;
  }

  /** On v13 a status is enough; v14 asks for a duration. */
  get isTemporary(): boolean {
    const { value, seconds, rounds, turns } = this.duration;
    return welcome.generation >= 14
      ? Boolean(value)
      : Boolean(seconds ?? rounds ?? turns) || this.statuses.size > 0;
  }

  /** The sandbox's own: whether a token draws this effect's icon. */
  get showsIcon(): boolean {
    const { showIcon = SHOW_ICON.conditional } = this;
    return (
      this.active &&
      (showIcon === SHOW_ICON.always || (showIcon === SHOW_ICON.conditional && this.isTemporary))
    );
  }
}
