import Handlebars from "handlebars";
import { HELPERS } from "./helpers.ts";

Handlebars.registerHelper(HELPERS);

const loading = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function fetchTemplate(path: string): Promise<Handlebars.TemplateDelegate> {
  if (!/^(systems|modules)\/.+\.(hbs|html|handlebars)$/.test(path))
    throw new Error(`The template path "${path}" must look like systems/<id>/<file>.hbs.`);
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template "${path}" does not exist.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

/** Loads a template once, and keeps it as a partial under its path or the given name. */
export async function getTemplate(path: string, name = path): Promise<Handlebars.TemplateDelegate> {
  const known: unknown = Handlebars.partials[name];
  if (typeof known === "function") return known as Handlebars.TemplateDelegate;
  const request = loading.get(path) ?? fetchTemplate(path);
  loading.set(path, request);
  const template = await request;
  Handlebars.registerPartial(name, template);
  return template;
}

export function loadTemplates(
  paths: string[] | Record<string, string>,
): Promise<Handlebars.TemplateDelegate[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([name, path]) => getTemplate(path, name)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  try {
    return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
  } catch (cause) {
    // Handlebars' own errors do not name the template.
    throw new Error(`${path}: ${String(cause)}`, { cause });
  }
}
