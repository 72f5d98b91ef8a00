import { imageMeta } from "image-meta";
import { documentError } from "../document-error.js";
import { openZip } from "../ooxml/zip.js";
import { parseApart } from "../parse-apart.js";
import { pageNumbers } from "../read/page-range.js";
import { LONG_SIDE_PIXELS, MAX_VIEWS, type Views } from "./views.js";

/** Where Office, OpenDocument and HWPX files keep their pictures. */
const PICTURE = /(^|\/)(media|Pictures|BinData)\/[^/]+\.(png|jpe?g|gif|bmp|webp|tiff?|emf|wmf|svg)$/i;
const MAX_PIXELS = 100_000_000;

/** A picture as a PNG that is no larger than a model needs. Undefined if it is in a format that cannot be drawn. */
export async function fitted(data: Uint8Array): Promise<Uint8Array | undefined> {
  const { createCanvas, loadImage } = await import("@napi-rs/canvas");
  try {
    const { width = 0, height = 0 } = imageMeta(data);
    if (width * height > MAX_PIXELS) return undefined;
    const image = await loadImage(Buffer.from(data));
    const scale = Math.min(1, LONG_SIDE_PIXELS / Math.max(image.width, image.height));
    const canvas = createCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
    const context = canvas.getContext("2d");
    // A transparent picture is shown on paper, and a model would see it on black.
    context.fillStyle = "white";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await canvas.encode("png");
  } catch {
    return undefined;
  }
}

/** The pictures that a file holds, in the order in which they were stored. */
export async function drawPictures(
  data: Uint8Array,
  format: string,
  wanted: string | number | undefined,
  signal: AbortSignal,
): Promise<Views> {
  const packed = format === "hwp" ? await parseApart("hwpx", data, signal) : data;
  if (Buffer.from(packed.subarray(0, 2)).toString() !== "PK") {
    throw documentError("unsupported", "The pictures of this file can be seen only on its pages. Set image.");
  }
  const zip = await openZip(packed, signal);
  const names = zip.names.filter((name) => PICTURE.test(name)).sort(new Intl.Collator("en", { numeric: true }).compare);
  if (names.length === 0) throw documentError("not_found", "The file holds no pictures.");
  const left = pageNumbers(wanted, names.length, "picture");
  const images: Views["images"] = [];
  for (const number of left.splice(0, MAX_VIEWS))
    images.push({ number, png: await fitted(await zip.bytes(names[number - 1] ?? "")) });
  return { unit: "Picture", images, total: names.length, next: left[0] };
}
