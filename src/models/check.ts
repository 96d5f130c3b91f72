import type { Modifier } from "../rules/combat/acting/modifiers.ts";
import type { Phrase } from "../rules/refusal.ts";
import { json } from "./fields.ts";

/** 3d6, to be rolled at or under the sum of both lists. */
export interface SuccessRoll {
  faces: number[];
  own: Modifier[];
  /** What the other party's figures add, which only its observers see. */
  against: Modifier[];
}

export interface ContestSide {
  faces: number[];
  body: number;
}

/** A roll, or an action that is no attack. In its phrases `{name}` is the subject and `{other}` the other party. */
export interface Check {
  /** Token or actor UUIDs. */
  subject: string;
  other?: string;
  title: Phrase;
  /** Fills the title's `{what}`. */
  what: Phrase;
  roll?: SuccessRoll;
  contest?: { own: ContestSide; other: ContestSide };
  outcome?: { success: boolean; words: Phrase };
  notes?: Phrase[];
  /** The actor that it changed, whose receipt has the message's id. */
  changed?: string;
  /** It cost the subject's next Phase. */
  aborted?: boolean;
  /** The attack's row that it stopped or softened. */
  marked?: { messageId: string; rowId: string; mark: "blocked" | "rolledWith" };
}

const schema = () => {
  return { check: json<Check>() };
};

export class CheckModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}

declare module "./configuration.ts" {
  interface MessageModels {
    check: typeof CheckModel;
  }
}
