import type { ChaseItem } from "../../models/chase.ts";

export async function openChase(item: ChaseItem): Promise<void> {
  const { showChase } = await import("./window.ts");
  await showChase(item);
}

/** Sets up a chase of the selected tokens, or with none selected opens the one that is running. */
export async function chaseSelected(): Promise<void> {
  const { chaseForSelection } = await import("./selection.ts");
  await openChase(await chaseForSelection());
}
