// `body-stun/rules`: the games as pure functions, for plain Node or a browser.
export { resolveDamage } from "./rules/damage/resolve-damage.ts";
