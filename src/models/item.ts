import { ICONS, iconPath } from "../platform/icons.ts";
import { isOneOf, keysOf } from "../rules/numbers.ts";
import { dropBadFields } from "./bad-fields.ts";

export class BodyStunItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  isType<Wanted extends Item.SubType>(type: Wanted): this is BodyStunItem<Wanted> {
    const own: string = this.type;
    return own === type;
  }

  protected override _initializeSource(data: Item.CreateData | this, options?: object): Item.Source {
    dropBadFields(this, "Item", data);
    return super._initializeSource(data, options);
  }

  static override getDefaultArtwork(data?: Item.CreateData): { img: string } {
    return { img: iconPath(isOneOf(keysOf(ICONS), data?.type) ? data.type : "power") };
  }
}
