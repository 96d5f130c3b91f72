import { api } from "./api.ts";

import.meta.glob("../styles/*.css", { eager: true });

for (const feature of Object.values(
  import.meta.glob<{ register: () => void }>("./ui/*/register.ts", { eager: true }),
))
  feature.register();

Hooks.once("init", () => Object.assign(game.system, { api }));
