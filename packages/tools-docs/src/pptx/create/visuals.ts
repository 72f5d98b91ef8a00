import ExcelJS from "exceljs";
import { chartGraphic, chartPart } from "../../chart/chart-part.js";
import { drawable } from "../../chart/drawable.js";
import { columnName } from "../../model/address.js";
import type { Chart } from "../../model/chart.js";
import type { Image } from "../../model/inline.js";
import { addLink } from "../../ooxml/links.js";
import { xml } from "../../ooxml/markup.js";
import { type OfficePackage, officeType } from "../../ooxml/package.js";
import type { Picture } from "../../report/images.js";
import { formatFor } from "../../xlsx/create/columns.js";
import { repairedWorkbook } from "../../xlsx/create/repair.js";
import { type Canvas, drawGraphic } from "./canvas.js";
import { drawTextBox } from "./draw-text.js";
import { heightOf } from "./fit-text.js";
import type { Piece, Placed } from "./flow.js";
import { type Box, plainFrame } from "./frame.js";
import { plainLine } from "./lines.js";
import { placeholderTag, RECTANGLE, transform } from "./shapes.js";

/** Any lower, and a chart or a picture is better off on the next slide. */
const MIN_HEIGHT = 210;
const POINTS_PER_PIXEL = 0.75;
/** A small picture is enlarged only this far, since it would blur. */
const MAX_ZOOM = 2;
export const WORKBOOK_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

function visual(content: "chart" | "pic", least: number, draw: Placed["draw"]): Piece {
  const piece: Piece = ({ height, scale, isTop }) => {
    if (least * scale > height && !isTop) return { rest: piece };
    return { placed: { height: Math.min(least * scale, height), stretch: Number.POSITIVE_INFINITY, content, draw } };
  };
  return piece;
}

export const chart = (block: Chart): Piece =>
  visual("chart", MIN_HEIGHT, (canvas, box) => drawChart(canvas, box, drawable(block)));

/** PowerPoint keeps a chart's data in a workbook inside the deck, which "Edit Data" opens. */
export async function dataWorkbook({
  categories,
  series,
  categoryTitle = "",
}: Pick<Chart, "categories" | "series" | "categoryTitle">): Promise<Uint8Array> {
  const workbook = new ExcelJS.Workbook();
  workbook
    .addWorksheet("Data")
    .addRows([
      [categoryTitle, ...series.map(({ name }) => name)],
      ...categories.map((category, at) => [category, ...series.map(({ values }) => values[at])]),
    ]);
  return (await repairedWorkbook(workbook)).save();
}

async function drawChart(canvas: Canvas, box: Box, data: Chart): Promise<void> {
  const { file, palette } = canvas;
  const [part, workbook] = [file.freeName("ppt/charts/chart1.xml"), file.freeName("ppt/embeddings/chart-data1.xlsx")];
  file.write(workbook, await dataWorkbook(data), WORKBOOK_TYPE);
  const range = (column: number): string =>
    `Data!$${columnName(column)}$2:$${columnName(column)}$${data.categories.length + 1}`;
  const source = {
    categories: range(0),
    series: data.series.map(({ values }, at) => ({
      name: `Data!$${columnName(at + 1)}$1`,
      values: range(at + 1),
      format: formatFor(values.filter((value) => value !== null)),
    })),
    workbookId: await addLink(file, part, "package", workbook),
  };
  const look = { ...palette, grid: palette.border, width: box.width, size: box.width > 500 ? 15 : 13 };
  // The labels say what the categories are, so that a title under them would only take room.
  file.write(part, chartPart({ ...data, categoryTitle: undefined }, source, look), officeType("drawingml.chart"));
  drawGraphic(canvas, "chart", box, chartGraphic(await canvas.link("chart", part)), data.title);
}

/** Returns the name of the picture's part. */
export function storePicture(file: OfficePackage, { type, data }: Picture): string {
  const part = file.freeName(`ppt/media/image1.${type}`);
  file.write(part, data, `image/${type === "jpg" ? "jpeg" : type}`);
  return part;
}

const CAPTION_FRAME = { ...plainFrame(13), insets: { across: 0, down: 14 } };

/** As large as its box allows, in its own proportions. */
export function image({ src = "", alt, caption, width: wanted }: Image, picture: Picture): Piece {
  const widest = (wanted ?? picture.width * MAX_ZOOM) * POINTS_PER_PIXEL;
  const aspect = picture.width / picture.height;
  return visual("pic", Math.min(MIN_HEIGHT, widest / aspect + 40), async (canvas, room) => {
    const { file, media, palette } = canvas;
    const lines = caption ? [plainLine(caption, { paint: palette.muted }, { align: "center" })] : [];
    const below = Math.min(heightOf(lines, CAPTION_FRAME, room.width), room.height / 2);
    const width = Math.min(room.width, (room.height - below) * aspect, widest);
    const height = width / aspect;
    const box = { x: room.x + (room.width - width) / 2, y: room.y + (room.height - below - height) / 2, width, height };

    const part = media.get(src) ?? storePicture(file, picture);
    media.set(src, part);
    canvas.shapes.push(xml`<p:pic>
      <p:nvPicPr>
        <p:cNvPr id="${canvas.nextId()}" name="Picture" descr="${alt}"/>
        <p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr>${placeholderTag(canvas.claim("pic", box))}
      </p:nvPicPr>
      <p:blipFill><a:blip r:embed="${await canvas.link("image", part)}"/><a:stretch><a:fillRect/></a:stretch></p:blipFill>
      <p:spPr>${transform(box)}${RECTANGLE}</p:spPr>
    </p:pic>`);
    if (!caption) return;
    await drawTextBox(canvas, lines, {
      box: { ...room, y: box.y + height, height: below },
      frame: CAPTION_FRAME,
      scale: 1,
    });
  });
}
