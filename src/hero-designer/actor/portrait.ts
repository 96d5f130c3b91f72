/** How each kind of image begins, in base64. The file's name for it is not trusted, and SVG could hold script. */
const SIGNATURES = { iVBORw0KGgo: "png", "/9j/": "jpeg", R0lGOD: "gif", UklGR: "webp", Qk: "bmp" };

/** The picture as a data URL, unless it is damaged or of a kind that browsers do not show. */
export function portraitUrl(encoded: string): string | undefined {
  const base64 = encoded.replace(/\s+/g, "");
  const kind = Object.entries(SIGNATURES).find(([start]) => base64.startsWith(start))?.[1];
  const isWhole = base64.length % 4 === 0 && !/[^A-Za-z0-9+/]/.test(base64.replace(/==?$/, ""));
  return kind && isWhole ? `data:image/${kind};base64,${base64}` : undefined;
}
