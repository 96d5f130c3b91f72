// Dice, cards and text.
import { isAttackMessage, type AttackMessage } from "../../../models/attack-card.ts";
import { postCard, postNotice } from "../../../platform/chat.ts";
import { rollD6 } from "../../../platform/dice.ts";
import { figureOf } from "../../../platform/figures.ts";
import { isV14 } from "../../../platform/versions.ts";
import { named } from "../../../rules/combat/acting/modifiers.ts";
import { MOST_DICE } from "../../../rules/damage/dice.ts";
import type { Check } from "../check.ts";
import { becomes, drawn, isReadable, present, same, Skip } from "../expect.ts";
import { makeCharacter } from "../props.ts";

/** A message's card, drawn as the log would draw it. One that cannot be read is only a paragraph. */
export async function cardOf(message: ChatMessage.Implementation): Promise<Element> {
  const card = present(
    "ChatMessage#renderHTML",
    (await message.renderHTML()).querySelector(".bs-card:not(p)"),
  );
  isReadable(message.type, card);
  return card;
}

const dice: Check = {
  id: "dice",
  async run() {
    const { faces } = await rollD6(MOST_DICE, { unseen: true });
    same("Roll#dice", [faces.length, [...new Set(faces)].sort()], [MOST_DICE, [1, 2, 3, 4, 5, 6]]);
  },
};

const cards: Check = {
  id: "cards",
  async run() {
    const { uuid } = await makeCharacter();
    const roll = await new Roll("3d6").evaluate({ allowInteractive: false });
    const [id, text] = [foundry.utils.randomID(), "<b>1 & 2</b>"];
    const message = await postCard(
      "notice",
      { subject: uuid, title: named(text), lines: [] },
      { id, rolls: [roll], audience: "gms" },
    );
    same("keepId", message.id, id);
    same(
      "ChatMessage#rolls",
      message.rolls.map(({ total }) => total),
      [roll.total],
    );
    same("ChatMessage#whisper", message.whisper.includes(game.user.id), true);
    same("ChatMessage#system", (await cardOf(message)).textContent.trim(), text);
    same(".dice-roll", (await message.renderHTML()).querySelectorAll(".dice-roll").length, 0);
  },
};

const privacy: Check = {
  id: "privacy",
  async run(afterwards) {
    const [key, self] = isV14() ? ["messageMode", "self"] : ["rollMode", "selfroll"];
    const settings: {
      get(namespace: string, key: string): unknown;
      set(namespace: string, key: string, value: unknown): Promise<unknown>;
    } = game.settings;
    const before = settings.get("core", key);
    afterwards(() => settings.set("core", key, before));
    await settings.set("core", key, self);
    const actor = await makeCharacter();
    same(key, (await postNotice(figureOf(actor), named(actor.name))).whisper, [game.user.id]);
  },
};

const links: Check = {
  id: "links",
  async run(afterwards) {
    if (game.user.targets.size > 0) throw new Skip("BS.SelfCheck.Skip.Targets");
    const earlier = new Set(game.messages.contents);
    const made = (): AttackMessage[] =>
      game.messages.contents.flatMap((message) =>
        isAttackMessage(message) &&
        !earlier.has(message) &&
        message.isAuthor &&
        !message.system.attack.attacker
          ? [message]
          : [],
      );
    const dice = (): string[] => made().map(({ system }) => system.attack.plan.weapon.dice);
    const page = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
    afterwards(() => {
      page.remove();
      return ChatMessage.deleteDocuments(made().map(({ id }) => id));
    });

    page.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(
      "<p>[[/damage 2d6 killing]]</p>",
    );
    (await drawn(".bs-damage-link", page)).click();
    await becomes("enrichHTML", dice, ["2d6"]);
    // Foundry documents `processMessage`, which its community types lack.
    const log: { rendered: boolean; processMessage?: (text: string) => Promise<unknown> } = present(
      "ui.chat",
      ui.chat,
    );
    await log.processMessage?.(isV14() ? "<p>/damage 3d6</p>" : "/damage 3d6");
    await becomes("chatMessage", dice, ["2d6", "3d6"]);
  },
};

export const CHAT_CHECKS = [dice, cards, privacy, links];
