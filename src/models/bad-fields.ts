// Foundry hides a stored document that fails validation. Here only its bad fields give way, to their defaults.
const { ArrayField, SchemaField } = foundry.data.fields;
type Field = foundry.data.fields.DataField.Unknown;

export interface BadField {
  /** From `system` down. */
  path: string[];
  held: unknown;
}

const found = new WeakMap<object, BadField[]>();
/** Tokens whose actor has been built once with nothing wrong. */
const sound = new WeakSet<object>();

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

interface Search {
  /** Where the search has got to. */
  path: string[];
  bad: BadField[];
  skipped: string | undefined;
}

/** Takes out what the field would refuse, and notes each such value. */
function withoutBad(field: Field, value: unknown, search: Search): unknown {
  if (isGroup(field) && isObject(value)) {
    for (const key in value) {
      const child = field.fields[key];
      if (!child || key === search.skipped) continue;
      const kept = within(key, child, value[key], search);
      if (kept === undefined) Reflect.deleteProperty(value, key);
      else if (kept !== value[key]) value[key] = kept;
    }
    return value;
  }
  if (isList(field) && Array.isArray(value)) {
    const kept = value.map((entry, index) => within(String(index), field.element, entry, search));
    return kept.includes(undefined) ? kept.filter((entry) => entry !== undefined) : value;
  }
  // A test that fails even the default says nothing about the value, and must never cost a world its data.
  if (value === undefined || accepts(field, value) || !accepts(field, undefined)) return value;
  search.bad.push({ path: [...search.path], held: value });
  return undefined;
}

function within(key: string, field: Field, value: unknown, search: Search): unknown {
  search.path.push(key);
  const kept = withoutBad(field, value, search);
  search.path.pop();
  return kept;
}

/**
 * For `_initializeSource`, which updates never pass through: a bad update is still refused.
 * So is a bad new document, which has no id yet.
 */
export function dropBadFields(
  document: { parent: object | null },
  name: "Actor" | "Item",
  data: unknown,
): void {
  if (!isObject(data) || !data._id || typeof data.type !== "string") return;
  const models: Partial<Record<string, { schema: Field }>> = CONFIG[name].dataModels;
  const schema = models[data.type]?.schema;
  if (!schema) return;
  // A token's actor is rebuilt at each change. Its receipts are most of its data, and only updates add to them.
  const token = name === "Actor" ? document.parent : null;
  const search: Search = { path: [], bad: [], skipped: token && sound.has(token) ? "receipts" : undefined };
  withoutBad(schema, data.system, search);
  if (search.bad.length > 0) found.set(document, search.bad);
  else if (token) sound.add(token);
}

/** The fields that this document's stored data could not fill. Each is given once. */
export function takeBadFields(document: object): BadField[] {
  const bad = found.get(document) ?? [];
  found.delete(document);
  return bad;
}
