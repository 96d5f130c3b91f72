import type { Characteristics, Edition } from "../../rules/data/characteristic.ts";
import type { ItemBase } from "../../rules/data/item.ts";
import type { Phrase } from "../../rules/refusal.ts";
import type { Entry } from "../file/entry.ts";
import type { Purchase } from "../file/purchases.ts";
import { briefly, describe } from "../file/wording.ts";
import { addersCost } from "./cost.ts";

/** What the reader of one purchase knows, and how it warns the GM. */
export interface Reading {
  edition: Edition;
  /** The character's values without powers. */
  own: Pick<Characteristics, "pd" | "ed">;
  check: (key: string, data?: Phrase["data"]) => void;
}

/** Modifiers that change no figure in a fight, or that every reader takes into account. */
const UNREMARKABLE = new Set(
  `ALWAYSON BEAM COSTSEND COSTSENDONLYTOACTIVATE FOCUS GESTURES HANDTOHANDATTACK INCANTATIONS INCREASEDEND INDEPENDENT
  INHERENT MASS NONPERSISTENT OIHID PERSISTENT REALARMOR REALWEAPON REDUCEDEND REQUIREDHANDS RESTRAINABLE
  UNIFIEDPOWER VISIBLE`.split(/\s+/),
);
const LONGEST_LIST = 400;

export function baseOf({ entry, whole, name, group, slot, key }: Purchase, amount?: string): ItemBase {
  const ownName = entry.text("NAME") === name ? "" : entry.text("NAME");
  const lines = [ownName, describe(entry, amount), whole ? describe(whole) : ""];
  return { description: lines.filter(Boolean).join("\n"), group, slot, importKey: key };
}

/** Tells the GM of the modifiers that an automated item leaves to them. */
export function checkOtherModifiers(
  { modifiers }: Pick<Purchase, "modifiers">,
  automated: ReadonlySet<string>,
  reading: Reading,
): void {
  leaveToGM(
    modifiers.filter(({ xmlid }) => !automated.has(xmlid) && !UNREMARKABLE.has(xmlid)),
    reading,
  );
}

/** Tells the GM of the adders that were paid for but have no effect here. */
export function checkAdders(unread: Entry[], reading: Reading): void {
  leaveToGM(
    unread.filter((adder) => adder.levels > 0 || addersCost([adder]) !== 0),
    reading,
  );
}

function leaveToGM(left: Entry[], { check }: Reading): void {
  if (left.length > 0)
    check("BS.Import.Check.Modifiers", { list: left.map(briefly).join("; ").slice(0, LONGEST_LIST) });
}
