/** A map that iterates over its values. */
export class Collection<T> {
  readonly #entries: Map<string, T>;

  constructor(entries: Iterable<readonly [string, T]> = []) {
    this.#entries = new Map(entries);
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): T[] {
    return [...this.#entries.values()];
  }

  [Symbol.iterator](): MapIterator<T> {
    return this.#entries.values();
  }

  values(): MapIterator<T> {
    return this.#entries.values();
  }

  keys(): MapIterator<string> {
    return this.#entries.keys();
  }

  entries(): MapIterator<[string, T]> {
    return this.#entries.entries();
  }

  get(key: string | null | undefined, { strict = false } = {}): T | undefined {
    if (strict && !this.has(key)) throw new Error(`The key ${String(key)} does not exist in the collection.`);
    return this.#entries.get(key ?? "");
  }

  getName(name: string): T | undefined {
    return this.find((value) => value instanceof Object && "name" in value && value.name === name);
  }

  has(key: string | null | undefined): boolean {
    return this.#entries.has(key ?? "");
  }

  set(key: string, value: T): this {
    this.#entries.set(key, value);
    return this;
  }

  delete(key: string): boolean {
    return this.#entries.delete(key);
  }

  clear(): void {
    this.#entries.clear();
  }

  find(test: (value: T) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: T) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (value: T) => unknown): boolean {
    return this.contents.some(test);
  }

  every(test: (value: T) => unknown): boolean {
    return this.contents.every(test);
  }

  map<U>(map: (value: T, index: number) => U): U[] {
    return this.contents.map(map);
  }

  forEach(visit: (value: T) => void): void {
    this.contents.forEach(visit);
  }

  reduce<U>(step: (sum: U, value: T) => U, start: U): U {
    return this.contents.reduce(step, start);
  }

  toJSON(): T[] {
    return this.contents;
  }
}
