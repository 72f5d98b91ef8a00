import { markdownParser } from "../../text/markdown.js";
import type { Block, Turn } from "./turns.js";

const STYLE = `
body { font: 15px/1.6 system-ui, "Malgun Gothic", "Apple SD Gothic Neo", "Noto Sans CJK KR", sans-serif; color: #1c2128;
  max-width: 48rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; word-break: keep-all }
h1 { font-size: 1.5rem; line-height: 1.3; margin-bottom: 0 }
.byline, .speaker, .label { color: #57606a; font-size: .8rem; break-after: avoid }
.speaker { margin: 1.6rem 0 .3rem; font-weight: 700 }
.label { margin: .6rem 0 .2rem }
.plain { white-space: pre-wrap; border-left: 3px solid #2f6fde; padding: .3rem .8rem; background: #f1f6ff }
pre { white-space: pre-wrap; font-size: .8rem; background: #f6f8fa; border: 1px solid #d8dee4; padding: .5rem .8rem; margin: 0 0 .6rem }
p { margin: .4rem 0 }
table { border-collapse: collapse; margin: .6rem 0 }
th, td { border: 1px solid #d8dee4; padding: .2rem .6rem }
img { max-width: 100% }
tr, img { break-inside: avoid }
@page { margin: 18mm }
@media print { body { margin: 0; padding: 0; max-width: none; font-size: 10.5pt } }`;

/** One page that runs no script and fetches nothing. */
export async function toHtml(title: string, byline: string, turns: readonly Turn[]): Promise<string> {
  const parser = (await markdownParser({ breaks: true })).disable("image");
  const { escapeHtml } = parser.utils;

  function write(block: Block): string {
    if (block.type === "image")
      return `<img alt="Attached image" src="${escapeHtml(`data:${block.mediaType};base64,${block.data}`)}">`;
    if (block.type === "aside")
      return `<div class="label">${escapeHtml(block.label)}</div><pre>${escapeHtml(block.text)}</pre>`;
    return block.type === "prose" ? parser.render(block.text) : `<div class="plain">${escapeHtml(block.text)}</div>`;
  }

  const sections = turns.map(({ id, speaker, blocks }) => {
    const heading = speaker === "Tool" ? "" : `<h2 class="speaker">${speaker} (${id})</h2>`;
    return `<section id="message-${id}">${heading}${blocks.map(write).join("\n")}</section>`;
  });
  return `<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<h1>${escapeHtml(title)}</h1>
<p class="byline">${escapeHtml(byline)}</p>
${sections.join("\n")}
</body>
</html>
`;
}
