import { childrenOf, type Step, stepsOf } from "../../../shared/documents.ts";
import type { Data } from "../../../shared/world.ts";
import { game } from "../game.ts";
import type { ClientDocument } from "./document.ts";
import type { TokenDocument } from "./token.ts";
import { worldCollections } from "./world-collections.ts";

function descend(from: ClientDocument | null | undefined, steps: Step[]): ClientDocument | null {
  let found = from;
  for (const [name, id] of steps) {
    if (found?.documentName === "Token" && name === "Actor") found = (found as TokenDocument).actor;
    else if (found && childrenOf(found.documentName).includes(name))
      found = found.getEmbeddedDocument(name, id);
    else return null;
    if (found?.id !== id) return null;
  }
  return found ?? null;
}

function parse(uuid: string | null | undefined): { pack?: string; steps: Step[] } {
  const [, pack, path = ""] = /^(?:Compendium\.([^.]+\.[^.]+)\.)?(.*)$/.exec(uuid ?? "") ?? [];
  return { pack, steps: stepsOf(path) ?? [] };
}

export function fromWorld(uuid: string | null | undefined): ClientDocument | null {
  const [first, ...rest] = parse(uuid).steps;
  return first ? descend(worldCollections.get(first[0])?.get(first[1]), rest) : null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<ClientDocument | null> {
  const { pack, steps } = parse(uuid);
  if (!pack) return fromWorld(uuid);
  return descend(await game.packs.get(pack)?.getDocument(steps[0]?.[1] ?? ""), steps.slice(1));
}

/** Of a compendium it gives only index entries. */
export function fromUuidSync(
  uuid: string | null | undefined,
  { strict = true } = {},
): ClientDocument | Data | null {
  const { pack, steps } = parse(uuid);
  if (!pack) return fromWorld(uuid);
  if (steps.length === 1) return game.packs.get(pack)?.index.get(steps[0]?.[1]) ?? null;
  if (strict)
    throw new Error(`${String(uuid)} is embedded in a compendium, so it cannot be read synchronously.`);
  return null;
}
