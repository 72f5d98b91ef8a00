import { textOf } from "@keelson/core";
import { foundNothing } from "./call.js";
import type { Turn } from "./turn.js";

/** The files of the listings that were made for the request. */
export function listedFiles({ planned }: Turn): string[] {
  const lines = planned
    .filter((call) => call.name === "glob" && !call.failed && !foundNothing(call))
    .flatMap(({ result }) => textOf(result).split("\n"));
  return [...new Set(lines.filter((line) => !line.startsWith("[")))];
}
