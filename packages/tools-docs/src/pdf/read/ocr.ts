import { execFile } from "node:child_process";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import which from "which";

const PAGE_SECONDS = 120;
/** Each language makes it slower and less sure. Some systems install over a hundred. */
const MAX_LANGUAGES = 4;
/** Its installer for Windows leaves it off the PATH. */
const INSTALL_FOLDER = join(process.env.ProgramFiles ?? "C:\\Program Files", "Tesseract-OCR");

/** Reads the text in a picture. */
export type Recogniser = (png: Uint8Array) => Promise<string>;

/** Tesseract with the languages that are installed for it, or undefined if it or they are missing. */
export async function findRecogniser(signal?: AbortSignal): Promise<Recogniser | undefined> {
  const program = await which("tesseract", { path: [process.env.PATH, INSTALL_FOLDER].join(delimiter), nothrow: true });
  if (!program) return undefined;
  const run = async (args: string[], input?: Uint8Array): Promise<string> => {
    // Its threads only slow each other down.
    const env = { ...process.env, OMP_THREAD_LIMIT: "1" };
    const running = promisify(execFile)(program, args, {
      signal,
      env,
      timeout: PAGE_SECONDS * 1000,
      windowsHide: true,
    });
    // If it stops reading early, its exit code says why.
    running.child.stdin?.on("error", () => {}).end(input);
    return (await running).stdout;
  };
  const installed = (await run(["--list-langs"]))
    .split(/\r?\n/)
    .filter((line) => /^[a-z]{3}(_[a-z]{3})?$/.test(line) && !/osd|equ/.test(line));
  const own = new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale).language;
  const isOwn = (code: string): boolean => [own, "en"].includes(new Intl.Locale(code.slice(0, 3)).language);
  // The first language leads, and English as the first mistakes other scripts for Latin letters.
  const languages = (installed.length > MAX_LANGUAGES ? installed.filter(isOwn) : installed).sort(
    (a, b) => Number(a === "eng") - Number(b === "eng"),
  );
  if (languages.length === 0) return undefined;
  return (png) =>
    run(["stdin", "stdout", "-l", languages.join("+"), "--psm", "4", "-c", "preserve_interword_spaces=1"], png);
}
