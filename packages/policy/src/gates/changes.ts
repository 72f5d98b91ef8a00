import type { Call } from "../turn/call.js";

const MANY_FILES = 5;

const SOURCE =
  /\.([cm]?[jt]sx?|vue|svelte|py|go|rs|java|kts?|scala|c|h|cc|[ch]pp|cs|fs|vb|swift|m|rb|php|lua|dart|exs?|zig|sh|ps1|sql|proto)$/i;
const MANIFEST =
  /(^|\/)(package\.json|tsconfig[\w.-]*\.json|pyproject\.toml|setup\.(py|cfg)|requirements[\w.-]*\.txt|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|CMakeLists\.txt|Makefile|Gemfile|composer\.json|[^/]+\.csproj)$/i;
/** Languages whose tests can pass while the build fails. The others have no build, or build in order to test. */
const BUILT_APART = /\.([cm]?tsx?|vue|svelte|c|h|cc|[ch]pp)$/i;
/** The start of a public declaration, up to its body or its value. */
const DECLARATION = /^(\s*(export|public|pub) |(async )?def [a-z]|class [A-Z]|func (\([^)]*\) )?[A-Z])[^{=]*/;

/** What the successful calls did to code. */
export interface CodeChanges {
  files: string[];
  /** The calls that came after the last change. */
  later: Call[];
  /** Why the change is of high impact, if it is. */
  impact?: string;
  needsBuild: boolean;
}

export const writtenBy = ({ failed, access, details }: Call): string[] =>
  failed ? [] : access.writes.length > 0 ? access.writes : (details.created ?? []);

const codeIn = (call: Call): string[] => writtenBy(call).filter((path) => SOURCE.test(path) || MANIFEST.test(path));

/** Does the diff remove a public declaration, or alter its signature? Adding one breaks no caller. */
function altersInterface(diff = ""): boolean {
  const lines = diff.split("\n");
  const declared = (mark: string): string[] =>
    lines.flatMap((line) => (line.startsWith(mark) && DECLARATION.exec(line.slice(1))?.[0].trim()) || []);
  const kept = new Set(declared("+"));
  return declared("-").some((declaration) => !kept.has(declaration));
}

export function codeChanges(work: readonly Call[]): CodeChanges | undefined {
  const changes = work.filter((call) => codeIn(call).length > 0);
  const last = changes.at(-1);
  if (!last) return undefined;
  const files = [...new Set(changes.flatMap(codeIn))];

  function impact(): string | undefined {
    if (files.length >= MANY_FILES) return `${files.length} files`;
    if (files.some((path) => MANIFEST.test(path))) return "a manifest";
    return changes.some(({ details }) => altersInterface(details.diff)) ? "a public interface" : undefined;
  }

  const later = work.filter(({ id }) => id > last.id);
  return { files, later, impact: impact(), needsBuild: files.some((path) => BUILT_APART.test(path)) };
}

/** Whether the latest check of each kind passed. */
export function checksIn(calls: readonly Call[]): Map<"diff" | "build" | "test", boolean> {
  return new Map(
    calls.flatMap(({ details, failed }) => (details.checked ?? []).map((kind) => [kind, !failed] as const)),
  );
}
