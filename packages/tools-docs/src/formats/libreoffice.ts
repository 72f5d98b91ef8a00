import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import which from "which";
import { documentError } from "../document-error.js";

const TIMEOUT_MS = 180_000;

/** Its installers for Windows and macOS leave it off the PATH. */
const INSTALL_FOLDERS = [
  "/Applications/LibreOffice.app/Contents/MacOS",
  join(process.env.ProgramFiles ?? "C:\\Program Files", "LibreOffice", "program"),
];

/** A document must not make LibreOffice fetch what it links to, or run its macros. */
const SETTINGS = `<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Common/Security/Scripting">
<prop oor:name="BlockUntrustedRefererLinks"><value>true</value></prop>
<prop oor:name="DisableMacrosExecution"><value>true</value></prop>
</item></oor:items>`;

export const findLibreOffice = (): Promise<string | null> =>
  which("soffice", { path: [process.env.PATH, ...INSTALL_FOLDERS].join(delimiter), nothrow: true });

/** Has LibreOffice save a file in another format. Both are given as extensions. */
export async function convertWithLibreOffice(
  data: Uint8Array,
  extension: string,
  to: "pdf" | "pptx",
  signal?: AbortSignal,
): Promise<Uint8Array> {
  const program = await findLibreOffice();
  if (!program) {
    const [job, instead] =
      to === "pdf"
        ? ["Making a PDF", "Make a DOCX or HTML file instead"]
        : [`Reading a .${extension} file`, `Save it as .${to}`];
    throw documentError("unsupported", `${job} needs LibreOffice, and soffice is not on the PATH. ${instead}.`);
  }
  const folder = await mkdtemp(join(tmpdir(), "keelson-pdf-"));
  try {
    // A profile of its own keeps the job from going to a LibreOffice that the user has open.
    const profile = join(folder, "profile");
    await mkdir(join(profile, "user"), { recursive: true });
    await writeFile(join(profile, "user", "registrymodifications.xcu"), SETTINGS);
    const input = join(folder, `document.${extension}`);
    await writeFile(input, data);
    const options = [
      `-env:UserInstallation=${pathToFileURL(profile)}`,
      "--headless",
      "--convert-to",
      to,
      "--outdir",
      folder,
    ];
    await promisify(execFile)(program, [...options, input], { signal, timeout: TIMEOUT_MS, windowsHide: true });
    return await readFile(join(folder, `document.${to}`));
  } catch (cause) {
    signal?.throwIfAborted();
    throw documentError(
      "damaged",
      `LibreOffice made no ${to.toUpperCase()}. The file may be damaged, have a password, or take over three minutes.`,
      cause,
    );
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
