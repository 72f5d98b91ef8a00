import type { Document } from "../model/document.js";
import { htmlBody } from "./html.js";
import { escapeHtml, tag, textTag } from "./html-inline.js";

const STYLE = `
body{font:15px/1.6 system-ui,"Malgun Gothic","Apple SD Gothic Neo",sans-serif;color:#1f2933;max-width:60rem;margin:2rem auto;padding:0 1rem}
h1,h2,h3{line-height:1.25}
img{max-width:100%}
figure{margin:1em 0}
table{border-collapse:collapse;margin:1em 0}
th,td{border:1px solid #cbd2d9;padding:.25em .6em;text-align:left;vertical-align:top}
th,pre,.highlight,.callout,.kpi,.badge{background:#f3f5f7}
td p,li p{margin:.25em 0}
pre{padding:.75em;overflow:auto}
blockquote,.callout,.highlight{margin:1em 0;padding:.1em 1em;border-left:4px solid #9aa5b1}
.callout-title,.highlight-title,.kpi-value,.timeline-when,.note-label{font-weight:600}
.align-right{text-align:right}.align-center{text-align:center}
.address{color:#616e7c;font-weight:400;text-align:center}
body:has(.sheet){max-width:none}.sheet{overflow-x:auto}.grid td{white-space:nowrap}
.slide,.page{position:relative;border:1px solid #cbd2d9;border-radius:6px;margin:1.5em 0;padding:1em 2em}
.slide::after,.page::after{content:attr(data-number);position:absolute;right:1em;bottom:.5em;color:#616e7c}
.kpis,.columns{display:flex;gap:1em}.kpi,.column{flex:1}.kpi{padding:.75em}
.badge,.image-missing{border:1px solid #cbd2d9;border-radius:4px;padding:0 .4em}
.note,.remark,.hidden-row,.image-missing,figcaption{color:#52606d;font-size:.9em}
.note{border-top:1px solid #e4e7eb;margin-top:1em;padding-top:.5em}.note p{margin:0}
.marked,.task{margin-left:-1.2em}
.page-break{break-after:page}
`;

/** A document as one plain page that loads nothing, for a preview. */
export function toHtml({ title, subtitle, language, blocks }: Document): string {
  const head = [
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width,initial-scale=1">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none';img-src data:;style-src 'unsafe-inline'">`,
    tag("title", {}, escapeHtml(title ?? "Preview")),
    tag("style", {}, STYLE),
  ];
  const body = textTag("h1", "title", title) + textTag("p", "subtitle", subtitle) + htmlBody(blocks);
  const html = `\n${tag("head", {}, head.join("\n"))}\n${tag("body", {}, `\n${body}\n`)}\n`;
  return `<!doctype html>\n${tag("html", { lang: language }, html)}\n`;
}
