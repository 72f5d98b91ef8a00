/** Hands out call ids that are unique in one history. The same history always gets the same ids. */
export function createIdClaims(): (wanted: string) => string {
  // For each id in use, the last suffix tried, so that a server that always says "call_0" costs no search.
  const suffixes = new Map<string, number>();
  return (wanted) => {
    const base = wanted || "call";
    let suffix = suffixes.get(base) ?? 1;
    let id = base;
    while (suffixes.has(id)) id = `${base}_${++suffix}`;
    suffixes.set(id, 1).set(base, suffix);
    return id;
  };
}
