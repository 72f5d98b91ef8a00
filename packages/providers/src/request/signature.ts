import type { ToolDefinition } from "@keelson/core";
import { type JsonObject, objectIn, objectsIn } from "../json.js";

/** Deeper than this, a schema that refers to itself is only `any`. */
const MOST_LEVELS = 8;

function membersOf({ properties, required }: JsonObject, level: number): string {
  return Object.entries(objectIn(properties))
    .map(([name, schema]) => {
      const { description } = objectIn(schema);
      const mark = Array.isArray(required) && required.includes(name) ? "" : "?";
      return `${name}${mark}: ${typeOf(objectIn(schema), level + 1)}${description ? ` /* ${description} */` : ""}`;
    })
    .join(", ");
}

function typeOf(schema: JsonObject, level: number): string {
  const choices = objectsIn(schema.anyOf ?? schema.oneOf);
  if (level > MOST_LEVELS) return "any";
  if ("const" in schema) return JSON.stringify(schema.const);
  if (Array.isArray(schema.enum)) return schema.enum.map((value) => JSON.stringify(value)).join("|");
  if (choices.length > 0) return choices.map((choice) => typeOf(choice, level + 1)).join("|");
  if (schema.properties) return `{${membersOf(schema, level)}}`;
  if (schema.type !== "array") return [schema.type ?? "any"].flat().join("|");
  const item = typeOf(objectIn(schema.items), level + 1);
  return item.includes("|") ? `(${item})[]` : `${item}[]`;
}

/** A tool in a third of the tokens that its JSON Schema takes. A grammar makes up for what this leaves out. */
export const signatureOf = ({ name, description, inputSchema }: ToolDefinition): string =>
  `${name}(${membersOf(inputSchema, 0)}): ${description}`;
