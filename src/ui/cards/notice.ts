import { findFigure, mayObserve, nameFor } from "../../platform/figures.ts";
import { t } from "../../platform/i18n.ts";
import type { Phrase } from "../../rules/refusal.ts";
import type { Card } from "./registry.ts";

export const noticeCard: Card<ChatMessage.OfType<"notice">> = {
  template: "cards/notice",
  view({ system }) {
    const subject = findFigure(system.subject);
    const name = subject ? nameFor(subject) : t("BS.Someone");
    const observes = subject ? mayObserve(subject.actor) : game.user.isGM;
    const words = ({ key, data }: Phrase): string => t(key, { name, ...data });
    return {
      context: {
        title: words(system.title),
        lines: system.lines.filter((line) => observes || !line.secret).map(words),
      },
    };
  },
};
