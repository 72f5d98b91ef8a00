import type { ModelRequest, ToolDefinition } from "@keelson/core";
import type { JsonObject } from "../json.js";
import type { Profile } from "../profiles/profile.js";

/** Servers refuse a tool whose schema does not say that it is an object with properties. */
export const objectSchema = (schema: JsonObject): JsonObject => ({ type: "object", properties: {}, ...schema });

/** The tools that the reply must call one of. There are none where it is free to answer in text. */
export function requiredTools({ tools, allowedTools = tools, toolChoice }: ModelRequest): readonly ToolDefinition[] {
  if (typeof toolChoice === "object") return allowedTools.filter(({ name }) => name === toolChoice.name);
  return toolChoice === "required" ? allowedTools : [];
}

/** A schema that only a required call fits. The call comes back as text, where reply repair finds it. */
export function callSchema(request: ModelRequest, { forcedChoice }: Profile): JsonObject | undefined {
  const calls = (forcedChoice === "schema" ? requiredTools(request) : []).map(({ name, inputSchema }) => ({
    type: "object",
    properties: {
      name: { const: name },
      // A reference starts from the root, which is no longer the tool's.
      arguments: JSON.stringify(inputSchema).includes('"$ref"') ? { type: "object" } : objectSchema(inputSchema),
    },
    required: ["name", "arguments"],
    additionalProperties: false,
  }));
  return calls[0] && { anyOf: calls };
}
