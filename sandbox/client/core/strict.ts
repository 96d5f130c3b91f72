/** Probed by the language, by test tools, or by systems that look for a module. */
const MAY_BE_ABSENT = new Set(["then", "toJSON", "toHTML", "dice3d", "babele"]);

export function unimplemented(what: string): never {
  throw new Error(`${what} is not implemented in the sandbox.`);
}

/** Reading a property that the object lacks throws, so that no use of Foundry goes unnoticed. */
export function strict<T extends object>(name: string, object: T): T {
  return new Proxy(object, {
    get(target, key, receiver): unknown {
      if (typeof key === "symbol" || key in target || MAY_BE_ABSENT.has(key))
        return Reflect.get(target, key, receiver);
      throw new Error(`${name}.${key} is not available yet, or is not implemented in the sandbox.`);
    },
  });
}
