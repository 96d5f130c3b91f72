import { deepClone } from "../../shared/objects.ts";
import { type SettingWrite, TIME_KEY } from "../../shared/protocol.ts";
import type { Data } from "../../shared/world.ts";
import { sendWrites, welcome } from "./connection.ts";
import { DataField } from "./data/field.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { strict } from "./strict.ts";
import { attempt } from "./work.ts";

export interface SettingConfig {
  namespace: string;
  key: string;
  scope: "client" | "world" | "user";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min: number; max: number; step?: number };
  default?: unknown;
  requiresReload?: boolean;
  onChange?: (value: unknown, options: Data, userId?: string) => unknown;
}

const registered = new Map<string, SettingConfig>();
const menus = new Map<string, Data>();

function configOf(id: string): SettingConfig {
  const config = registered.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting.`);
  return config;
}

const storedKey = (id: string): string => (configOf(id).scope === "user" ? `${welcome.userId}/${id}` : id);

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.clean(value);
  if (value === null || value === undefined) return value;
  return [String, Number, Boolean].find((primitive) => primitive === type)?.(value) ?? value;
}

function read(id: string): unknown {
  const config = configOf(id);
  const stored: unknown =
    config.scope === "client"
      ? JSON.parse(localStorage.getItem(id) ?? "null")
      : welcome.world.settings?.[storedKey(id)];
  return cast(config, deepClone(stored ?? config.default));
}

async function write(id: string, given: unknown, options: Data): Promise<unknown> {
  const config = configOf(id);
  const value = cast(config, given) ?? null;
  const [failure] = config.type instanceof DataField ? config.type.failures(value, id) : [];
  if (failure) throw new Error(failure);
  if (config.scope === "client") {
    localStorage.setItem(id, JSON.stringify(value));
    attempt(() => config.onChange?.(read(id), options));
    Hooks.callAll("clientSettingChanged", id, value, options);
  } else {
    if (!game.ready) throw new Error(`The setting "${id}" cannot be set before the ready hook.`);
    await sendWrites([{ action: "set", name: "Setting", key: storedKey(id), value, options }]);
  }
  return value;
}

/** `before` is what was stored until this write. */
export function settingChanged({ key, value, options }: SettingWrite, before: unknown, userId: string): void {
  const id = key.replace(`${welcome.userId}/`, "");
  if (key === TIME_KEY)
    Hooks.callAll("updateWorldTime", value, Number(value) - Number(before ?? 0), options, userId);
  attempt(() => registered.get(id)?.onChange?.(read(id), options, userId));
  const setting = strict("Setting", { key: id, value });
  if (before === undefined) Hooks.callAll("createSetting", setting, options, userId);
  else Hooks.callAll("updateSetting", setting, { value }, options, userId);
}

export const settings = strict("game.settings", {
  settings: registered,
  menus,
  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    registered.set(`${namespace}.${key}`, { scope: "client", ...config, namespace, key });
  },
  registerMenu(namespace: string, key: string, menu: Data): void {
    menus.set(`${namespace}.${key}`, { ...menu, namespace, key });
  },
  get: (namespace: string, key: string): unknown => read(`${namespace}.${key}`),
  set: (namespace: string, key: string, value: unknown, options: Data = {}): Promise<unknown> =>
    write(`${namespace}.${key}`, value, options),
});
