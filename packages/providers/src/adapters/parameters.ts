import type { JsonObject } from "../json.js";
import type { Profile } from "../profiles/profile.js";

/** The parameters that are set, less those that the profile drops, under the names that it gives, plus its own. */
export function withParameters(fields: JsonObject, { parameters = {}, body }: Profile): JsonObject {
  const sent: JsonObject = {};
  for (const [name, value] of Object.entries(fields)) {
    const rule = parameters[name];
    if (value !== undefined && rule !== false) sent[typeof rule === "string" ? rule : name] = value;
  }
  return { ...sent, ...body };
}
