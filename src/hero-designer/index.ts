export { readHeroDesigner, type ReadOptions } from "./read.ts";
export { statBlock, type ActorSource, type StatBlock } from "./stat-block.ts";
export type { ActorData, Check, ItemData, Report } from "./types.ts";
