// Draws the deck-*.png and workbook-*.png files. It needs LibreOffice, poppler, ImageMagick and a Korean font.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createPdf, createPptx, createXlsx, type OfficeFile } from "../../packages/tools-docs/src/index.js";
import * as samples from "../../packages/tools-docs/src/testing/samples.fixture.js";

const folder = mkdtempSync(join(tmpdir(), "keelson-gallery-"));
const run = (program: string, ...args: string[]): unknown => execFileSync(program, args, { cwd: folder });
let drawn = 0;

async function pictures({ data }: OfficeFile, pages: number[], ...effects: string[]): Promise<string[]> {
  writeFileSync(join(folder, "file.pdf"), await createPdf(data));
  return pages.map((page) => {
    const name = `page-${++drawn}`;
    run("pdftoppm", "-png", "-singlefile", "-r", "120", "-f", `${page}`, "file.pdf", name);
    run("mogrify", ...effects, `${name}.png`);
    return `${name}.png`;
  });
}

function save(name: string, pages: string[], columns: number): void {
  run("montage", ...pages, "-tile", `${columns}x`, "-geometry", "+6+6", "-background", "#d5d9e0", "sheet.png");
  const path = fileURLToPath(new URL(`${name}.png`, import.meta.url));
  run("convert", "sheet.png", "+dither", "-colors", "200", "-strip", `PNG8:${path}`);
}

try {
  const slide = ["-resize", "440x"];
  const english = await createPptx(await samples.englishDeck());
  save("deck-english", await pictures(english, [1, 2, 4, 5, 6, 8], ...slide), 3);
  const korean: string[] = [];
  for (const theme of ["dark", "colorful"] as const) {
    korean.push(...(await pictures(await createPptx(await samples.koreanDeck(), { theme }), [2, 5, 6], ...slide)));
  }
  save("deck-korean", korean, 3);

  const sheet = ["-trim", "+repage", "-bordercolor", "white", "-border", "30", "-resize", "x470"];
  const left = await pictures(await createXlsx(samples.ENGLISH_WORKBOOK, { theme: "professional" }), [1], ...sheet);
  const right = await pictures(await createXlsx(samples.KOREAN_WORKBOOK, { theme: "corporate" }), [1], ...sheet);
  save("workbook-sheets", [...left, ...right], 2);
} finally {
  rmSync(folder, { recursive: true });
}
