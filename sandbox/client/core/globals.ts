import type { DocumentName } from "../../shared/documents.ts";
import { asData } from "../../shared/objects.ts";
import type { Data } from "../../shared/world.ts";
import { CONFIG, CONST } from "./config.ts";
import { welcome } from "./connection.ts";
import { fields } from "./data/fields.ts";
import { DataModel } from "./data/model.ts";
import { ForcedDeletion, ForcedReplacement } from "./data/operators.ts";
import { TypeDataModel } from "./data/type-data-model.ts";
import { Roll } from "./dice/roll.ts";
import { Die, NumericTerm, OperatorTerm } from "./dice/terms.ts";
import * as classes from "./documents/classes.ts";
import { ClientDocument } from "./documents/document.ts";
import { modeLabels } from "./documents/message-modes.ts";
import { modifyBatch } from "./documents/requests.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { i18n } from "./i18n.ts";
import { strict } from "./strict.ts";
import { utils } from "./utils.ts";

/** What the page adds to each of Foundry's globals. */
export interface ShellGlobals {
  foundry?: Data;
  config?: Record<string, Data>;
  game?: Data;
  globals?: Data;
}

const getDocumentClass = (name: DocumentName): typeof ClientDocument => CONFIG[name].documentClass;

function configure(isV14: boolean): void {
  for (const documentClass of Object.values(classes))
    CONFIG[documentClass.documentName] = { documentClass, dataModels: {}, typeLabels: {}, typeIcons: {} };
  CONFIG.Actor.trackableAttributes = {};
  CONFIG.Dice = { rolls: [Roll], randomUniform: Math.random };
  if (isV14) CONFIG.ChatMessage.modes = modeLabels();
  else CONFIG.Dice.rollModes = modeLabels();
}

/** Many tables are served over plain HTTP, where browsers withhold these. */
function hideSecureContext(): void {
  for (const name of ["subtle", "randomUUID"]) Reflect.deleteProperty(Crypto.prototype, name);
}

export function installGlobals(extra: ShellGlobals = {}): void {
  const isV14 = welcome.generation >= 14;
  configure(isV14);
  hideSecureContext();
  for (const [key, added] of Object.entries(extra.config ?? {}))
    Reflect.set(CONFIG, key, Object.assign(key in CONFIG ? asData(Reflect.get(CONFIG, key)) : {}, added));
  Object.assign(game, extra.game);
  Object.assign(utils, { fromUuid, fromUuidSync, getDocumentClass });

  const foundry = strict("foundry", {
    abstract: strict("foundry.abstract", { DataModel, TypeDataModel, Document: ClientDocument }),
    data: strict("foundry.data", {
      fields,
      operators: isV14 ? { ForcedDeletion, ForcedReplacement } : undefined,
    }),
    dice: strict("foundry.dice", {
      Roll,
      terms: strict("foundry.dice.terms", { Die, NumericTerm, OperatorTerm }),
    }),
    documents: strict("foundry.documents", { ...classes, modifyBatch: isV14 ? modifyBatch : undefined }),
    helpers: strict("foundry.helpers", { Hooks }),
    utils,
    CONST,
    ...extra.foundry,
  });
  const shortcuts = { fromUuid, fromUuidSync, getDocumentClass };
  Object.assign(globalThis, classes, shortcuts, { game, CONFIG, CONST, foundry, Hooks, Roll }, extra.globals);
  if (isV14)
    Object.assign(globalThis, {
      _del: new ForcedDeletion(),
      _replace: (value: unknown) => ForcedReplacement.create(value),
      _loc: (key: string, data?: Data) => (data ? i18n.format(key, data) : i18n.localize(key)),
    });
}
