import { chartGraphic } from "../chart/chart-part.js";
import { DRAWING_PREFIXES, type Markup, SCHEMAS, xml } from "../ooxml/markup.js";
import type { Bounds } from "./formula/bounds.js";

/** Declares the prefixes of a sheet's drawing. */
export const SHEET_DRAWING = xml` xmlns:xdr="${SCHEMAS}/drawingml/2006/spreadsheetDrawing"${DRAWING_PREFIXES}`;

const corner = (name: "from" | "to", column: number, row: number): Markup =>
  xml`<xdr:${name}>
    <xdr:col>${column}</xdr:col><xdr:colOff>0</xdr:colOff><xdr:row>${row}</xdr:row><xdr:rowOff>0</xdr:rowOff>
  </xdr:${name}>`;

/** What shows a chart over some cells. `id` is unique in the drawing. */
export const chartAnchor = ({ top, left, bottom, right }: Bounds, id: number, link: string, title?: string): Markup =>
  xml`<xdr:twoCellAnchor${SHEET_DRAWING} editAs="oneCell">
    ${corner("from", left, top)}${corner("to", right + 1, bottom + 1)}
    <xdr:graphicFrame macro="">
      <xdr:nvGraphicFramePr>
        <xdr:cNvPr id="${id}" name="Chart ${id - 1}" descr="${title}"/><xdr:cNvGraphicFramePr/>
      </xdr:nvGraphicFramePr>
      <xdr:xfrm><a:off x="0" y="0"/><a:ext cx="0" cy="0"/></xdr:xfrm>
      ${chartGraphic(link)}
    </xdr:graphicFrame>
    <xdr:clientData/>
  </xdr:twoCellAnchor>`;
