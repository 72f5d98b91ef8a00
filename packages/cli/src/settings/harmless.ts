import { z } from "zod";

const marked = new WeakSet<z.core.$ZodType>();

/** Marks a setting that a project may set before it is trusted: it cannot widen, redirect or start anything. */
export function harmless<Schema extends z.ZodType>(schema: Schema): Schema {
  marked.add(schema);
  return schema;
}

/** Splits values that fit `schema` into the harmless ones and the names of the rest. */
export function keepHarmless(schema: z.ZodObject, values: object): { kept: object; dropped: string[] } {
  const kept: Record<string, unknown> = {};
  const dropped: string[] = [];
  for (const [key, value] of Object.entries(values)) {
    const field: z.ZodType = schema.shape[key];
    const inner = field instanceof z.ZodOptional ? field.unwrap() : field;
    if (marked.has(field) || marked.has(inner)) kept[key] = value;
    else if (inner instanceof z.ZodObject) {
      const nested = keepHarmless(inner, value);
      kept[key] = nested.kept;
      dropped.push(...nested.dropped.map((name) => `${key}.${name}`));
    } else dropped.push(key);
  }
  return { kept, dropped };
}
