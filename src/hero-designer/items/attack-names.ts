const MOST_WORDS = 8;
/** Keeps the work in step with the file, however many levels name one long list. */
const MOST_NAMES = 80;

/** Finds the weapons and maneuvers that a player meant by a few words. */
export class AttackNames {
  readonly #exact = new Map<string, Set<string>>();
  readonly #partial = new Map<string, Set<string>>();

  /** `labels` are its name and whatever else stands for it, such as its Multipower. */
  add(name: string, labels: string[]): void {
    for (const words of labels.map(wordsOf).filter((label) => label.length > 0)) {
      file(this.#exact, words.join(" "), name);
      const leading = words.slice(0, MOST_WORDS);
      leading.forEach((_, from) => {
        for (let to = from + 1; to <= leading.length; to++)
          file(this.#partial, leading.slice(from, to).join(" "), name);
      });
    }
  }

  exactly(label: string): string[] {
    return [...(this.#exact.get(wordsOf(label).join(" ")) ?? [])];
  }

  /** What bears just that label; failing that, what has those words in one: "Axes" finds "Bronze Axe". */
  find(label: string): string[] {
    const words = wordsOf(label).join(" ");
    return [...(this.#exact.get(words) ?? this.#partial.get(words) ?? [])];
  }
}

function file(index: Map<string, Set<string>>, words: string, name: string): void {
  const names = index.get(words) ?? new Set();
  if (names.size < MOST_NAMES) index.set(words, names.add(name));
}

function wordsOf(label: string): string[] {
  return (label.toLowerCase().match(/[\p{L}\p{N}/+]+/gu) ?? []).map((word) => word.replace(/s$/, ""));
}
