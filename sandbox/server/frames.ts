import * as v from "valibot";
import { COLLECTIONS, type DocumentName } from "../shared/documents.ts";
import type { ClientFrame } from "../shared/protocol.ts";

const options = v.record(v.string(), v.unknown());

const write = v.variant("action", [
  v.object({
    action: v.literal("set"),
    name: v.literal("Setting"),
    key: v.string(),
    value: v.unknown(),
    options,
  }),
  v.object({
    action: v.picklist(["create", "update", "delete"]),
    name: v.picklist(Object.keys(COLLECTIONS) as DocumentName[]),
    parent: v.string(),
    data: v.array(v.looseObject({ _id: v.string() })),
    options,
  }),
]);

const frame = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant("kind", [
    v.object({ kind: v.literal("write"), request: v.number(), seen: v.number(), writes: v.array(write) }),
    v.object({
      kind: v.literal("emit"),
      event: v.string(),
      data: v.optional(v.unknown(), null),
      recipients: v.optional(v.array(v.string())),
    }),
    v.object({ kind: v.literal("ping"), request: v.number() }),
  ]),
);

export function readFrame(text: string): ClientFrame | undefined {
  const result = v.safeParse(frame, text);
  return result.success ? result.output : undefined;
}
