import { waitingNpcs, waitingSeats } from "../../../actions/chase/bids.ts";
import { fightOf } from "../../../actions/chase/fight.ts";
import { findFigure } from "../../../platform/figures.ts";
import { t } from "../../../platform/i18n.ts";
import { fasterSide } from "../../../rules/chase/position.ts";
import { describeStep, obstacleName } from "../log.ts";
import type { Scene } from "./scene.ts";

/** What the chase is waiting for, and the buttons that move it on. */
export function statusView(scene: Scene): object {
  const { position } = scene.situation;
  if (position.ending) return endingView(scene, describeStep(position.ending, scene.name));
  return position.started ? biddingView(scene) : setupView(scene);
}

function button(action: string, label: string, more: { primary?: boolean; id?: string } = {}): object {
  return { action, label, ...more };
}

function setupView({ situation: { position } }: Scene): object {
  const faster = fasterSide(position.participants);
  const buttons = [
    button("swapSides", t("BS.Chase.Do.Swap")),
    button("start", t("BS.Chase.Do.Start"), { primary: true }),
  ];
  return {
    title: t("BS.Chase.Status.Setup"),
    detail: t(
      faster
        ? `BS.Chase.Status.Foregone.${faster}`
        : game.user.isGM
          ? "BS.Chase.Status.SetupHint"
          : "BS.Chase.Status.SetupWait",
    ),
    buttons: game.user.isGM ? buttons : [],
  };
}

function biddingView(scene: Scene): object {
  const { situation, name } = scene;
  const { call, locked, seals } = situation.chase.table;
  const { isGM } = game.user;
  const shooter = call?.kind === "shot" ? findFigure(call.shot.shooter)?.actor : undefined;
  const buttons = [
    call && (isGM || (shooter?.isOwner && !locked)) && button("callOff", t("BS.Chase.Do.CallOff")),
    isGM && locked && button("voidBids", t("BS.Chase.Do.Void")),
    isGM &&
      waitingNpcs(situation).length > 0 &&
      button("bidForNpcs", t("BS.Chase.Do.BidForNpcs"), { primary: true }),
  ];
  const awaited = locked
    ? seals.filter(({ choice }) => choice === null).map(({ bidder }) => name(bidder))
    : waitingSeats(situation).map(({ person }) => person.name);
  const names = new Intl.ListFormat(game.i18n.lang).format(awaited);
  return {
    eyebrow: t("BS.Chase.Status.Round", { round: situation.position.round }),
    title: tableTitle(scene),
    detail: t(
      situation.seats.length === 0
        ? "BS.Chase.Status.Stalled"
        : locked
          ? "BS.Chase.Status.Revealing"
          : "BS.Chase.Status.Waiting",
      { names },
    ),
    buttons: buttons.filter(Boolean),
  };
}

function tableTitle({ situation, name }: Scene): string {
  const { call } = situation.chase.table;
  if (!call) return t("BS.Chase.Status.Exchange");
  if (call.kind === "shot") {
    const { shooter, target, weapon } = call.shot;
    return t("BS.Chase.Log.Shot", { name: name(shooter), target: name(target), weapon: weapon.name });
  }
  const obstacle = obstacleName(call.obstacle);
  return game.user.isGM
    ? t("BS.Chase.Log.Obstacle", { obstacle, difficulty: call.obstacle.difficulty })
    : obstacle;
}

function endingView(
  { item, situation }: Scene,
  { title, side, lines }: ReturnType<typeof describeStep>,
): object {
  const fighting = fightOf(item) !== undefined;
  const decided = [
    button("reset", t("BS.Chase.Do.Again")),
    ...(fighting ? [] : [button("startFight", t("BS.Chase.Do.Fight"), { primary: side === "pursuer" })]),
  ];
  const open = (["pursuer", "quarry"] as const).map((id) =>
    button("decide", t(`BS.Chase.Outcome.${id}`), { id }),
  );
  return {
    ended: true,
    side,
    eyebrow: t(fighting ? "BS.Chase.Status.Fighting" : "BS.Chase.Status.Over"),
    title,
    detail: lines?.[0],
    buttons: game.user.isGM ? (situation.position.ending?.winner ? decided : open) : [],
  };
}

/** The GM's standing controls. */
export function toolsView({ situation: { chase, position }, name }: Scene): object | undefined {
  if (!game.user.isGM) return undefined;
  const last = chase.steps.at(-1);
  const dramatized = new Set(
    chase.steps.flatMap((step) => (step.kind === "drama" ? [step.participant] : [])),
  );
  return {
    started: position.started,
    lastStep: last?.id,
    obstacle: position.started && !position.ending && !chase.table.call && !chase.table.locked,
    wrecks: position.participants
      .filter(({ id, stopped }) => stopped === "wreck" && !dramatized.has(id))
      .map(({ id }) => ({ id, name: name(id) })),
  };
}
