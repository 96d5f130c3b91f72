import { strict } from "../strict.ts";
import { DataField } from "./field.ts";
import { ArrayField, SetField } from "./list-fields.ts";
import { ObjectField, SchemaField, TypedObjectField } from "./object-fields.ts";
import * as simple from "./simple-fields.ts";

export const fields = strict("foundry.data.fields", {
  ...simple,
  ArrayField,
  DataField,
  ObjectField,
  SchemaField,
  SetField,
  TypedObjectField,
});
