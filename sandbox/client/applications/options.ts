import type { ClientDocument } from "../core/index.ts";

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export interface HeaderControl {
  action: string;
  label: string;
  icon?: string;
  visible?: boolean | (() => boolean);
  ownership?: Parameters<ClientDocument["testUserPermission"]>[1];
  onClick?: (event: MouseEvent) => unknown;
}

export type ActionHandler = (event: MouseEvent, target: HTMLElement) => unknown;

export interface ApplicationOptions {
  id: string;
  uniqueId: string;
  tag: keyof HTMLElementTagNameMap;
  classes: string[];
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    icon: string;
    controls: HeaderControl[];
    minimizable: boolean;
    resizable: boolean;
    contentTag: keyof HTMLElementTagNameMap;
    contentClasses: string[];
  };
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] }>;
  form: {
    handler?: (event: Event, form: HTMLFormElement, data: FormData, options?: object) => unknown;
    submitOnChange: boolean;
    closeOnSubmit: boolean;
  };
  position: Position;
}

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string };
  tab?: string | Record<string, string>;
}

export type Context = Record<string, unknown>;

export const BASE_OPTIONS: ApplicationOptions = {
  id: "app-{id}",
  uniqueId: "",
  tag: "div",
  classes: [],
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    minimizable: true,
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};

function isPlain(value: unknown): value is object {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** Plain objects merge, arrays concatenate, and anything else is replaced. */
export function mergeOptions<Target extends object>(target: Target, source: object): Target {
  for (const [key, value] of Object.entries<unknown>({ ...source })) {
    const old: unknown = Reflect.get(target, key);
    if (Array.isArray(value)) Reflect.set(target, key, [Array.isArray(old) ? old : [], value].flat());
    else Reflect.set(target, key, isPlain(value) ? mergeOptions(isPlain(old) ? old : {}, value) : value);
  }
  return target;
}
