import { usageError } from "../exit.js";

export async function run(): Promise<number> {
  throw usageError("keelson mcp is not available yet.");
}
