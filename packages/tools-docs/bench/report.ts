// Writes a report at two lengths, to show that time grows no faster than the text. Build first.
import { createDocx, createHtml } from "../dist/index.js";

const SECTIONS = 25;
const FACTOR = 4;

const section = (number: number): string => `# Section ${number}

${"매출은 전 분기보다 **12%** 늘었고, margins held. ".repeat(20)}

1. First
2. Second

| Region | Revenue |
|-|-|
${"| 서울 | 1,840 |\n".repeat(10)}
`;

const WRITERS = {
  DOCX: (markdown: string) => createDocx(markdown),
  "DOCX with contents": (markdown: string) => createDocx(markdown, { toc: true }),
  HTML: (markdown: string) => createHtml(markdown, { toc: true }),
};

const rows = [];
for (const [name, write] of Object.entries(WRITERS)) {
  const time = async (sections: number): Promise<number> => {
    const markdown = Array.from({ length: sections }, (_, index) => section(index)).join("");
    const before = process.cpuUsage();
    await write(markdown);
    return process.cpuUsage(before).user / 1000;
  };
  await time(10);
  const [short, long] = [await time(SECTIONS), await time(SECTIONS * FACTOR)];
  rows.push({
    report: name,
    sections: SECTIONS,
    "CPU time, ms": Math.round(short),
    [`× for ${FACTOR} times the size`]: (long / short).toFixed(1),
  });
}
console.table(rows);
