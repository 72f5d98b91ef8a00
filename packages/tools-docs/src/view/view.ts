import { toPng } from "../chart/raster.js";
import { openVisible, printed } from "../convert/real-file.js";
import { documentError } from "../document-error.js";
import { convertWithLibreOffice, findLibreOffice } from "../formats/libreoffice.js";
import { PRINTABLE } from "../formats/names.js";
import { recognise } from "../formats/recognise.js";
import { parseApart } from "../parse-apart.js";
import { drawPages } from "../pdf/read/images.js";
import { pageNumbers } from "../read/page-range.js";
import type { Attachment } from "../read/source.js";
import { drawPictures, fitted } from "./pictures.js";
import { MAX_VIEWS, type Views } from "./views.js";

/** What to look at: pages, or with `pictures` the pictures alone. */
export interface ViewChoice {
  pages?: string | number;
  sheet?: string | number;
  pictures?: string | number;
}

/** Draws some pages or pictures of a file. */
export async function viewFile({ name, data }: Attachment, choice: ViewChoice, signal: AbortSignal): Promise<Views> {
  const { pages, sheet, pictures } = choice;
  const itself = /\.(png|jpe?g|gif|bmp|webp)$/i.test(name) && (await fitted(data));
  if (itself) return { unit: "Picture", images: [{ number: 1, png: itself }], total: 1 };
  const { format } = await recognise(Buffer.from(data), { name, signal });
  if (format === "pdf") return drawPages(data, pages);
  if (pictures) return drawPictures(data, format, pictures, signal);
  if (format === "hwp" || format === "hwpx") return drawHangulPages(data, pages, signal);
  if (!PRINTABLE.includes(format))
    throw documentError("unsupported", "This file has no pages to see. Read it without image.");
  if (!(await findLibreOffice())) {
    throw documentError(
      "unsupported",
      'Drawing its pages needs LibreOffice. To see its pictures alone, set pictures to "1-".',
    );
  }
  if (!["docx", "xlsx", "pptx"].includes(format))
    return drawPages(await convertWithLibreOffice(data, format, "pdf", signal), pages);
  // Hidden slides are printed too, so that a page has the number of its slide.
  const printing = { sheet, includeHidden: format === "pptx", leftOut: new Set<string>() };
  const file = await openVisible(data, { ...printing, includeHidden: false });
  return drawPages(Buffer.from((await printed(file, printing, signal)).data), pages);
}

async function drawHangulPages(data: Uint8Array, pages: ViewChoice["pages"], signal: AbortSignal): Promise<Views> {
  const drawings = await parseApart("hangulPages", data, signal);
  const left = pageNumbers(pages, drawings.length, "page");
  const images: Views["images"] = [];
  for (const number of left.splice(0, MAX_VIEWS)) {
    const svg = drawings[number - 1] ?? "";
    const [width = 1, height = 1] = [/ width="([\d.]+)/, / height="([\d.]+)/].map((size) =>
      Number(size.exec(svg)?.[1]),
    );
    images.push({ number, png: await fitted(await toPng({ type: "svg", data: Buffer.from(svg), width, height })) });
  }
  return { unit: "Page", images, total: drawings.length, next: left[0] };
}
