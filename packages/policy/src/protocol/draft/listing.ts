import type { LineChange } from "./line-changes.js";
import { namesOf } from "./surroundings.js";

/** The lines that go and come, under the file's name and those of their places. It needs no words of any language. */
export function listingOf(path: string, lines: readonly string[], changes: readonly LineChange[]): string {
  const named = new Set<string>();
  const marked = changes.flatMap(({ at, removes, added }) => {
    const places = namesOf(removes ? lines : lines.toSpliced(at, 0, ...added), at).slice(0, -1);
    const fresh = places.filter((name) => !named.has(name));
    for (const name of removes ? namesOf(lines, at) : places) named.add(name);
    return [
      ...fresh.map((name) => `  ${name}`),
      ...(removes ? [`- ${lines[at]}`] : []),
      ...added.map((line) => `+ ${line}`),
    ];
  });
  return [path, "```diff", ...marked, "```"].join("\n");
}
