// zod drops the keys that an object does not name. In a call that would run something other than what was asked.
import { z } from "zod";

type Definition = Record<string, unknown>;
type Issue = z.core.$ZodIssue;

/** Where each kind of schema holds others. The sides of an intersection each know only their own keys. */
const CHILDREN = ["element", "innerType", "options", "items", "rest", "valueType", "in"];

/** A copy of the schema in which every object, at any depth, refuses unknown keys. A loose object stays loose. */
export function strict(schema: z.ZodType, copies = new Map<z.ZodType, z.ZodType>()): z.ZodType {
  const copy = copies.get(schema) ?? schema.clone(strictDefinition(schema, copies) as never);
  copies.set(schema, copy);
  return copy;
}

function strictDefinition(schema: z.ZodType, copies: Map<z.ZodType, z.ZodType>): Definition {
  const inner = (child: unknown): unknown =>
    Array.isArray(child) ? child.map(inner) : child && strict(child as z.ZodType, copies);
  const original = schema.def as unknown as Definition;
  // A default is a getter, which makes a fresh value each time.
  const changed = (changes: Definition): Definition =>
    Object.defineProperties(
      {},
      { ...Object.getOwnPropertyDescriptors(original), ...Object.getOwnPropertyDescriptors(changes) },
    );

  if (original.type === "catch") return original;
  if (original.type === "lazy")
    return { type: "lazy", checks: original.checks, getter: () => inner((original.getter as () => unknown)()) };
  if (original.type === "object") {
    const fields = original.shape as Definition;
    const names = Object.keys(fields);
    // Getters, since a schema may hold itself.
    const shape = {};
    for (const name of names) Object.defineProperty(shape, name, { enumerable: true, get: () => inner(fields[name]) });
    const error = (issue: Issue): unknown =>
      issue.code === "unrecognized_keys" ? unknownKeys(issue.keys, names) : (original.error as typeof error)?.(issue);
    return changed({ shape, catchall: inner(original.catchall) ?? z.never(), error });
  }
  // What `preprocess` has renamed is checked after it.
  const isPreprocessed = original.type === "pipe" && (original.in as z.ZodType).def.type === "transform";
  const held = isPreprocessed ? ["out"] : CHILDREN.filter((key) => original[key]);
  return changed(Object.fromEntries(held.map((key) => [key, inner(original[key])])));
}

function unknownKeys(keys: readonly string[], known: readonly string[]): string {
  const named = `${keys.map((key) => `"${key}"`).join(", ")} ${keys.length > 1 ? "are not arguments" : "is not an argument"} here.`;
  return known.length > 0 ? `${named} The known ones are: ${known.join(", ")}.` : `${named} There are none.`;
}

/** zod says only "Invalid input" of a union. Where a form has an unknown key and fits best, this tells of that form. */
export function explainUnions(issues: readonly Issue[]): Issue[] {
  const unknownIn = (form: readonly Issue[]): number =>
    form.reduce((sum, issue) => sum + (issue.code === "unrecognized_keys" ? issue.keys.length : 0), 0);
  const distance = (form: readonly Issue[]): number =>
    unknownIn(form) + 2 * form.filter(({ code }) => code !== "unrecognized_keys").length;
  return issues.flatMap((issue) => {
    if (issue.code !== "invalid_union") return issue;
    const isOtherType = (form: Issue[]): boolean =>
      form.some(({ code, path }) => code === "invalid_type" && !path.length);
    const forms = issue.errors.map(explainUnions).filter((form) => !isOtherType(form));
    const [nearest = []] = forms.sort((a, b) => distance(a) - distance(b));
    return unknownIn(nearest) > 0 ? nearest.map((each) => ({ ...each, path: [...issue.path, ...each.path] })) : issue;
  });
}
