const NAMES = new Set(["node_modules", "__pycache__"]);
/** By the first, Cargo, pytest and others mark their caches. The second marks a Python environment. */
const MARKS = new Set(["CACHEDIR.TAG", "pyvenv.cfg"]);

/** Does a folder hold installed packages or a cache, which a program can fill again? `names` are those of its entries. */
export const isCacheFolder = (name: string, names: readonly string[] = []): boolean =>
  NAMES.has(name) || names.some((each) => MARKS.has(each));
