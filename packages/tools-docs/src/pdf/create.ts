import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import which from "which";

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

/** Has LibreOffice lay out a DOCX, XLSX or PPTX file. */
export async function officeToPdf(data: Uint8Array, extension: string, signal?: AbortSignal): Promise<Uint8Array> {
  const path = [process.env.PATH, ...INSTALL_FOLDERS].join(delimiter);
  const program = await which("soffice", { path, nothrow: true });
  if (!program)
    throw new Error(
      "Making a PDF needs LibreOffice, and soffice is not on the PATH. Make a DOCX or HTML file instead.",
    );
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
      "pdf",
      "--outdir",
      folder,
    ];
    await promisify(execFile)(program, [...options, input], { signal, timeout: TIMEOUT_MS, windowsHide: true });
    return await readFile(join(folder, "document.pdf"));
  } catch (cause) {
    signal?.throwIfAborted();
    throw new Error("LibreOffice made no PDF. The file may be damaged, or too long to lay out in three minutes.", {
      cause,
    });
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
