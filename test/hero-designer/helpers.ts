import { readHeroDesigner } from "../../src/hero-designer/index.ts";
import { hdc } from "./files.ts";

export const read = (parts) => readHeroDesigner(hdc(parts));

/** The last item of a file that holds these powers. */
export function itemOf(powers, template = "Heroic") {
  const { actor, report } = read({ template, POWERS: [powers].flat() });
  const { type, name, system } = actor.items.at(-1);
  return { type, name, ...system, checks: checksOf(report) };
}

export const checksOf = (report) => report.checks.map(({ phrase }) => phrase.key.split(".").at(-1));
