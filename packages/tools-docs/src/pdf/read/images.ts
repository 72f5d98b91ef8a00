import { explained } from "../../formats/unreadable.js";
import { pageNumbers } from "../../read/page-range.js";
import { LONG_SIDE_PIXELS, MAX_VIEWS, type Views } from "../../view/views.js";
import { type LoadedPdf, loadPdf } from "./load.js";

export async function drawPage({ parser, file }: LoadedPdf, page: number, longSide: number): Promise<Uint8Array> {
  const { width, height } = (await file.getPage(page)).getViewport({ scale: 1 });
  const scale = longSide / Math.max(width, height);
  const drawn = await parser.getScreenshot({ partial: [page], scale, imageDataUrl: false });
  return drawn.pages[0]?.data ?? new Uint8Array();
}

export async function drawPages(data: Uint8Array, pages: string | number | undefined): Promise<Views> {
  let loaded: LoadedPdf | undefined;
  try {
    loaded = await loadPdf(data, { pictures: true });
    const left = pageNumbers(pages, loaded.file.numPages, "page");
    const images: Views["images"] = [];
    for (const number of left.splice(0, MAX_VIEWS))
      images.push({ number, png: await drawPage(loaded, number, LONG_SIDE_PIXELS) });
    return { unit: "Page", images, total: loaded.file.numPages, next: left[0] };
  } catch (error) {
    throw explained(error);
  } finally {
    await loaded?.parser.destroy();
  }
}
