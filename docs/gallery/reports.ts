// Draws the report-*.png files. It needs LibreOffice, poppler, ImageMagick, Chromium and a Korean font.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createDocx, createHtml, createPdf, type ThemeName } from "../../packages/tools-docs/src/index.js";
import { ENGLISH_REPORT, KOREAN_REPORT } from "../../packages/tools-docs/src/testing/report.fixture.js";
import { THEME_NAMES } from "../../packages/tools-docs/src/theme/themes.js";

const LAYOUT = { cover: true, toc: true, numbered: true };
const folder = mkdtempSync(join(tmpdir(), "keelson-gallery-"));

function run(program: string, ...args: string[]): void {
  execFileSync(program, args, { cwd: folder, stdio: "ignore" });
}

async function printDocx(markdown: string, theme: ThemeName): Promise<string> {
  const { data } = await createDocx(markdown, { ...LAYOUT, theme });
  writeFileSync(join(folder, "report.pdf"), await createPdf(data));
  return "report.pdf";
}

async function printHtml(markdown: string, theme: ThemeName): Promise<string> {
  writeFileSync(join(folder, "report.html"), (await createHtml(markdown, { ...LAYOUT, theme })).data);
  // Chromium's sandbox does not start for root, as in a container.
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  run(
    "chromium",
    "--headless",
    ...asRoot,
    "--user-data-dir=profile",
    "--no-pdf-header-footer",
    "--print-to-pdf=report.pdf",
    "report.html",
  );
  return "report.pdf";
}

let drawn = 0;

function pictures(pdf: string, pages: number[], width: number): string[] {
  return pages.map((page) => {
    const name = `page-${++drawn}`;
    run("pdftoppm", "-png", "-singlefile", "-r", "130", "-f", `${page}`, pdf, name);
    run("mogrify", "-resize", `${width}x`, `${name}.png`);
    return `${name}.png`;
  });
}

function save(name: string, pages: string[], columns: number): void {
  const path = fileURLToPath(new URL(`report-${name}.png`, import.meta.url));
  run("montage", ...pages, "-tile", `${columns}x`, "-geometry", "+6+6", "-background", "#d5d9e0", "sheet.png");
  run("convert", "sheet.png", "+dither", "-colors", "128", "-strip", `PNG8:${path}`);
}

try {
  save("word", pictures(await printDocx(ENGLISH_REPORT, "modern"), [1, 3, 4], 420), 3);
  save("html", pictures(await printHtml(KOREAN_REPORT, "dark"), [2, 3, 4], 420), 3);
  const themes: string[] = [];
  for (const theme of THEME_NAMES) themes.push(...pictures(await printDocx(KOREAN_REPORT, theme), [3], 230));
  save("themes", themes, 5);
} finally {
  rmSync(folder, { recursive: true });
}
