import { z } from "zod";
import { settingsSchema } from "./schema.js";

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** What editors check a settings file against. The package ships it as `settings.schema.json`. */
export function jsonSchema(): JsonSchema {
  const { $schema, ...rest } = z.toJSONSchema(settingsSchema, { target: "draft-7", io: "input" });
  // The last two tell VS Code that a file may hold what Keelson accepts.
  return { $schema, title: "Keelson settings", allowComments: true, allowTrailingCommas: true, ...rest };
}

/** Every key, groups included. `NAME` stands for a name of the user's choice. */
export function knownKeys(schema = jsonSchema(), parent: string[] = []): { key: string[]; meaning?: string }[] {
  const own = [...Object.entries(schema.properties ?? {}), ["NAME", schema.additionalProperties] as const].flatMap(
    ([name, field]) => {
      if (typeof field !== "object") return [];
      const key = [...parent, name];
      const entry = name === "NAME" ? [] : [{ key, meaning: field.description }];
      return [...entry, ...knownKeys(field, key)];
    },
  );
  return [...own, ...(schema.anyOf ?? schema.oneOf ?? []).flatMap((choice) => knownKeys(choice, parent))];
}
