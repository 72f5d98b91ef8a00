import { z } from "zod";
import type { JsonSchema } from "../model/model.js";
import { strict } from "./strict.js";

/** By shape, since the app's zod may be another copy than ours. */
const isZod = (schema: z.ZodType | JsonSchema): schema is z.ZodType => "safeParseAsync" in schema;

/** The schema that the model sees, without the keywords that cost tokens and tell it nothing. */
export function toJsonSchema(schema: z.ZodType | JsonSchema): JsonSchema {
  if (!isZod(schema)) return schema;
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    override({ jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    },
  });
  return rest;
}

export function validatorFor(schema: z.ZodType | JsonSchema): z.ZodType {
  if (isZod(schema)) return strict(schema);
  try {
    return z.fromJSONSchema(schema);
  } catch {
    // zod cannot express `if`, `not` and a few more. Such a tool stays callable, and checks its own input.
    return z.looseObject({});
  }
}
