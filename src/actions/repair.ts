import { takeBadFields, type BadField } from "../models/bad-fields.ts";
import { postCard } from "../platform/chat.ts";
import { everyActor } from "../platform/figures.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import type { Phrase } from "../rules/refusal.ts";
import { FORMAT_VERSION } from "./first-launch.ts";

type Stored = Actor.Implementation | Item.Implementation;

const REPAIRED = "bodyStunRepaired";

function everyDocument(): Stored[] {
  const actors = everyActor();
  return [...game.items, ...actors, ...actors.flatMap(({ items }) => items.contents)];
}

function describe({ name, parent }: Stored, { path, held }: BadField): Phrase {
  const data = { document: name, field: path.join("."), held: JSON.stringify(held) };
  if (parent instanceof Actor) return { key: "BS.Repair.Carried", data: { ...data, owner: parent.name } };
  return { key: "BS.Repair.Line", data };
}

/** The tab already holds the defaults, so they must be sent although nothing differs. */
function store(document: Stored, bad: BadField[]): Promise<unknown> {
  const system = {};
  for (const { path } of bad) {
    // A list is stored whole.
    const key = path.join(".").replace(/\.\d+(\..*)?$/, "");
    foundry.utils.setProperty(system, key, foundry.utils.getProperty(document._source, `system.${key}`));
  }

  const options = { diff: false, [REPAIRED]: true };
  return document.update({ system }, options);
}

/** Every tab found the same bad fields, and the next writer must not report them again. */
export function forgetRepaired(document: Stored, _changes: object, options: object): void {
  if (REPAIRED in options) takeBadFields(document);
}

/** Tells the GMs what each bad field held, and only then stores its default. Only the writer may call it. */
export async function repairWorld(): Promise<void> {
  const damaged = everyDocument()
    .map((document) => ({ document, bad: takeBadFields(document) }))
    .filter(({ bad }) => bad.length > 0);
  // What a newer version stored is not bad, only unknown here, and its GM has been warned.
  if (damaged.length === 0 || game.settings.get(SYSTEM_ID, "formatVersion") > FORMAT_VERSION) return;
  const lines = damaged.flatMap(({ document, bad }) => bad.map((field) => describe(document, field)));
  await postCard("notice", { subject: "", title: { key: "BS.Repair.Title" }, lines }, { audience: "gms" });
  await Promise.all(damaged.map(({ document, bad }) => store(document, bad)));
}
