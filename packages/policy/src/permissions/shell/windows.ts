// There is no grammar here for cmd.exe or PowerShell. Their lines are read as Bash, and trusted only where all agree.

/** In double quotes, all else is plain text to each of them. PowerShell ends a string at a typographic quote. */
const QUOTED = /"[^"$`“”„\r\n]*"/g;
const SHARED = /^[\p{L}\p{M}\p{N} \t_\-./\\:=,+*?~%@&|<>]*$/u;
/** A variable, an escaped quote and a here-document. */
const MISREAD = /%.*%|\\"|<</s;
/** cmd.exe ends a program's name at `,`, `=` or a switch, and drops a leading `@`. */
const ODD_PROGRAM = /^@|[,=]|^\w+\/\w(\/|$)/;
const RUNS_OTHERS = /^(call|start|if|for|forfiles|runas|\.|%|iex|icm|saps|invoke-(expression|command)|start-process)$/i;

/** The line as Bash must spell it to name the same files: to these shells, a backslash escapes nothing. */
export const asBash = (line: string): string => line.replaceAll("\\", "/");

/** Does the line split into the same commands and words for cmd.exe and PowerShell as `asBash(line)` does for Bash? */
export function readsAlike(line: string): boolean {
  const bare = line.trim().replace(QUOTED, "_");
  const programs = bare.split(/(?<!>)[&|]+/).map((command) => command.trim().split(/\s/)[0] ?? "");
  return (
    SHARED.test(bare) &&
    !MISREAD.test(line) &&
    !programs.some((name) => ODD_PROGRAM.test(name) || RUNS_OTHERS.test(name))
  );
}
