// The rules that other programs and macros may rely on.
export {
  shootVehicle,
  type VehicleShot,
  type VehicleShotResult,
  type VehicleTarget,
} from "./chase/shoot-vehicle.ts";
export { phasesOf } from "./combat/time/phases.ts";
export {
  resolveDamage,
  type DamageResult,
  type Hit,
  type ResolveOptions,
  type Target,
} from "./damage/resolve-damage.ts";
export type { Step } from "./damage/steps.ts";
