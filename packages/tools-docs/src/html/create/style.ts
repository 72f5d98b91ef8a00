import type { Report } from "../../report/report.js";
import { fontStack } from "../../theme/fonts.js";
import { CODE_FONT, type Theme } from "../../theme/themes.js";

const BASE = `
*{box-sizing:border-box;print-color-adjust:exact;-webkit-print-color-adjust:exact}
html{background:var(--page);color:var(--text);font:16px/1.65 var(--body)}
body{max-width:52rem;margin:0 auto;padding:3rem 1.5rem;overflow-wrap:break-word}
:lang(ko){word-break:keep-all}
h1,h2,h3,h4,h5,h6,.toc-title{font-family:var(--display);color:var(--heading);line-height:1.3;margin:1.7em 0 .6em;break-after:avoid}
.level-1,.toc-title{font-size:1.65rem;font-weight:700}
.level-2{font-size:1.22rem;color:var(--primary)}.level-3{font-size:1.05rem}.level-4,.level-5,.level-6{font-size:1rem;color:var(--muted)}
.level-1+.level-2{margin-top:1em}
.heading-number{margin-right:.3em}
p,ul,ol{margin:0 0 .85em}li{margin:.2em 0}li>ul,li>ol{margin:0}ul,ol{padding-left:1.6em}
li::marker,.marker,a{color:var(--primary)}.task,.marked{margin-left:-1.2em}
hr{border:0;border-top:1px solid var(--border);margin:2em 0}
mark{background:var(--warning-fill);color:inherit}
code{font:.88em/1.55 ${CODE_FONT},Menlo,'Liberation Mono',monospace;background:var(--surface);padding:.1em .3em;border-radius:3px}
pre,figure,blockquote,table,.callout,.highlight,.kpis,.columns,.timeline{margin:1.25rem 0}
pre{background:var(--surface);padding:.9em 1.1em;border-radius:var(--radius);white-space:pre-wrap}pre code{padding:0}
blockquote{padding:.2em 1.2em;border-left:3px solid var(--accent);color:var(--muted);font-size:1.08em}
:is(blockquote,.callout,.highlight,.column,td,.note)>:last-child{margin-bottom:0}.column>:first-child{margin-top:0}
figure{text-align:center}img,svg{max-width:100%;height:auto}img{max-height:220mm;object-fit:contain}
figcaption,caption,.remark,.note,.image-missing,.running{color:var(--muted);font-size:.87em}
.image-missing{border:1px dashed var(--border);padding:.1em .5em}
.chart{padding:2px;border:1px solid var(--border);border-radius:var(--radius);overflow:hidden}.chart svg{display:block;width:100%}
.chart text{paint-order:stroke;stroke:var(--page);stroke-width:3px;stroke-linejoin:round}
.chart-data{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}
.scroll,.sheet{overflow-x:auto;margin:1.25rem 0}.scroll>table{margin:0}
table{width:100%;border-collapse:collapse;font-size:.93em;line-height:1.45;font-variant-numeric:lining-nums tabular-nums}
th,td{padding:.55em .8em;text-align:left;border-bottom:1px solid var(--border)}
.dense table{font-size:.76em}.dense :is(th,td){padding:.5em .45em!important}td a{overflow-wrap:anywhere}
.align-right+:is(th,td):not(.align-right){padding-left:1.6em}
.align-right{text-align:right}.align-center{text-align:center}
.callout{padding:.85em 1.15em;border-left:4px solid var(--tone);background:var(--tone-fill);border-radius:0 var(--radius) var(--radius) 0}
.callout-title,.highlight-title{font-weight:700;color:var(--tone,var(--primary));margin-bottom:.2em}
.highlight{padding:1.1em 1.3em;background:var(--surface);border:1px solid var(--accent);border-radius:var(--radius)}
.badge{display:inline-block;padding:0 .65em;border-radius:1em;font-size:.82em;font-weight:700;color:var(--tone,var(--primary));background:var(--tone-fill,var(--surface))}
.kpis{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(var(--card),100%),1fr));gap:.75rem}
.kpi{padding:.85em 1em;background:var(--surface);border-top:3px solid var(--accent);border-radius:0 0 var(--radius) var(--radius)}
.kpi-label,.kpi-change{font-size:.85em;color:var(--muted)}.kpi-change{font-weight:700}
.kpi-value{font:700 1.6em/1.35 var(--display);color:var(--primary)}
.kpi-good{color:var(--tip)}.kpi-bad{color:var(--danger)}
.columns{display:flex;gap:1.25rem}.column{flex:1;min-width:0}
.timeline{list-style:none;padding:0 0 0 .4em}
.timeline li{position:relative;margin:0;padding:0 0 1em 1.4em;border-left:2px solid var(--border)}
.timeline li:last-child{padding-bottom:0;border-color:transparent}
.timeline li::before{content:"";position:absolute;left:-7px;top:0;width:12px;height:12px;border-radius:50%;background:var(--accent)}
.timeline-when{font-size:.85em;line-height:1;font-weight:700;color:var(--primary);margin-bottom:.3em}
.timeline-title{font-weight:700;color:var(--heading)}.timeline-text{color:var(--muted)}
.note{display:flex;gap:.6em;border-top:1px solid var(--border);margin-top:2em;padding-top:.6em}.note+.note{border:0;margin:0}
.note-label{font-weight:700;flex:none}.note-ref a{text-decoration:none}sup,sub{line-height:0}
.front{margin-bottom:2.5rem;padding-bottom:1.2rem;border-bottom:3px solid var(--accent)}
.front h1{font-size:2.4rem;line-height:1.22;margin:0 0 .3em}
.subtitle{font-size:1.2rem;color:var(--muted);margin:0}.byline{color:var(--muted);margin:1em 0 0}
.cover{display:flex;flex-direction:column;justify-content:center;min-height:24rem;padding:3rem 0;border:0}
.cover h1{font-size:2.8rem}.cover .byline{margin-top:2.5em}
.toc ol{list-style:none;padding:0}.toc li{margin:0}
.toc a{display:block;color:var(--text);text-decoration:none;padding:.2em 0}
.toc .entry-1{font-weight:700;border-top:1px solid var(--border);margin-top:.4em;padding-top:.4em}.toc .entry-1:first-child{border:0}
.toc .entry-2{padding-left:1.2em}.toc .entry-3{padding-left:2.4em}.toc .heading-number{color:var(--primary)}
figure,tr,blockquote,.kpis,.callout,.highlight,.timeline li{break-inside:avoid}.page-break{break-after:page}
@media screen and (max-width:40rem){.columns{flex-direction:column}.cover h1,.front h1{font-size:1.9rem}}
@media print{html{font-size:10.5pt}body{max-width:none;padding:0}.running{display:none}.scroll,.sheet{overflow:visible}
.cover{min-height:225mm;margin:0;break-after:page}}
`;

