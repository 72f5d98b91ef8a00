import { usageError } from "../exit.js";

export async function run(): Promise<number> {
  throw usageError("keelson acp is not available yet.");
}
