export const CHASE_SKILLS = ["athletics", "drive", "firearms", "dodge"] as const;
export type ChaseSkill = (typeof CHASE_SKILLS)[number];

export const RACES = ["human", "elf", "angel", "gargoyle", "valkyrie", "oscuro", "shadow"] as const;

/** A character's Shadow Hunters figures. What has been spent of them is counted in `used`. */
export interface RunnerData {
  physical: number;
  ranks: Record<ChaseSkill, number>;
  luck: number;
  prc: number;
  race: (typeof RACES)[number];
  djinnForm: boolean;
  /** The GM's word on whether a Shadow-side creature can chase in flight. */
  flies: boolean;
}

export function newRunner(): RunnerData {
  return {
    physical: 0,
    ranks: { athletics: 0, drive: 0, firearms: 0, dodge: 0 },
    luck: 0,
    prc: 0,
    race: "human",
    djinnForm: false,
    flies: false,
  };
}
