export const EDITIONS = ["5e", "6e"] as const;
export type Edition = (typeof EDITIONS)[number];

export const PRIMARIES = ["str", "dex", "con", "body", "int", "ego", "pre", "com"] as const;
export const FIGURED = ["pd", "ed", "spd", "rec", "end", "stun"] as const;
/** In 5e these follow DEX and EGO, and `omcv` and `dmcv` are both ECV. */
export const COMBAT_VALUES = ["ocv", "dcv", "omcv", "dmcv"] as const;
/** Inches in 5e, meters in 6e. */
export const MOVEMENTS = ["running", "swimming", "leaping"] as const;

export const CHARACTERISTICS = [...PRIMARIES, ...FIGURED, ...COMBAT_VALUES, ...MOVEMENTS] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];
export type Characteristics = Record<Characteristic, number>;
