import { clamp, isOneOf } from "../../rules/numbers.ts";
import { POOL_NAMES, type PoolName } from "../../rules/pools.ts";

/** The dark theme's pool colors, which read on any map. */
export const POOL_COLORS: Record<PoolName, number> = {
  body: 0xff6b5e,
  stun: 0x5ea4ff,
  end: 0x5fcb84,
  structure: 0xeab659,
};
const INK = 0x14161b;
const STRIPES = 10;

/** Gives each pool its color, and draws what is below zero as stripes that grow from the right. */
export function extendTokenBars(): void {
  CONFIG.Token.objectClass = class BarToken extends CONFIG.Token.objectClass {
    protected override _drawBar(
      number: number,
      bar: PIXI.Graphics,
      data: NonNullable<TokenDocument.GetBarAttributeReturn>,
    ): boolean {
      if (data.type !== "bar" || !isOneOf(POOL_NAMES, data.attribute))
        return super._drawBar(number, bar, data);
      const { w: width, h: tall } = this;
      const height = clamp(tall / 12, 6, 16);
      const share = clamp(data.value / Math.max(1, data.max), -1, 1);

      bar.clear();
      bar.beginFill(INK, 0.75).drawRect(0, 0, width, height);
      bar.beginFill(POOL_COLORS[data.attribute], 1);
      if (share > 0) bar.drawRect(1, 1, share * (width - 2), height - 2);
      const step = (width - 2) / STRIPES;
      for (let stripe = 1; stripe <= Math.ceil(-share * STRIPES); stripe += 1) {
        bar.drawRect(width - 1 - stripe * step + step / 2, 1, step / 2, height - 2);
      }
      bar.endFill();
      bar.position.set(0, number === 0 ? tall - height : 0);
      return true;
    }
  };
}
