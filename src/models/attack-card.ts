import type { AttackCard, Row } from "../rules/attack/card.ts";
import { flag, json, list } from "./fields.ts";

// What is fixed when the attack is rolled sits apart from what changes, so that updates stay small.
const schema = () => ({
  attack: json<Omit<AttackCard, "rows" | "withdrawn">>(),
  withdrawn: flag(),
  rows: list(json<Row>()),
});

export class AttackCardModel extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  get card(): AttackCard {
    return { ...this.attack, withdrawn: this.withdrawn, rows: this.rows };
  }
}

export type AttackMessage = ChatMessage.Stored<"attack">;

export function isAttackMessage(message: ChatMessage.Implementation | undefined): message is AttackMessage {
  return message?.type === "attack";
}

export function storedCard({ rows, withdrawn, ...attack }: AttackCard) {
  return { attack, withdrawn, rows };
}
