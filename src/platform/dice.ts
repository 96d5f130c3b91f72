import { range } from "../rules/numbers.ts";
import { rollsBlind } from "./versions.ts";

/** Foundry refuses a term of more than 999 dice. */
const DICE_PER_TERM = 500;

export interface Rolled {
  faces: number[];
  /** For the chat message, so that Dice So Nice shows them. Empty when no dice were asked for. */
  rolls: Roll[];
}

/** Rolls six-sided dice. `unseen` is for bookkeeping dice, which nobody should be asked to roll by hand. */
export async function rollD6(count: number, { unseen = false } = {}): Promise<Rolled> {
  if (count <= 0) return { faces: [], rolls: [] };
  const terms = range(0, Math.ceil(count / DICE_PER_TERM) - 1).map(
    (term) => `${Math.min(DICE_PER_TERM, count - term * DICE_PER_TERM)}d6`,
  );
  const roll = new Roll(terms.join(" + "));
  // Whoever enters physical dice sees them, which a blind roll must not allow.
  await roll.evaluate({ allowInteractive: !unseen && !rollsBlind() });
  return {
    faces: roll.dice.flatMap((die) => die.results.map(({ result }) => result)),
    rolls: unseen ? [] : [roll],
  };
}

/** Gathers the rolls that go on one message. */
export class DiceTray {
  readonly rolls: Roll[] = [];

  async roll(count: number, options?: { unseen: boolean }): Promise<number[]> {
    const { faces, rolls } = await rollD6(count, options);
    this.rolls.push(...rolls);
    return faces;
  }
}

interface DiceSoNice {
  showForRoll(
    roll: Roll,
    user: User.Implementation,
    synchronize: boolean,
    whisper: (string | null | undefined)[] | null,
    blind: boolean,
  ): Promise<boolean>;
}

/** Has Dice So Nice show rolls that join a message after it was posted, to those who may see that message. */
export function showDice(rolls: Roll[], { whisper, blind }: ChatMessage.Implementation): void {
  const table: { user: User.Implementation; dice3d?: DiceSoNice } = game;
  for (const roll of rolls)
    void table.dice3d?.showForRoll(roll, table.user, true, whisper.length > 0 ? whisper : null, blind);
}
