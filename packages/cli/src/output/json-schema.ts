import { readFile } from "node:fs/promises";
import { errorMessage, type JsonSchema } from "@keelson/core";
import { decodeText } from "@keelson/node";
import { z } from "zod";
import { usageError } from "../exit.js";

/** The schema in the file that `--json-schema` names. */
export async function readJsonSchema(file: string): Promise<JsonSchema> {
  try {
    const decoded = await decodeText(await readFile(file));
    return z.record(z.string(), z.unknown()).parse(JSON.parse(decoded?.text ?? ""));
  } catch (error) {
    const cause = error instanceof z.ZodError ? "It holds no JSON object." : errorMessage(error);
    throw usageError(`--json-schema: ${file} cannot be read as a JSON Schema. ${cause}`);
  }
}
