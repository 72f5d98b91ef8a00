import { defined, isObject, type JsonObject, objectIn, objectsIn } from "../../json.js";

const KEPT = [
  "description",
  "nullable",
  "minimum",
  "maximum",
  "minItems",
  "maxItems",
  "minLength",
  "maxLength",
  "pattern",
];
/** References are written out, since Gemini has none. One that leads back into itself ends as a plain object. */
const MOST_REFERENCES = 4;

/** A JSON Schema in the subset that Gemini's `parameters` accepts. The tool still checks its input against the whole. */
export function geminiSchema(given: unknown, root: JsonObject, followed: readonly string[] = []): JsonObject {
  const { $ref, allOf, ...schema } = objectIn(given);
  if (typeof $ref === "string") {
    if (followed.includes($ref) || followed.length >= MOST_REFERENCES) return { type: "object" };
    const target = $ref
      .split("/")
      .slice(1)
      .reduce<unknown>((node, key) => objectIn(node)[key], root);
    return geminiSchema({ ...objectIn(target), ...schema }, root, [...followed, $ref]);
  }
  const reduce = (inner: unknown): JsonObject => geminiSchema(inner, root, followed);
  if (Array.isArray(allOf))
    return intersect([...allOf.map(reduce), schema.properties ? reduce(schema) : keptOf(schema)]);

  const types = [schema.type ?? []].flat();
  const stated = objectsIn(schema.anyOf ?? schema.oneOf);
  const branches = types.length > 1 ? types.map((type) => ({ ...schema, type })) : types.length === 0 ? stated : [];
  if (branches.length > 0) {
    const options = branches.filter(({ type }) => type !== "null").map(reduce);
    const nullable = options.length < branches.length ? { nullable: true } : {};
    return {
      ...(options.length > 1 ? { anyOf: options } : (options[0] ?? { type: "string" })),
      ...defined({ description: schema.description }),
      ...nullable,
    };
  }
  return { ...keptOf(schema), ...shapeOf(schema, types[0], reduce) };
}

const keptOf = (schema: JsonObject): JsonObject => defined(Object.fromEntries(KEPT.map((key) => [key, schema[key]])));

function shapeOf(schema: JsonObject, type: unknown, reduce: (inner: unknown) => JsonObject): JsonObject {
  const choices = "const" in schema ? [schema.const] : schema.enum;
  if (Array.isArray(choices)) {
    if (choices.every((choice) => typeof choice === "string")) return { type: "string", enum: choices };
    // Only strings can be listed, so other choices are told in words.
    const description = `${schema.description ?? ""} One of: ${JSON.stringify(choices)}`.trim();
    return { type: type ?? (choices.every((choice) => typeof choice === "number") ? "number" : "string"), description };
  }
  if (type === "array")
    return {
      type,
      items: reduce(isObject(schema.items) ? schema.items : objectsIn(schema.prefixItems ?? schema.items)[0]),
    };
  if (!isObject(schema.properties))
    return type === "null" ? { type: "string", nullable: true } : { type: type ?? "string" };

  const properties = Object.fromEntries(
    Object.entries(schema.properties).map(([name, inner]) => [name, reduce(inner)]),
  );
  const required = [schema.required ?? []].flat().filter((name) => Object.hasOwn(properties, String(name)));
  return {
    type: "object",
    ...(Object.keys(properties).length > 0 && { properties }),
    ...(required.length > 0 && { required }),
  };
}

function intersect(schemas: JsonObject[]): JsonObject {
  const merged: JsonObject = Object.assign({}, ...schemas);
  if (!merged.properties) return merged;
  const properties = Object.assign({}, ...schemas.map((schema) => schema.properties));
  return { ...merged, properties, required: [...new Set(schemas.flatMap(({ required = [] }) => required))] };
}
