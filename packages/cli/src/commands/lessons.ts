import { usageError } from "../exit.js";

export async function run(): Promise<number> {
  throw usageError("keelson lessons is not available yet.");
}
