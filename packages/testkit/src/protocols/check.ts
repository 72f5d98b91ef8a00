import { z } from "zod";

/** A protocol's `refusal`: the body must fit the schema, and then pass each rule. */
export function checking<Body>(
  schema: z.ZodType<Body>,
  rules: readonly ((body: Body) => string | false | undefined)[] = [],
): (body: unknown) => string | undefined {
  return (body) => {
    const { data, error } = schema.safeParse(body);
    return error ? z.prettifyError(error) : rules.map((rule) => rule(data)).find(Boolean) || undefined;
  };
}

export const anyObject = z.record(z.string(), z.unknown());

/** What the servers here sign reasoning with. They refuse any other signature. */
export const SIGNATURE = "c2lnbmVk";
