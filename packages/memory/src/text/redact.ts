import { isSecretName, replaceSecrets, secretsInEnvironment } from "@keelson/node";

const REMOVED = "[removed]";
/** Nothing is built on a record, so here it is better to remove too much than too little. */
const ASSIGNED = /(?<=\bBearer )[\w.~+/=-]{8,}|(?<=\b([\w-]{1,60})["']? ?[=:] ?["']?)(?<!\w)[\w.~+/=-]{8,}/g;

/** Gives a function that removes keys from text: the known ones, those in the environment, and what looks like one. */
export function keyRemover(known: readonly string[] = []): (text: string) => string {
  const secrets = [...known.filter(Boolean).map((value) => ({ value, label: "" })), ...secretsInEnvironment()];
  return (text) =>
    replaceSecrets(text, secrets, () => REMOVED).replace(ASSIGNED, (value, name?: string) =>
      name === undefined || isSecretName(name) ? REMOVED : value,
    );
}

/** JSON with every string passed through `clean`, and without the values of fields that are named like keys. */
export const cleanJson = (value: unknown, clean: (text: string) => string): string =>
  JSON.stringify(value, (name, field: unknown) => {
    if (typeof field !== "string") return field;
    // A bare `key` names a note in the log.
    return name !== "key" && name !== "pin" && isSecretName(name) ? REMOVED : clean(field);
  });
