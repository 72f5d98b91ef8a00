import { z } from "zod";

/**
 * The same object, but a model is not shown the named fields. They are seldom needed, and a schema is paid for in every
 * request. They are still checked and used.
 */
export function withUnlisted<Schema extends z.ZodObject>(
  schema: Schema,
  ...names: (keyof Schema["shape"] & string)[]
): z.ZodType<z.output<Schema>> {
  const listed = z.object(Object.fromEntries(Object.entries(schema.shape).filter(([name]) => !names.includes(name))));
  return listed.loose().meta({ additionalProperties: undefined }).pipe(schema) as z.ZodType<z.output<Schema>>;
}
