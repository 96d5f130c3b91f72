/** Lower case and without accents, so that "Eléctrico" matches "electrico". */
export function wordsOf(text: string): string[] {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Whether the text has every word of the phrase. A blank phrase is in no text. */
export function mentions(text: string, phrase: string): boolean {
  const words = new Set(wordsOf(text));
  const wanted = wordsOf(phrase);
  return wanted.length > 0 && wanted.every((word) => words.has(word));
}

const FILLER = new Set(
  "a all and attack attacks based damage effect effects from of or power powers the to weapon weapons al arma armas ataque ataques con dano de del e el la las los o por y".split(
    " ",
  ),
);

/** The words that set a special effect apart: "fire" and "heat" in "Fire and heat attacks". */
export function tellingWords(text: string): string[] {
  return wordsOf(text).filter((word) => !FILLER.has(word));
}
