import { game, Hooks, type Session } from "../core/index.ts";
import { canvas, viewScene } from "../canvas/canvas.ts";
import { h, icon, select } from "../dom.ts";
import { word } from "../words.ts";

function address(parameter: string, value: string): URL {
  const url = new URL(location.href);
  url.searchParams.set(parameter, value);
  return url;
}

export function applyTheme(theme: string): void {
  document.body.classList.toggle("theme-light", theme === "light");
  document.body.classList.toggle("theme-dark", theme !== "light");
}

function drawSwitch(
  name: "scene" | "user" | "lang" | "theme",
  symbol: string,
  choices: Record<string, string>,
  chosen: string,
  onChange: (value: string) => void,
): HTMLElement {
  return h(
    "div",
    { class: "switch" },
    icon(`fa-solid fa-${symbol}`),
    select({ id: `switch-${name}`, "aria-label": word(name) }, choices, chosen, onChange),
  );
}

function sceneSwitch(): HTMLElement {
  const holder = h("div");
  const draw = (): void => {
    const names = Object.fromEntries(game.scenes.map(({ id, name }) => [id, name] as const));
    holder.hidden = !game.user.isGM || !canvas.tokens || game.scenes.size < 2;
    holder.replaceChildren(
      drawSwitch("scene", "map", names, canvas.scene?.id ?? "", (id) => {
        viewScene(game.scenes.get(id) ?? null);
      }),
    );
  };
  for (const hook of ["canvasReady", "createScene", "updateScene", "deleteScene"]) Hooks.on(hook, draw);
  draw();
  return holder;
}

/** Says what this page is, and switches the scene, user, language and theme. */
export function drawTopBar({ manifest, users, userId, lang, theme }: Session): HTMLElement {
  const languages = Object.fromEntries(
    (manifest.languages ?? []).map((language) => [language.lang, language.name]),
  );
  return h(
    "header",
    { id: "top-bar" },
    h("h1", {}, manifest.title),
    h("p", { id: "sandbox-label" }, word("sandbox")),
    sceneSwitch(),
    drawSwitch("user", "user", Object.fromEntries(users.map(({ id, name }) => [id, name])), userId, (id) => {
      location.assign(address("user", id));
    }),
    drawSwitch("lang", "language", languages, lang, (code) => {
      location.assign(address("lang", code));
    }),
    drawSwitch(
      "theme",
      "circle-half-stroke",
      { dark: word("dark"), light: word("light") },
      theme,
      (chosen) => {
        history.replaceState(null, "", address("theme", chosen));
        applyTheme(chosen);
      },
    ),
  );
}
