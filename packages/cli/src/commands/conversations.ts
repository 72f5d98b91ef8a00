import { usageError } from "../exit.js";

export async function run(): Promise<number> {
  throw usageError("keelson conversations is not available yet.");
}
