// node-llama-cpp has a grammar for calls too, but it makes every property required and knows no `anyOf`. A model held
// to that would have to invent an offset and a limit for each read.
import type { ToolDefinition } from "@keelson/core";
import { isObject, objectIn } from "../json.js";

type Schema = Record<string, unknown>;

/** White space is bounded, or a small model could write it for ever. */
const JSON_RULES = String.raw`
space ::= (" " | "\n" [ \t]{0,16})?
string ::= "\"" ([^"\\\x00-\x1F] | "\\" (["\\/bfnrt] | "u" [0-9a-fA-F]{4}))* "\""
integer ::= "-"? ("0" | [1-9] [0-9]{0,15})
number ::= integer ("." [0-9]{1,16})? ([eE] [-+]? [0-9]{1,2})?
boolean ::= "true" | "false"
null ::= "null"
value ::= string | number | boolean | null | array | object
array ::= "[" space (value ("," space value)* space)? "]"
object ::= "{" space (string ":" space value ("," space string ":" space value)* space)? "}"`;

const SCALARS = ["string", "integer", "number", "boolean", "null"];

/** The GBNF for exactly this value, written as JSON. */
const literal = (value: unknown): string => JSON.stringify(JSON.stringify(value));

const oneOf = (choices: string[]): string => `(${choices.join(" | ")})`;

/** A GBNF grammar for one call: the name of one of these tools, and arguments of that tool's shape. */
export function callGrammar(tools: readonly ToolDefinition[]): string {
  const rules: string[] = [];
  const calls = tools.map(({ name, inputSchema }) => {
    const input = rulesFor({ type: "object", ...inputSchema }, rules);
    return `${literal(name)} "," space ${literal("arguments")} ":" space ${input}`;
  });
  const root = `root ::= "{" space ${literal("name")} ":" space ${oneOf(calls)} space "}"`;
  return `${[root, ...rules].join("\n")}${JSON_RULES}\n`;
}

/** A GBNF grammar for one JSON value of this shape. */
export function valueGrammar(schema: Schema): string {
  const rules: string[] = [];
  const root = `root ::= ${rulesFor(schema, rules)}`;
  return `${[root, ...rules].join("\n")}${JSON_RULES}\n`;
}

/** Adds the rules for one schema, and returns the name of the first. Bounds are left to the tool's own check. */
function rulesFor(root: Schema, rules: string[]): string {
  const names = new Map<Schema, string>();

  /** The name is taken before the body is made, so that a schema may refer to itself. */
  function ruleFor(schema: unknown): string {
    if (!isObject(schema)) return "value";
    const known = names.get(schema);
    if (known) return known;
    const index = rules.push("") - 1;
    const name = `rule-${index}`;
    names.set(schema, name);
    rules[index] = `${name} ::= ${bodyOf(schema)}`;
    return name;
  }

  function bodyOf(schema: Schema): string {
    if (typeof schema.$ref === "string") return ruleFor(follow(schema.$ref, root));
    if ("const" in schema) return literal(schema.const);
    if (isFilled(schema.enum)) return oneOf(schema.enum.map(literal));
    const choices = schema.anyOf ?? schema.oneOf;
    const types = [schema.type ?? (schema.properties ? "object" : [])].flat();
    if (isFilled(types)) return oneOf(types.map((type) => ofType(String(type), schema)));
    return isFilled(choices) ? oneOf(choices.map(ruleFor)) : "value";
  }

  function ofType(type: string, schema: Schema): string {
    if (type === "object") return objectOf(schema);
    if (type !== "array") return SCALARS.includes(type) ? type : "value";
    const item = schema.prefixItems ? "value" : ruleFor(schema.items);
    return `"[" space (${item} ("," space ${item})* space)${Number(schema.minItems) > 0 ? "" : "?"} "]"`;
  }

  /** The required members come first and in order. The others follow in any order, since models vary it. */
  function objectOf({ properties, required, additionalProperties }: Schema): string {
    const fields = objectIn(properties);
    const member = (name: string): string => `${literal(name)} ":" space ${ruleFor(fields[name])}`;
    const needed = isFilled(required) ? required.map(String) : [];
    const others = Object.keys(fields)
      .filter((name) => !needed.includes(name))
      .map(member);
    const isOpen = additionalProperties ?? properties === undefined;
    const repeats = isOpen ? "*" : `{0,${others.length}}`;
    if (isOpen) others.push(`string ":" space ${ruleFor(additionalProperties)}`);

    const more = others.length > 0 ? `("," space ${oneOf(others)})${repeats}` : "";
    if (needed.length > 0) return `"{" space ${needed.map(member).join(' "," space ')} ${more} space "}"`;
    return others.length > 0 ? `"{" space (${oneOf(others)} ${more} space)? "}"` : '"{" space "}"';
  }

  return ruleFor(root);
}

const isFilled = (value: unknown): value is unknown[] => Array.isArray(value) && value.length > 0;

function follow(reference: string, root: Schema): unknown {
  const [start, ...steps] = reference.split("/");
  if (start !== "#") return undefined;
  return steps.reduce<unknown>(
    (found, step) => objectIn(found)[step.replaceAll("~1", "/").replaceAll("~0", "~")],
    root,
  );
}
