import { usageError } from "../exit.js";

export async function run(): Promise<number> {
  throw usageError("keelson doctor is not available yet.");
}
