import { templatePath } from "../../platform/system.ts";

/** Partials that several features draw. A window lists them in a part's `templates`. */
export const POOL_BAR = templatePath("partials/pool-bar");
export const BODY_DIAGRAM = templatePath("partials/body-diagram");

let loading: Promise<unknown> | undefined;

/** For chat cards, which have no parts. Await it before drawing: old messages render before `ready`. */
export async function loadPartials(): Promise<void> {
  loading ??= foundry.applications.handlebars.loadTemplates([POOL_BAR, BODY_DIAGRAM]);
  await loading;
}
