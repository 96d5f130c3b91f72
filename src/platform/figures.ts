import { Refusal } from "../rules/refusal.ts";
import { t } from "./i18n.ts";
import { iconPath } from "./icons.ts";

/** Someone in play: an actor, and its token if it has one. */
export interface Figure {
  actor: Actor.Implementation;
  token: TokenDocument.Implementation | null;
}

function isActor(found: unknown): found is Actor.Implementation {
  return found instanceof Actor;
}

/** The figure for a token's or an actor's UUID. It needs no canvas, and is undefined once deleted. */
export function findFigure(uuid: string): Figure | undefined {
  if (!/^(Actor|Scene)\.\w/.test(uuid)) return undefined;
  const found: unknown = fromUuidSync(uuid, { strict: false });
  if (isActor(found)) return { actor: found, token: found.token };
  if (found instanceof TokenDocument && found.actor) return { actor: found.actor, token: found };
  return undefined;
}

export function requireActor(uuid: string): Actor.Implementation {
  const figure = findFigure(uuid);
  if (!figure) throw new Refusal("BS.Error.ActorGone");
  return figure.actor;
}

/** The actor behind a UUID, if the user may change it. */
export function requireOwned(uuid: string, user: User.Implementation): Actor.Implementation {
  const actor = requireActor(uuid);
  if (!actor.testUserPermission(user, "OWNER")) throw new Refusal("BS.Error.NotOwner");
  return actor;
}

/** An actor with its token on the viewed scene, a selected one for choice. */
export function figureOf(actor: Actor.Implementation): Figure {
  const placed = actor.token ? [] : actor.getActiveTokens(true);
  return {
    actor,
    token: actor.token ?? (placed.find((token) => token.controlled) ?? placed[0])?.document ?? null,
  };
}

export function figureOfToken(token: TokenDocument.Implementation): Figure {
  if (!token.actor) throw new Refusal("BS.Error.NoActor");
  return { actor: token.actor, token };
}

/** The actors that unlinked tokens have of their own. */
export function copiesAmong(tokens: TokenDocument.Implementation[]): Actor.Implementation[] {
  return tokens.flatMap((token) => (!token.actorLink && token.actor ? [token.actor] : []));
}

/** The world's actors, and those of the unlinked tokens on every scene. */
export function everyActor(): Actor.Implementation[] {
  return [...game.actors, ...copiesAmong(game.scenes.contents.flatMap((scene) => scene.tokens.contents))];
}

export function targetedFigures(): Figure[] {
  return [...game.user.targets].map((token) => figureOfToken(token.document));
}

export function uuidOf({ actor, token }: Figure): string {
  return (token ?? actor).uuid;
}

/** Whether the user may see an actor's DCV, defenses and pools. */
export function mayObserve(actor: Actor.Implementation, user: User.Implementation = game.user): boolean {
  return actor.testUserPermission(user, "OBSERVER");
}

/** Whether every player could read this name off the table. */
export function nameIsPublic({ actor, token }: Figure): boolean {
  if (actor.hasPlayerOwner) return true;
  const { displayName } = token ?? actor.prototypeToken;
  return (
    !token?.hidden &&
    (displayName === CONST.TOKEN_DISPLAY_MODES.HOVER || displayName === CONST.TOKEN_DISPLAY_MODES.ALWAYS)
  );
}

export function trueName({ actor, token }: Figure): string {
  return token?.name ?? actor.name;
}

export function knowsName(figure: Figure): boolean {
  return mayObserve(figure.actor) || nameIsPublic(figure);
}

/** The name that this user may see. */
export function nameFor(figure: Figure): string {
  return knowsName(figure) ? trueName(figure) : t("BS.Someone");
}

/** The picture that this user may see. */
export function portraitFor({ actor, token }: Figure): string {
  const concealed = token?.hidden === true && !mayObserve(actor);
  // A token may be a video, which an image element cannot show.
  const still = [token?.texture.src, actor.img].find(
    (src) => src && !/\.(webm|mp4|m4v|ogv)(\?|$)/i.test(src),
  );
  return (concealed ? null : still) ?? iconPath("character");
}
