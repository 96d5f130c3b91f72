/** A number, or a number's text, with the decimal mark of the user's language. Inputs read both marks. */
export function decimal(value: number | string): string {
  return String(value).replace(".", () => ((0.5).toLocaleString(game.i18n.lang).includes(",") ? "," : "."));
}
