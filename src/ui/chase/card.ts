import { nameIn, requireChase } from "../../actions/chase/stage.ts";
import type { Card } from "../cards/registry.ts";
import { describeStep } from "./log.ts";
import { openChase } from "./open.ts";

export const chaseCard: Card<ChatMessage.OfType<"chase">> = {
  template: "chase/log",
  view: ({ system: { title, steps, faces } }) => ({
    context: { chase: title, entries: steps.map((step) => describeStep(step, (id) => nameIn(faces, id))) },
  }),
  actions: { open: ({ system }) => openChase(requireChase(system.chaseId)) },
};
