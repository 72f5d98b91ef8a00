import { defineTool, type Tool, type ToolDefinition } from "@keelson/core";
import { z } from "zod";

export const TOOL_SEARCH = "tool_search";
const MOST_NAMED = 8;
const MOST_FOUND = 3;
const MOST_LISTED = 60;
const IN_NAME = 3;

/** Tools describe themselves in English, and a model that is spoken to in Korean searches in Korean. */
const KOREAN = Object.entries({
  엑셀: "excel",
  워드: "docx",
  슬라이드: "pptx",
  발표: "pptx",
  문서: "document",
  차트: "chart",
  그래프: "chart",
  변환: "convert",
  압축: "zip",
  계산: "math",
  날짜: "datetime",
  이미지: "image",
  폴더: "folder",
  테스트: "test",
  빌드: "build",
  수정: "edit",
  편집: "edit",
  요약: "summarize",
  다운로드: "download",
  에이전트: "agent",
  해시: "hash",
  인코딩: "encoding",
  비교: "compare",
});
const FILLER = new Set(["the", "and", "for", "with", "from", "tool", "tools", "that", "into"]);

/** The names, with each MCP server's tools counted rather than listed. */
function catalogue(tools: readonly ToolDefinition[]): string {
  const counts = new Map<string, number>();
  for (const { name } of tools) {
    const group = /^mcp__.+?__/.exec(name)?.[0] ?? name;
    counts.set(group, (counts.get(group) ?? 0) + 1);
  }
  const names = [...counts].map(([group, count]) => (group.endsWith("__") ? `${group}* (${count})` : group));
  return [...names.slice(0, MOST_LISTED), ...(names.length > MOST_LISTED ? ["and more"] : [])].join(" ");
}

export const describeSearch = (deferred: readonly ToolDefinition[]): string =>
  `Load more tools by name or keywords, such as: ${catalogue(deferred)}`;

function search(query: string, tools: readonly ToolDefinition[]): ToolDefinition[] {
  const terms: string[] = query.toLowerCase().match(/[\w-]+/g) ?? [];
  const named = tools.filter(({ name }) => terms.includes(name.toLowerCase()));
  if (named.length > 0 && named.length === new Set(terms).size) return named.slice(0, MOST_NAMED);

  const translated = KOREAN.flatMap(([korean, english]) => (query.includes(korean) ? english : []));
  const words = [...terms.flatMap((term) => term.split(/[_-]/)), ...translated]
    .filter((word) => word.length > 1 && !FILLER.has(word))
    .map((word) => word.replace(/(?<=...)s$/, ""));
  const scored = tools.map((tool) => {
    const [name, description] = [tool.name.toLowerCase(), tool.description.toLowerCase()];
    const scores = words.map((word) => (name.includes(word) ? IN_NAME : Number(description.includes(word))));
    return { tool, score: scores.reduce((sum, score) => sum + score, 0) };
  });
  const best = scored.reduce((most, { score }) => Math.max(most, score), 1);
  const found = scored.filter(({ score }) => score * 2 > best).sort((a, b) => b.score - a.score);
  return [...new Set([...named, ...found.slice(0, MOST_FOUND).map(({ tool }) => tool)])].slice(0, MOST_NAMED);
}

/** What it loads is recorded in its result's details, from where exposure reads it. */
export const toolSearch: Tool = defineTool({
  name: TOOL_SEARCH,
  description: "Load more tools, by name or keywords.",
  input: z.object({ query: z.string().min(1).max(500) }),
  readOnly: true,
  access: () => ({}),
  execute({ query }, { tools }) {
    const others = tools.filter(({ name }) => name !== TOOL_SEARCH);
    const loadedTools = search(query, others).map(({ name }) => name);
    if (loadedTools.length === 0) throw new Error(`No tool matches. Give one of these names: ${catalogue(others)}`);
    const summary = loadedTools.join(", ");
    return { content: `You can now call: ${summary}.`, details: { summary, loadedTools } };
  },
});
