import type { Entry } from "../rules/combat/time/course.ts";
import type { Phrase } from "../rules/refusal.ts";
import { json, list, text } from "./fields.ts";

declare module "./configuration.ts" {
  interface MessageModels {
    recovery: typeof RecoveryMessageModel;
  }
}

export interface RecoveryRow {
  /** A token's or an actor's. */
  uuid: string;
  /** For the GM, once the token is gone. */
  name: string;
  /** A hidden combatant, of whom players learn nothing. */
  hidden: boolean;
  entries: Entry[];
}

const schema = () => ({ operation: text(), title: json<Phrase>(), rows: list(json<RecoveryRow>()) });

/** What a Recovery, a rest or the end of a Turn did. */
export class RecoveryMessageModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }
}
