// `game.system.api`: what macros and modules may rely on. It takes and gives Foundry's own documents.
import { rollSkill, type RollOptions } from "./actions/acting/rolls.ts";
import { applyAll, undoAll } from "./actions/attack/apply.ts";
import { takeBack } from "./actions/attack/withdraw.ts";
import { sendToChase } from "./actions/chase/requests.ts";
import { takeRecovery } from "./actions/combat/recovery.ts";
import { abort, actNow, hold } from "./actions/combat/requests.ts";
import { rest } from "./actions/combat/rest.ts";
import { editPool, setStatus } from "./actions/edit.ts";
import { dealDamage } from "./actions/hazard.ts";
import { areaFor } from "./actions/area.ts";
import { attack } from "./actions/attack/attack.ts";
import type * as Importing from "./actions/import/import-file.ts";
import type * as HeroDesigner from "./hero-designer/index.ts";
import type { AttackMessage } from "./models/attack-card.ts";
import { inventoryOf } from "./models/plain.ts";
import { figureOf, figureOfToken, targetedFigures, type Figure } from "./platform/figures.ts";
import type { AttackChoices } from "./rules/combat/acting/types.ts";
import * as rules from "./rules/index.ts";
import { Refusal } from "./rules/refusal.ts";
import { useAttack } from "./ui/attacking/hotbar.ts";
import { chaseSelected, openChase } from "./ui/chase/open.ts";
import { openScreen } from "./ui/combat/open.ts";

type Target =
  foundry.canvas.placeables.Token.Implementation | TokenDocument.Implementation | Actor.Implementation;

function figuresOf(targets: Iterable<Target> | undefined): Figure[] {
  if (!targets) return targetedFigures();
  return [...targets].map((target) => {
    if (target instanceof Actor) return figureOf(target);
    return figureOfToken(target instanceof TokenDocument ? target : target.document);
  });
}

function attackFor(
  actor: Actor.Implementation,
  item: Item.Implementation | null,
  { targets: given, ...choices }: AttackChoices & { targets?: Iterable<Target> } = {},
): Promise<AttackMessage | undefined> {
  const [weapon = null] = inventoryOf(item ? [item] : []).weapons;
  // A weapon that was looked up and not found is undefined, and must not turn into a punch.
  if (item !== null && !weapon)
    return Promise.reject(new Refusal("BS.Error.ItemGone", {}, "weapon: give an attack item, or null"));
  const [attacker, targets] = [figureOf(actor), figuresOf(given)];
  const area = weapon ? areaFor({ attacker, weapon: weapon.system, targets, point: null }) : undefined;
  return attack({ attacker, weapon, targets, choices, area });
}

const onCard =
  (action: (messageId: string) => Promise<void>) =>
  (message: AttackMessage): Promise<void> =>
    action(message.id);

export const api = {
  ...rules,
  // The importer loads on first use, so here these return promises.
  readHeroDesigner: async (text: string): Promise<ReturnType<typeof HeroDesigner.readHeroDesigner>> =>
    (await import("./hero-designer/index.ts")).readHeroDesigner(text),
  statBlock: async (actor: HeroDesigner.ActorSource): Promise<HeroDesigner.StatBlock> =>
    (await import("./hero-designer/index.ts")).statBlock(actor),
  importFile: async (file: File, options?: Importing.ImportOptions): Promise<Importing.Imported> =>
    (await import("./actions/import/import-file.ts")).importFile(file, options),

  attack: attackFor,
  useAttack,
  dealDamage: (text: string, targets?: Iterable<Target>): Promise<AttackMessage | undefined> =>
    dealDamage(text, { targets: figuresOf(targets) }),
  applyAll: onCard(applyAll),
  undoAll: onCard(undoAll),
  takeBack: onCard(takeBack),
  rollSkill: (
    actor: Actor.Implementation,
    skill: Item.Implementation | undefined,
    options?: RollOptions,
  ): Promise<void> => rollSkill(actor, skill?.id ?? "", options),
  editPool,
  setStatus,
  takeRecovery,
  rest,
  hold,
  actNow,
  abort,
  openScreen,
  chaseSelected,
  openChase,
  sendToChase,
};
