const REMOVED = "[removed]";
const SECRET_NAME =
  /(api[_-]?key|secret(_access)?(_?key)?|passw(or)?d|authorization|cookie|(^|[_-]|access|auth|refresh)token)$/i;
const SHORTEST_SECRET = 8;

const SHAPES = [
  /\b(?:sk-|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|hf_|AIza)[\w-]{16,}/g,
  /\bAKIA[0-9A-Z]{16}\b/g,
  /(?<=\bBearer )[\w.~+/=-]{8,}/g,
  /(?<=:\/\/[^\s/:@]{1,100}:)[^\s/@]{1,200}(?=@)/g,
  /(?<=(?:api[_-]?key|secret|password|_token|_key)["']? ?[=:] ?["']?)[\w.~+/=-]{8,}/gi,
  /-----BEGIN [A-Z ]*PRIVATE KEY-----[\w\s+/=]*/g,
];

/** Gives a function that removes keys from text: the known ones, those in the environment, and what looks like one. */
export function keyRemover(known: readonly string[] = []): (text: string) => string {
  const fromEnvironment = Object.entries(process.env).flatMap(([name, value = ""]) =>
    (SECRET_NAME.test(name) || /_KEY$/i.test(name)) && value.length >= SHORTEST_SECRET ? value : [],
  );
  const secrets = [...known, ...fromEnvironment].filter(Boolean).sort((a, b) => b.length - a.length);
  return (text) => [...secrets, ...SHAPES].reduce<string>((rest, secret) => rest.replaceAll(secret, REMOVED), text);
}

/** JSON with every string passed through `clean`, and without the values of fields that are named like keys. */
export const cleanJson = (value: unknown, clean: (text: string) => string): string =>
  JSON.stringify(value, (name, field: unknown) => {
    if (typeof field !== "string") return field;
    return SECRET_NAME.test(name) ? REMOVED : clean(field);
  });
