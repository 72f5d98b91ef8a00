import { z } from "zod";
import { isGroup } from "./key.js";
import { settingsSchema } from "./schema.js";

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** What editors check a settings file against. The package ships it as `settings.schema.json`. */
export function jsonSchema(): JsonSchema {
  const { $schema, ...rest } = z.toJSONSchema(settingsSchema, { target: "draft-7", io: "input" });
  // The last two tell VS Code that a file may hold what Keelson accepts.
  return { $schema, title: "Keelson settings", allowComments: true, allowTrailingCommas: true, ...rest };
}

interface KnownKey {
  key: string[];
  meaning?: string;
  /** It belongs to an item of a list, and so cannot be set alone. */
  isInList?: boolean;
}

/** Every key, groups included. `NAME` stands for a name of the user's choice, or a place in a list. */
export function knownKeys(schema = jsonSchema(), parent: string[] = []): KnownKey[] {
  const within = (field: unknown, key: string[]): KnownKey[] => (isGroup(field) ? knownKeys(field, key) : []);
  const named = Object.entries(schema.properties ?? {}).flatMap(([name, field]) => [
    { key: [...parent, name], meaning: typeof field === "object" ? field.description : undefined },
    ...within(field, [...parent, name]),
  ]);
  return [
    ...named,
    ...within(schema.additionalProperties, [...parent, "NAME"]),
    ...within(schema.items, [...parent, "NAME"]).map((known) => ({ ...known, isInList: true })),
    ...(schema.anyOf ?? schema.oneOf ?? []).flatMap((choice) => within(choice, parent)),
  ];
}
