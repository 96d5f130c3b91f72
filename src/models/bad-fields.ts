// Foundry hides a stored document that fails validation. Here only its bad fields give way, to their defaults.
const { ArrayField, SchemaField } = foundry.data.fields;
type Field = foundry.data.fields.DataField.Unknown;

export interface BadField {
  /** From `system` down. */
  path: string[];
  held: unknown;
}

const found = new WeakMap<object, BadField[]>();

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function isGroup(field: object): field is { fields: Partial<Record<string, Field>> } {
  return field instanceof SchemaField;
}

function isList(field: object): field is { element: Field } {
  return field instanceof ArrayField;
}

function accepts(field: Field, value: unknown): boolean {
  try {
    return !field.validate(field.clean(value));
  } catch {
    return false;
  }
}

/** Takes out what the field would refuse. `report` gets each such value. */
function withoutBad(field: Field, value: unknown, path: string[], report: (bad: BadField) => void): unknown {
  if (isGroup(field) && isObject(value)) {
    for (const [key, inner] of Object.entries(value)) {
      const child = field.fields[key];
      const kept = child ? withoutBad(child, inner, [...path, key], report) : inner;
      if (kept === undefined) Reflect.deleteProperty(value, key);
      else if (kept !== inner) value[key] = kept;
    }
    return value;
  }
  if (isList(field) && Array.isArray(value)) {
    const kept = value.map((entry, index) =>
      withoutBad(field.element, entry, [...path, String(index)], report),
    );
    return kept.includes(undefined) ? kept.filter((entry) => entry !== undefined) : value;
  }
  // A test that fails even the default says nothing about the value, and must never cost a world its data.
  if (value === undefined || accepts(field, value) || !accepts(field, undefined)) return value;
  report({ path, held: value });
  return undefined;
}

/**
 * For `_initializeSource`, which updates never pass through: a bad update is still refused.
 * So is a bad new document, which has no id yet.
 */
export function dropBadFields(document: object, name: "Actor" | "Item", data: unknown): void {
  if (!isObject(data) || !data._id || typeof data.type !== "string") return;
  const models: Partial<Record<string, { schema: Field }>> = CONFIG[name].dataModels;
  const schema = models[data.type]?.schema;
  const bad: BadField[] = [];
  if (schema) withoutBad(schema, data.system, [], (field) => bad.push(field));
  if (bad.length > 0) found.set(document, bad);
}

/** The fields that this document's stored data could not fill. Each is given once. */
export function takeBadFields(document: object): BadField[] {
  const bad = found.get(document) ?? [];
  found.delete(document);
  return bad;
}
