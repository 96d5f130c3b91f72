export async function openScreen(): Promise<void> {
  const { showScreen } = await import("./screen.ts");
  await showScreen();
}

/** Opens the Rest window for some characters, or for the party. */
export async function openRest(actors?: Actor.Implementation[]): Promise<void> {
  const { RestWindow } = await import("./rest-window.ts");
  await new RestWindow(actors).render({ force: true });
}
