import { usageError } from "../exit.js";

export async function run(): Promise<number> {
  throw usageError("keelson config is not available yet.");
}
