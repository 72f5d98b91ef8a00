import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import { usageError } from "../exit.js";
import { type Settings, settingsSchema } from "./schema.js";

/** Checks settings. A mistake names its source and its key. */
export function parseSettings(values: unknown, source: string): Settings {
  const { data, error } = settingsSchema.safeParse(values);
  if (data) return data;
  const lines = error.issues.map(({ path, message }) => [source, path.join("."), message].filter(Boolean).join(": "));
  throw usageError(lines.join("\n"));
}

const readText = async (file: string): Promise<string> =>
  existsSync(file) ? new TextDecoder().decode(await readFile(file)) : "";

/** The settings in a file, which may hold comments and trailing commas. A missing or blank file holds none. */
export async function readSettings(file: string): Promise<Settings> {
  const text = await readText(file);
  if (!text.trim()) return {};
  const { parse, printParseErrorCode } = await import("jsonc-parser");
  const errors: Parameters<typeof parse>[1] = [];
  const values: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [mistake] = errors;
  if (!mistake) return parseSettings(values ?? {}, file);
  const line = text.slice(0, mistake.offset).split("\n").length;
  throw usageError(`${file}:${line}: this is not JSON (${printParseErrorCode(mistake.error)}).`);
}

/** Sets one key in a file, and leaves the rest as the user typed it. `undefined` removes the key. */
export async function writeSetting(file: string, key: string[], value: unknown): Promise<void> {
  const [{ applyEdits, modify, parse }, { default: writeAtomically }] = await Promise.all([
    import("jsonc-parser"),
    import("write-file-atomic"),
  ]);
  await readSettings(file);
  const before = (await readText(file)).trim() || '{\n  "version": 1\n}';
  const after = applyEdits(
    before,
    modify(before, key, value, { formattingOptions: { insertSpaces: true, tabSize: 2 } }),
  );
  parseSettings(parse(after), file);
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  await writeAtomically(file, `${after}\n`);
}
