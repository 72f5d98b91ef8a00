// For the live tests and benchmarks. The Python libraries are installed into .cache/live on the first run.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const isWindows = process.platform === "win32";
const VENV = fileURLToPath(new URL("../../../../.cache/live/python-office", import.meta.url));
export const PYTHON = join(VENV, isWindows ? "Scripts/python.exe" : "bin/python");
const LIBRARIES = ["openpyxl>=3.1,<4", "python-pptx>=1,<2", "python-docx>=1.1,<2", "XlsxWriter>=3,<4"];
const PRELUDE = "import docx, io, json, openpyxl, pptx, sys, xlsxwriter\nfile = io.BytesIO(sys.stdin.buffer.read())\n";

export function installPython(): void {
  if (!existsSync(PYTHON)) execFileSync(isWindows ? "python" : "python3", ["-m", "venv", VENV]);
  execFileSync(PYTHON, ["-m", "pip", "install", "--quiet", ...LIBRARIES]);
}

const python = (code: string, input: Uint8Array = new Uint8Array()): Buffer =>
  execFileSync(PYTHON, ["-W", "error::UserWarning", "-c", PRELUDE + code], { input });

/** What a Python expression gives for the bytes that it has as `file`. */
export const ask = (expression: string, input: Uint8Array): unknown =>
  JSON.parse(python(`print(json.dumps(${expression}))`, input).toString());

/** The file that some Python code leaves in `made`. */
export const madeBy = (code: string, save = "made.save(file)"): Buffer =>
  python(`${code}\n${save}\nsys.stdout.buffer.write(file.getvalue())`);

/** Files as LibreOffice saves them again. It computes the formulas that have no result. */
export function savedByLibreOffice(format: "xlsx" | "pptx", ...files: Uint8Array[]): Buffer[] {
  const cwd = mkdtempSync(join(tmpdir(), "keelson-soffice-"));
  try {
    const names = files.map((_, at) => `${at}.${format}`);
    for (const [at, data] of files.entries()) writeFileSync(join(cwd, `${at}.${format}`), data);
    const profile = `-env:UserInstallation=${pathToFileURL(join(cwd, "profile"))}`;
    execFileSync("soffice", [profile, "--headless", "--convert-to", format, "--outdir", "out", ...names], { cwd });
    return names.map((name) => readFileSync(join(cwd, "out", name)));
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
