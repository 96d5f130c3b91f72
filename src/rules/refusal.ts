/** Words for a user, left untranslated so that each client can show them in its own language. */
export interface Phrase {
  /** A language key. */
  key: string;
  data?: Record<string, string | number>;
}

/** Input or a move that the rules do not allow. The message is for programmers, the phrase for users. */
export class Refusal extends Error {
  readonly phrase: Phrase;

  constructor(key: string, data: Phrase["data"] = {}, message: string = key) {
    super(message);
    this.name = "Refusal";
    this.phrase = { key, data };
  }
}
