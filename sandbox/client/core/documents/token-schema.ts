import { CONST } from "../config.ts";
import { welcome } from "../connection.ts";
import { ObjectField, SchemaField } from "../data/object-fields.ts";
import { BooleanField } from "../data/simple-fields.ts";
import { image, number, type Schema, text } from "./schema.ts";

export interface TokenLook {
  name: string;
  actorLink: boolean;
  width: number;
  height: number;
  displayName: number;
  displayBars: number;
  disposition: number;
  texture: { src: string | null };
  bar1: { attribute: string | null };
  bar2: { attribute: string | null };
}

const bar = (initial: string | null = null): SchemaField =>
  new SchemaField({ attribute: text({ nullable: true, blank: false, initial }) });

/** What a token shares with an actor's prototype token. */
export function tokenLook(): Schema {
  const display = { choices: Object.values(CONST.TOKEN_DISPLAY_MODES) };
  return {
    name: text(),
    actorLink: new BooleanField(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    rotation: number(0),
    displayName: number(CONST.TOKEN_DISPLAY_MODES.NONE, display),
    displayBars: number(CONST.TOKEN_DISPLAY_MODES.NONE, display),
    disposition: number(CONST.TOKEN_DISPOSITIONS.HOSTILE, {
      choices: Object.values(CONST.TOKEN_DISPOSITIONS),
    }),
    texture: new SchemaField({ src: image(CONST.DEFAULT_TOKEN) }),
    bar1: bar(welcome.manifest.primaryTokenAttribute),
    bar2: bar(welcome.manifest.secondaryTokenAttribute),
    flags: new ObjectField(),
  };
}
