import { isObject, type JsonObject, objectIn, objectsIn } from "../json.js";
import { parseLoose } from "./loose-json.js";

const DEEPEST = 32;
const MEANS_NOTHING = /^(null|None|)$/;

/** The schema and its alternatives, with local references followed. */
function branchesOf(schema: unknown, root: JsonObject, depth = 0): JsonObject[] {
  if (!isObject(schema) || depth > 4) return [];
  const path = typeof schema.$ref === "string" ? schema.$ref.split("/").slice(1) : undefined;
  const target = path?.reduce<unknown>((node, key) => objectIn(node)[key], root);
  const others = [target, ...objectsIn(schema.anyOf), ...objectsIn(schema.oneOf), ...objectsIn(schema.allOf)];
  return [schema, ...others.flatMap((other) => branchesOf(other, root, depth + 1))];
}

function typeOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

function typesOf(branches: JsonObject[]): unknown[] {
  return branches.flatMap(({ type, enum: choices, const: only }) => {
    if (type) return type;
    return [choices ?? only ?? []].flat().map(typeOf);
  });
}

const fits = (value: unknown, types: unknown[]): boolean =>
  types.length === 0 || types.includes(typeOf(value)) || (types.includes("integer") && Number.isInteger(value));

/** The value in a type that the schema allows, where that loses nothing. */
function converted(value: unknown, types: unknown[]): unknown {
  if (fits(value, types)) return value;
  if (typeof value === "string") {
    const parsed = parseLoose(/^\s*(true|false)\s*$/i.test(value) ? value.toLowerCase() : value);
    const isExact = !Number.isInteger(parsed) || Number.isSafeInteger(parsed);
    if (parsed !== undefined && isExact && fits(parsed, types)) return parsed;
    // With a comma or a bracket it may be several items, and splitting it would be a guess.
    return types.includes("array") && /^[^,[{\n]+$/.test(value) && !MEANS_NOTHING.test(value) ? [value] : value;
  }
  if (types.includes("boolean") && (value === 0 || value === 1)) return value === 1;
  // The content of a JSON file is often written as the object itself.
  if (types.length === 1 && types[0] === "string" && isObject(value)) return JSON.stringify(value);
  const isScalar =
    typeof value === "boolean" || (typeof value === "number" && Math.abs(value) <= Number.MAX_SAFE_INTEGER);
  return isScalar && types.includes("string") ? String(value) : value;
}

/** A server's parser may leave Gemma's quotation tokens inside a string. */
const unquoted = (value: unknown): unknown =>
  typeof value === "string" && value.startsWith('<|"|>') ? (parseLoose(value) ?? value) : value;

function coerceValue(given: unknown, schemas: unknown[], root: JsonObject, depth: number): unknown {
  const branches = schemas.flatMap((schema) => branchesOf(schema, root));
  if (branches.length === 0 || depth > DEEPEST) return given;
  const value = converted(unquoted(given), typesOf(branches));
  if (Array.isArray(value)) {
    const itemSchemas = branches.map(({ items }) => items);
    const items = value.map((item) => coerceValue(item, itemSchemas, root, depth + 1));
    return items.every((item, index) => item === value[index]) ? value : items;
  }
  if (!isObject(value)) return value;

  const declares = (key: string): boolean => branches.some(({ properties }) => key in objectIn(properties));
  const members = Object.entries(value).flatMap(([written, member]): [string, unknown][] => {
    // A parser of tagged arguments may leave the white space round a key.
    const key = !declares(written) && declares(written.trim()) && !(written.trim() in value) ? written.trim() : written;
    const own = branches.map(
      ({ properties, additionalProperties }) => objectIn(properties)[key] ?? additionalProperties,
    );
    const isRequired = branches.some(({ required }) => Array.isArray(required) && required.includes(key));
    // Models write null or "" for an optional argument that they mean to leave out.
    const isBlank = member === null || (typeof member === "string" && MEANS_NOTHING.test(member));
    if (isBlank && !isRequired && !fits(member, typesOf(own.flatMap((schema) => branchesOf(schema, root))))) return [];
    return [[key, coerceValue(member, own, root, depth + 1)]];
  });
  const isSame =
    members.length === Object.keys(value).length && members.every(([key, member]) => member === value[key]);
  return isSame ? value : Object.fromEntries(members);
}

/** Gives each argument the type that its schema names. It returns the same object if nothing had to change. */
export const coerceInput = (input: JsonObject, schema: JsonObject): JsonObject =>
  objectIn(coerceValue(input, [schema], schema, 0));

/** The value of an argument that was written as bare text. The schema decides whether 1987 is a number. */
export function valueFromText(text: string, key: string, schema: JsonObject): unknown {
  const types = typesOf(branchesOf(objectIn(schema.properties)[key], schema));
  if (types.length > 0) return types.includes("null") && /^(null|None)$/.test(text) ? null : converted(text, types);
  return /^\s*([[{]|true\s*$|false\s*$|-?(0|[1-9]\d{0,14})(\.\d+)?\s*$)/.test(text) ? (parseLoose(text) ?? text) : text;
}
