import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { toText } from "../render/text.js";
import { ENGLISH_REPORT } from "../testing/report.fixture.js";
import { parseMarkdown } from "./parse.js";
import { portableMarkdown } from "./portable.js";

const first = (markdown) => parseMarkdown(markdown).blocks[0];
const plain = (markdown) => toText(parseMarkdown(markdown)).trim();

describe("text", () => {
  it("makes bold what a Korean particle follows", () => {
    expect(first("**12%**를").content[0]).toEqual({ type: "text", text: "12%", bold: true });
  });

  it("leaves HTML, ranges and file names as text", () => {
    const text = "<script>alert(1)</script> 3~5일, 7~9일 report.md $5 and $6";
    expect(first(text).content).toEqual([{ type: "text", text }]);
  });

  it("keeps a short line's end, and joins a wrapped line", () => {
    expect(plain("To: Ann\nFrom: Bo")).toBe("To: Ann\nFrom: Bo");
    expect(plain(`${"word ".repeat(15)}\nend`)).toMatch(/word end$/);
  });

  it("finds icons by name and alias, and warns of others", () => {
    const document = parseMarkdown("{icon:checkmark}{icon:Chart-Up}{icon:rocket} `{icon:x}` {icon:constructor}");
    expect(toText(document).trim()).toBe("✅📈🚀 {icon:x} {icon:constructor}");
    expect(document.warnings).toEqual([expect.stringContaining('no icon "constructor"')]);
  });

  it.each(["{badge:warning:Late}", "{badge:Late|yellow}"])("reads %s", (badge) => {
    expect(first(badge).content).toEqual([{ type: "badge", text: "Late", tone: "warning" }]);
  });

  it("drops a link that would run a script, and keeps its words", () => {
    expect(first("[x](javascript:alert(1))").content).toEqual([{ type: "text", text: "x" }]);
  });
});

describe("as people and models type it", () => {
  it.each([
    ["CRLF and a byte-order mark", `\ufeff${ENGLISH_REPORT.replaceAll("\n", "\r\n")}`],
    ["a terminal's colours", ENGLISH_REPORT.replace("Revenue", "\u001b[32mRevenue\u001b[0m")],
    ["line ends escaped twice", ENGLISH_REPORT.replaceAll("\n", "\\n")],
    ["a fence around it all", `\`\`\`\`markdown\n${ENGLISH_REPORT}\n\`\`\`\``],
    ["no space after the colons", ENGLISH_REPORT.replaceAll("::: ", ":::")],
    ["spaces at the ends of lines", ENGLISH_REPORT.replace(/^(---|:::.*)$/gm, "$1 ")],
    ["an empty line in the front matter", ENGLISH_REPORT.replace("author:", "\nauthor:")],
  ])("reads %s", (_, text) => {
    expect(parseMarkdown(text)).toEqual(parseMarkdown(ENGLISH_REPORT));
  });

  it("takes a colon in a title, and a rule that is no front matter", () => {
    expect(parseMarkdown("---\ntitle: Q3: results\n---\nx").title).toBe("Q3: results");
    expect(first("---\nNote: hello\n---")).toEqual({ type: "divider" });
  });

  it.each(["::: warning Mind\ntext\n:::", "> [!WARNING] Mind\n> text", "::: callout warning Mind\ntext"])(
    "reads the callout %j",
    (text) => {
      expect(first(text)).toMatchObject({
        type: "callout",
        tone: "warning",
        title: "Mind",
        blocks: [{ content: [{ text: "text" }] }],
      });
    },
  );

  it.each([
    "::: chart line T\n| x | S |\n|-|-|\n| a | 1,200원 |\n| b | (5) |\n| c | n/a |\n:::",
    '```chart line T\nx,S\na,"1,200"\nb,-5\nc,\n```',
    "::: chart Line T\nx;S\n\na;1200\nb;-5\nc;-\n:::",
    "```chart\ntype: line\ntitle: T\nx,S\na,1200\nb,-5\nc,\n```",
  ])("reads the chart %j", (text) => {
    expect(first(text)).toMatchObject({
      kind: "line",
      title: "T",
      categories: ["a", "b", "c"],
      series: [{ name: "S", values: [1200, -5, null] }],
    });
  });

  it.each([
    "::: columns\na\n|||\nb\n:::\nc",
    "::: columns\n::: column\na\n:::\n::: column\nb\n:::\n:::\nc",
    "::: columns\na\n\n---\n\nb\n:::\nc",
  ])("reads the columns %j", (text) => {
    const { blocks } = parseMarkdown(text);
    expect(blocks.map(({ type }) => type)).toEqual(["columns", "paragraph"]);
    expect(blocks[0].columns.map((column) => toText({ blocks: column }).trim())).toEqual(["a", "b"]);
  });

  it("reads cards from a list or from pairs, and takes no rise for good or bad by itself", () => {
    expect(first("::: kpi\n- Sales | **12** | ▼ 3% | Bad\nCost | 9 | +5%\nUsers: 40\n:::").items).toEqual([
      { label: "Sales", value: "12", change: "▼ 3%", verdict: "bad" },
      { label: "Cost", value: "9", change: "+5%" },
      { label: "Users", value: "40" },
    ]);
  });

  it("aligns columns of figures, but not of labels", () => {
    const [, row] = first("| Year | Sales | Note |\n|-|-|-|\n| 2026 | $1,200 | 5 of 6 |").rows;
    expect(row.map(({ align }) => align)).toEqual([undefined, "right", undefined]);
  });
});

