import type { Character } from "../../rules/data/actor.ts";
import { Refusal } from "../../rules/refusal.ts";

/** The character that this user may act for. */
export function ownCharacter({ isOwner, plain }: Actor.Implementation): Character {
  if (!isOwner) throw new Refusal("BS.Error.NotOwner");
  if (plain.type !== "character") throw new Refusal("BS.Acting.Refusal.Vehicle");
  return plain;
}
