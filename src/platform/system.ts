export const SYSTEM_ID = "body-stun";

/** No leading slash, because a server may run under a route prefix. */
export function systemPath(path: string): string {
  return `systems/${SYSTEM_ID}/${path}`;
}

export function templatePath(name: string): string {
  return systemPath(`templates/${name}.hbs`);
}
