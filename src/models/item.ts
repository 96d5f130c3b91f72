import { ICONS, iconPath } from "../platform/icons.ts";
import { isOneOf, keysOf } from "../rules/numbers.ts";

export class BodyStunItem<Type extends Item.SubType = Item.SubType> extends Item<Type> {
  isType<Wanted extends Item.SubType>(type: Wanted): this is BodyStunItem<Wanted> {
    const own: string = this.type;
    return own === type;
  }

  static override getDefaultArtwork(data?: Item.CreateData): { img: string } {
    return { img: iconPath(isOneOf(keysOf(ICONS), data?.type) ? data.type : "power") };
  }
}
