import { Refusal } from "../refusal.ts";
import { demandUnlocked } from "./bidding.ts";
import type { Situation } from "./contest.ts";
import type { EventOf } from "./events.ts";
import { carrierOf, isActive } from "./lineup.ts";
import { withNewTable, type Call, type Chase } from "./state.ts";
import { withStep } from "./steps.ts";
import { armsOf, checkWeapon, damageBonusOf } from "./weapons.ts";

export function placeObstacle({ chase, position }: Situation, { obstacle }: EventOf<"obstacle">): Chase {
  const { call } = chase.table;
  const isUp = call?.kind === "obstacle" && call.obstacle.id === obstacle.id;
  return isUp || position.obstaclesMet.has(obstacle.id) ? chase : open(chase, { kind: "obstacle", obstacle });
}

export function shoot({ chase, position, lineup }: Situation, event: EventOf<"shoot">): Chase {
  const { call } = chase.table;
  if (call?.kind === "shot" && call.shot.shooter === event.shooter && call.shot.target === event.target)
    if (call.shot.weapon.id === event.weapon) return chase;

  const [carrier, shooter] = carrierOf(lineup, event.shooter);
  if (!carrier || !shooter) throw new Refusal("BS.Chase.Refusal.NotInChase");
  const { name } = shooter;
  if (shooter.down) throw new Refusal("BS.Chase.Trouble.down", { name });
  if (position.shooters.has(shooter.id)) throw new Refusal("BS.Chase.Refusal.OneShot", { name });

  // A shot at someone aboard is a shot at the vehicle.
  const target =
    carrierOf(lineup, event.target)[0] ?? lineup.filter(isActive).find(({ id }) => id === event.target);
  if (!target || target.side === carrier.side) throw new Refusal("BS.Chase.Refusal.NotOpponent");

  const arm = armsOf(carrier, shooter).find(({ weapon }) => weapon.id === event.weapon);
  if (!arm) throw new Refusal("BS.Chase.Refusal.NoWeapon", { name });
  const { owner, weapon } = arm;
  const flying = carrier.mode === "flight";
  checkWeapon(weapon, { flying, atVehicle: target.vehicle !== null });

  const { ranged, size } = weapon.system;
  const shot = {
    shooter: shooter.id,
    target: target.id,
    skill: flying ? (event.skill ?? (ranged ? "firearms" : "athletics")) : "firearms",
    weapon: { owner, id: weapon.id, name: weapon.name, size, damageBonus: damageBonusOf(weapon.system) },
  };
  return open(chase, { kind: "shot", shot });
}

export function callOff({ chase }: Pick<Situation, "chase">, { table }: { table: number }): Chase {
  const { id, call } = chase.table;
  if (table !== id || !call) return chase;
  if (call.kind === "shot") return withNewTable(chase);
  // Recorded, or a prepared obstacle would come straight back.
  return withNewTable(withStep(chase, { kind: "obstacle", obstacle: call.obstacle, bids: [], failed: [] }));
}

/** Obstacles and shots come before the exchange, so any bids sealed for it are handed back unseen. */
function open(chase: Chase, call: Call): Chase {
  if (chase.table.call) throw new Refusal(`BS.Chase.Refusal.Busy.${chase.table.call.kind}`);
  demandUnlocked(chase);
  return withNewTable(chase, call);
}
