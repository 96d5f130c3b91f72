// `body-stun/rules`: the games as pure functions, for plain Node or a browser.
export {
  readHeroDesigner,
  statBlock,
  type ActorData,
  type ActorSource,
  type Report,
  type StatBlock,
} from "./hero-designer/index.ts";
export * from "./rules/index.ts";
