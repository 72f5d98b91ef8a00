import { stripVTControlCharacters } from "node:util";

/** Text without escape sequences or control characters, so that a model or a file cannot drive the terminal. */
export function inert(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, "");
}

function writeLine(stream: NodeJS.WriteStream, text: string): void {
  // A pipe gets the text as it is, since a program may need every byte.
  const shown = stream.isTTY ? inert(text) : text;
  stream.write(shown.endsWith("\n") ? shown : `${shown}\n`);
}

export const print = (text: string): void => writeLine(process.stdout, text);

export const printError = (text: string): void => writeLine(process.stderr, inert(text));
