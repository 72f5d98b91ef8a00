import { documentError } from "../../document-error.js";
import { explained } from "../../formats/unreadable.js";
import { pageNumbers } from "../../read/page-range.js";
import { loadPdf } from "./load.js";

const MAX_IMAGES = 4;
/** Vision models scale anything larger down to about this. */
const LONG_SIDE_PIXELS = 1568;

interface Drawn {
  images: { page: number; png: Uint8Array }[];
  total: number;
  /** The pages that were asked for and not drawn. */
  left: number[];
}

export async function drawPages(data: Uint8Array, pages: string | number | undefined): Promise<Drawn> {
  if (!Buffer.from(data.subarray(0, 1024)).includes("%PDF-")) {
    throw documentError("unsupported", "Only the pages of a PDF can be seen as images. Read this file without image.");
  }
  return draw(data, pages).catch((error: unknown) => {
    throw explained(error);
  });
}

async function draw(data: Uint8Array, pages: string | number | undefined): Promise<Drawn> {
  const { parser, file } = await loadPdf(data);
  try {
    const left = pageNumbers(pages, file.numPages, "page");
    const images: Drawn["images"] = [];
    for (const page of left.splice(0, MAX_IMAGES)) {
      const { width, height } = (await file.getPage(page)).getViewport({ scale: 1 });
      const scale = LONG_SIDE_PIXELS / Math.max(width, height);
      const drawn = await parser.getScreenshot({ partial: [page], scale, imageDataUrl: false });
      images.push(...drawn.pages.map(({ data: png }) => ({ page, png })));
    }
    return { images, total: file.numPages, left };
  } finally {
    await parser.destroy();
  }
}
