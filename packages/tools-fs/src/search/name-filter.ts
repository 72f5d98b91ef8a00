/** A glob, ready to use. It ignores case, and one without a slash matches names at any depth. */
export interface NameFilter {
  /** Has ripgrep skip most files that cannot match. */
  args: string[];
  /** Takes a relative path with forward slashes. */
  matches(path: string): boolean;
}

const NON_ASCII = /\P{ASCII}/u;

export async function nameFilter(glob?: string): Promise<NameFilter> {
  if (!glob) return { args: [], matches: () => true };
  const { default: picomatch } = await import("picomatch");
  const isNegated = /^!(?!\()/.test(glob);
  const pattern = glob
    .slice(isNegated ? 1 : 0)
    .normalize()
    .replace(/\\(?![[\](){}])/g, "/")
    .replace(/^\.\//, "")
    .replace(/\/$/, "/**");
  const isAnchored = pattern.includes("/") || glob.startsWith("./");
  const regex = picomatch.makeRe(isAnchored ? pattern : `**/${pattern}`, { dot: true, nocase: true, windows: false });
  const needsComposing = NON_ASCII.test(pattern) || pattern.includes("?");

  // ripgrep's own --glob would override .gitignore. A file type does not, but it sees only the name.
  const name = pattern.slice(pattern.lastIndexOf("/") + 1).replace(/\*+/g, "*");
  const isPlain = !isNegated && name !== "*" && /^[\w*.-]*(\{[\w.-]+(,[\w.-]+)+\})?[\w*.-]*$/.test(name);
  const anyCase = name.replace(/[a-z]/gi, (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`);
  return {
    args: isPlain && name && !name.includes("..") ? [`--type-add=wanted:${anyCase}`, "--type=wanted"] : [],
    matches: (path) => regex.test(needsComposing ? path.normalize() : path) !== isNegated,
  };
}