const COVERS: Record<Theme["cover"], string> = {
  block: `.cover{padding:3rem;background:var(--fill);border-bottom:12px solid var(--accent);border-radius:var(--radius)}
.cover>*,.cover>h1{color:var(--onFill)}`,
  bar: ".cover>*{border-left:8px solid var(--accent);padding-left:1.8rem}.cover>h1{margin:0;padding-bottom:.3em}.cover .byline{margin:0;padding-top:2.5em}",
  centered: ".cover{text-align:center;padding:3rem;border:4px double var(--accent)}",
  plain: ".cover h1{font-weight:400;border-bottom:1px solid var(--accent);padding-bottom:.5em;margin-bottom:.5em}",
};

const HEADINGS: Record<Theme["headings"], string> = {
  underline: "border-bottom:1.5px solid var(--accent);padding-bottom:.25em",
  overline: "border-top:4px solid var(--accent);padding-top:.35em",
  bar: "border-left:6px solid var(--accent);padding-left:.5em",
  band: "background:var(--fill);color:var(--onFill);padding:.3em .6em;border-radius:calc(var(--radius)/2);font-size:1.4rem",
  plain: "",
};

const TABLES: Record<Theme["tables"], string> = {
  filled:
    "th{background:var(--fill);color:var(--onFill)}th *{color:inherit;background:none}tbody tr:nth-child(even){background:var(--surface)}",
  ruled: "th{color:var(--heading);border-top:2px solid var(--heading);border-bottom-color:var(--heading)}",
};

/** Every character but letters and digits is escaped, so users' text cannot end the string or the style element. */
const cssString = (text: string): string =>
  `"${text.replace(/[^\p{L}\p{N} ]/gu, (mark) => `\\${mark.codePointAt(0)?.toString(16)} `)}"`;

/** A printed page's header or footer. */
function marginBox(name: string, text: string, { colors, fonts }: Theme): string {
  const counters: Record<string, string> = { "{page}": "counter(page)", "{pages}": "counter(pages)" };
  const parts = text.split(/(\{pages?\})/).map((part, index) => (index % 2 ? counters[part] : cssString(part)));
  return `@${name}{content:${parts.join(" ")};font:8.5pt ${fontStack(fonts.body)};color:#${colors.muted}}`;
}

export function styleSheet({ theme, paper = "A4", header, footer, cover }: Report): string {
  const tones = Object.entries(theme.tones);
  const variables = [
    ...Object.entries(theme.colors).map(([name, color]) => `--${name}:#${color}`),
    ...tones.map(([name, { color, fill }]) => `--${name}:#${color};--${name}-fill:#${fill}`),
    `--body:${fontStack(theme.fonts.body)};--display:${fontStack(theme.fonts.heading)};--radius:${theme.radius}px`,
  ];
  const margins = marginBox("top-right", header, theme) + marginBox("bottom-center", footer, theme);
  return [
    `:root{${variables.join(";")}}`,
    BASE.trim(),
    ...tones.map(([name]) => `.callout-${name},.badge-${name}{--tone:var(--${name});--tone-fill:var(--${name}-fill)}`),
    COVERS[theme.cover],
    `.level-1,.toc-title{${HEADINGS[theme.headings]}}`,
    TABLES[theme.tables],
    `@page{size:${paper === "Letter" ? "letter" : "A4"};margin:22mm 20mm;background:#${theme.colors.page};${margins}}`,
    cover ? "@page:first{@top-right{content:none}@bottom-center{content:none}}" : "",
  ].join("\n");
}
