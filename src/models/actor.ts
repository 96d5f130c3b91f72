import { iconPath } from "../platform/icons.ts";
import { currentRuleset } from "../platform/settings.ts";
import type { PlainActor } from "../rules/data/actor.ts";
import { poolsOf, type Pool, type PoolName } from "../rules/pools.ts";
import { dropBadFields } from "./bad-fields.ts";
import { toPlain } from "./plain.ts";

export const POOLS_BY_TYPE = { character: ["body", "stun", "end"], vehicle: ["structure", "body"] } as const;

export class BodyStunActor<Type extends Actor.SubType = Actor.SubType> extends Actor<Type> {
  /** The stored data as the rules take it. Each update replaces it; nothing may change it in place. */
  declare plain: PlainActor;
  declare pools: Record<PoolName, Pool>;

  isType<Wanted extends Actor.SubType>(type: Wanted): this is BodyStunActor<Wanted> {
    const own: string = this.type;
    return own === type;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.plain = toPlain(this);
    this.pools = poolsOf(this.plain);
    // Token bars and modules read `system.stun` and the like as a value and a maximum.
    for (const name of POOLS_BY_TYPE[this.plain.type])
      Object.assign(this.system, { [name]: { ...this.pools[name] } });
  }

  protected override _initializeSource(data: Actor.CreateData | this, options?: object): Actor.Source {
    dropBadFields(this, "Actor", data);
    return super._initializeSource(data, options);
  }

  static override getDefaultArtwork(data?: Actor.CreateData): { img: string; texture: { src: string } } {
    const img = iconPath(data?.type === "vehicle" ? "vehicle" : "character");
    return { img, texture: { src: img } };
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    // A copy, or an actor from a compendium, keeps the choices that it comes with.
    if (!data.prototypeToken) {
      const vehicleBars = { bar1: { attribute: "structure" }, bar2: { attribute: null } };
      const { OWNER, OWNER_HOVER } = CONST.TOKEN_DISPLAY_MODES;
      this.updateSource({
        prototypeToken: {
          // What a player makes is that player's one character, not a template.
          actorLink: !user.isGM,
          displayBars: OWNER,
          displayName: OWNER_HOVER,
          ...(this.isType("vehicle") ? vehicleBars : {}),
        },
      });
    }
    if (!data.system && this.isType("character"))
      this.updateSource({ system: { edition: currentRuleset().edition } });
    return undefined;
  }
}
