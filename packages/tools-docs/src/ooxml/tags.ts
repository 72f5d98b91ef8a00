/** Where a tag stands in XML text. An empty element both opens and closes. */
export interface Tag {
  name: string;
  start: number;
  end: number;
  opens: boolean;
  closes: boolean;
}

/** Finds the tags of some names, whatever their prefix, in XML that is known to be well-formed. It builds nothing. */
export function tagFinder(...names: string[]): (xml: string) => Generator<Tag> {
  const tag = String.raw`<(/?)(?:[\w.-]+:)?(${names.join("|")})(?=[\s/>])(?:[^'">]|"[^"]*"|'[^']*')*>`;
  const pattern = new RegExp(String.raw`<!--.*?-->|<!\[CDATA\[.*?\]\]>|${tag}`, "gs");
  return function* (xml) {
    for (const { 0: written, 1: slash, 2: name, index: start } of xml.matchAll(pattern)) {
      if (!name) continue;
      yield { name, start, end: start + written.length, opens: !slash, closes: !!slash || written.endsWith("/>") };
    }
  };
}

/** The same XML in pieces that end within no tag, comment or CDATA section. */
export async function* wholeTags(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let rest = "";
  for await (const chunk of chunks) {
    rest += chunk;
    const isOpen = (start: string, end: string): boolean => rest.lastIndexOf(start) > rest.lastIndexOf(end);
    const cut = isOpen("<!--", "-->") || isOpen("<![CDATA[", "]]>") ? 0 : Math.max(rest.lastIndexOf("<"), 0);
    yield rest.slice(0, cut);
    rest = rest.slice(cut);
  }
  yield rest;
}
