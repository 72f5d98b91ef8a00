const indentOf = (line: string): string => /^[ \t]*/.exec(line)?.[0] ?? "";

/**
 * Rewrites the indentation of `lines` from the model's spelling to the file's. `quoted` are the lines as the model
 * gave them, and `actual` the same lines as the file has them.
 */
export function reindent(lines: string[], quoted: string[], actual: string[]): string[] {
  const known = new Map<string, string>();
  for (const [index, line] of quoted.entries()) {
    if (line.trim() && !known.has(indentOf(line))) known.set(indentOf(line), indentOf(actual[index] ?? ""));
  }
  const levels = [...known].sort(([a], [b]) => a.length - b.length);
  const [shallow, deep] = [levels[0], levels.at(-1)];
  if (!shallow || !deep) return lines;

  const unit = deep[1][0] ?? deep[0][0] ?? " ";
  const changesUnit = deep[0] !== "" && deep[0][0] !== unit;
  // How many of the file's characters one of the model's is worth: a quarter, where four spaces stand for a tab.
  const slope = (deep[1].length - shallow[1].length) / (deep[0].length - shallow[0].length);
  const scale = slope > 0 ? slope : changesUnit ? deep[1].length / deep[0].length : 1;

  return lines.map((line) => {
    if (!line.trim()) return line;
    const indent = indentOf(line);
    const [from, to] = levels.findLast(([level]) => level.length <= indent.length) ?? shallow;
    const extra = indent.slice(from.length);
    const steps = (indent.length - from.length) * scale;
    if (steps < 0) return to.slice(0, Math.max(0, Math.round(to.length + steps))) + line.slice(indent.length);
    // Where the quoted lines had no indentation at all, nothing says how wide a step is, so tabs take the usual four.
    const isUnscaled = scale === 1 && unit === "\t" && extra.startsWith(" ");
    const added = isUnscaled ? extra.replace(/ {1,4}/g, "\t") : unit.repeat(Math.ceil(steps));
    return to + added + line.slice(indent.length);
  });
}
