import type { Data } from "../../shared/world.ts";
import { welcome } from "./connection.ts";
import type { DataModel } from "./data/model.ts";
import { strict } from "./strict.ts";
import { expandObject, flattenObject, getProperty, mergeObject } from "./utils.ts";
import { reportError } from "./work.ts";

/** Labels that are plain words pass through `localize` too, and are no fault. */
const LOOKS_LIKE_A_KEY = /^[A-Z]\w*(\.[\w-]+)+$/;

let loaded: { translations: Data; english: Data } | undefined;

function lookUp(key: string, fallback = true): string | undefined {
  if (!loaded) throw new Error(`"${key}" cannot be translated before the i18nInit hook.`);
  const text =
    getProperty(loaded.translations, key) ?? (fallback ? getProperty(loaded.english, key) : undefined);
  return typeof text === "string" ? text : undefined;
}

function localize(key: string): string {
  const text = lookUp(key);
  if (text === undefined && LOOKS_LIKE_A_KEY.test(key)) reportError(`The language key ${key} is missing.`);
  return text ?? key;
}

function format(key: string, data: Data = {}): string {
  return localize(key).replace(/{([^}]+)}/g, (_slot, name: string) => {
    if (data[name] === undefined) reportError(`The language key ${key} was given no {${name}}.`);
    return String(data[name]);
  });
}

export const i18n = strict("game.i18n", {
  lang: "en",
  get translations(): Data {
    return loaded?.translations ?? {};
  },
  has: (key: string, fallback = true): boolean => lookUp(key, fallback) !== undefined,
  localize,
  format,
  getListFormatter(options: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, options);
  },
});

/** A file in which a key is both text and a parent is lost whole. */
async function readLanguage(path: string): Promise<Data> {
  try {
    const response = await fetch(`systems/${welcome.manifest.id}/${path}`);
    const flat = flattenObject((await response.json()) as Data);
    const nested = expandObject(flat);
    const lost = Object.keys(flat).find((key) => getProperty(nested, key) === undefined);
    if (lost) throw new Error(`A parent of "${lost}" is also text.`);
    return nested;
  } catch (error) {
    reportError(`The language file ${path} was not loaded. ${String(error)}`);
    return {};
  }
}

export async function loadLanguages(core: object): Promise<void> {
  async function read(wanted: string): Promise<Data> {
    const files = (welcome.manifest.languages ?? []).filter(({ lang }) => lang === wanted);
    const parts = await Promise.all(files.map(({ path }) => readLanguage(path)));
    return parts.reduce((all, part) => mergeObject(all, part), expandObject(core));
  }
  const [translations, english] = await Promise.all([read(i18n.lang), i18n.lang === "en" ? {} : read("en")]);
  loaded = { translations, english };
}

export function localizeDataModel(model: typeof DataModel): void {
  for (const field of model.schema.descendants())
    for (const prefix of model.LOCALIZATION_PREFIXES)
      for (const part of ["label", "hint"] as const) {
        const path = field.fieldPath.replace(/^system\./, "");
        field[part] = lookUp(`${prefix}.FIELDS.${path}.${part}`) ?? field[part];
      }
}
