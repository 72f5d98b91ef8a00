import { expect, test } from "vitest";
import { isSummary } from "./is-summary.js";

const CALL = '{"name":"file_read","arguments":{"path":"a.txt"}}';

test.each([
  "## Goal\nFix the fees.\n## Progress\nRead `fees.js`, where List<Fee> is summed.",
  "**목표**\n보고서를 쓴다.",
  "Goal: fix the fees.\nProgress: two of three are done.",
  "<summary>\n## Goal\nFix the fees.\n</summary>",
  "```markdown\n## Goal\nFix the fees.\n```",
  '## Progress\nThe server was called three times, and each time it refused the order with\n{"error":"stock"}',
])("%j is a summary", (text) => expect(isSummary(text)).toBe(true));

test.each([
  `<tool_call>\n${CALL}\n</tool_call>`,
  `## Next steps\n<tool_call>\n${CALL}`,
  `Next: I will read it.\n\`\`\`json\n${CALL}\n\`\`\``,
  `[TOOL_CALLS][${CALL}]`,
  '[file_read(path="a.txt")]',
  "<function=file_read>\n<parameter=path>a.txt</parameter>\n</function>",
  'Action: file_read\nAction Input: {"path":"a.txt"}',
  '#41 Call to file_read: {"path":"a.txt"}',
  "I'm sorry, but I can't help with that.",
  "다음 파일을 읽겠습니다.",
  "Here is the summary:",
  "## Goal\n## Constraints\n## Progress",
])("%j is none", (text) => expect(isSummary(text)).toBe(false));