describe("bad input", () => {
  it.each([
    ["---\ntitle: x\n---\n::: chart bar\nx,y\na,many\n:::", /line 4: "many" in the row "a"/],
    ["::: chart bar\nx|y\na|900 g\nb|1.2 kg\n:::", /one unit/],
    ["::: chart pie\nTea|100\nRice|200\nOther|300\n:::", /Row 3 \(Other, 300\) may be a total.*keep_rows/],
    ["::: chart pie\na,1\nb,-2\n:::", /below zero/],
    ["::: chart bar\n:::", /no data/],
    ["::: chart donut Share\na,1\n:::", /no donut chart. Use bar, line or pie/],
    ["::: chart stacked area\na,1\n:::", /no area chart/],
    ["```chart\ntype: scatter\na,1\n```", /no scatter chart/],
    ["::: kpi\nSales\n:::", /no value/],
    ["| a | b |\n|-|-|\n| 1 | 2 | lost |", /line 3: the row has more cells/],
    [`${">".repeat(5000)} deep`, /nest more than/],
    ["::: info\n".repeat(5000), /nest more than/],
  ])("names the cause in case %#", (text, message) => {
    expect(() => parseMarkdown(text)).toThrow(message);
  });

  it("loses no word, however the blocks are mixed", () => {
    const marks = [
      "::: info",
      ":::",
      "::: columns",
      "::: column",
      "|||",
      "\\pagebreak",
      "",
      "- WORD",
      "> WORD",
      "WORD",
      "# WORD",
      "  - WORD",
    ];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...marks), { maxLength: 14 }), (lines) => {
        const text = lines.map((line, index) => line.replace("WORD", `w${index}w`)).join("\n");
        expect(plain(text).match(/w\d+w/g)).toEqual(text.match(/w\d+w/g));
      }),
      { seed: 6, numRuns: 500 },
    );
  });
});

it("lowers extensions to plain Markdown, and leaves the rest as typed", () => {
  const kept = "# T\n\n* a  \n<details>x</details>\n\n```\n{icon:x}\n:::\n```\n\n`{icon:x}`";
  expect(portableMarkdown(`${kept} {icon:x} {badge:New}\n::: tip\nGo\n:::\nEnd`, () => {})).toBe(
    `${kept} ❌ **New**\n\n> **Tip**\n> \n> Go\n\nEnd\n`,
  );
});

it("a chart's title may begin with the name of a kind that is not drawn", () => {
  expect(first("::: chart Area by region\na,1\n:::")).toMatchObject({ kind: "bar", title: "Area by region" });
  expect(first("::: chart pie area by region\na,1\n:::")).toMatchObject({ kind: "pie", title: "area by region" });
});

it("a chart keeps the units of its figures", () => {
  expect(first("::: chart bar\nk,a,b\nx,$1.2M,$3M\n:::")).toMatchObject({ valueTitle: "$M" });
  const mixed = first("::: chart bar\nk,매출,비중,Count\nx,12억,30%,4\n:::");
  expect(mixed.series.map(({ name }) => name)).toEqual(["매출 (억)", "비중 (%)", "Count"]);
  expect(mixed.valueTitle).toBeUndefined();
});
