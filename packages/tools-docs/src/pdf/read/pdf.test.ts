import { expect, test } from "vitest";
import { readDocument } from "../../formats/read-document.js";
import { markdownOf, pdf } from "../../testing/files.fixture.js";
import { folderWith } from "../../testing/read-tools.fixture.js";

const onePage = async (texts, options?) => (await markdownOf(pdf([texts], options))).replace("<!-- Page 1 -->\n\n", "");
const column = (name, x, top = 140) =>
  [0, 1, 2, 3, 4].map((at) => [`${name} line ${at} of running text that fills it`, x, top + 12 * at]);
const textOf = (texts) => texts.map(([text]) => text).join("\n");

test("columns are read one after the other, between what spans them", async () => {
  const columns = [column("One", 30), column("Two", 220, 145), column("Three", 410)];
  const page = [
    ["A title that is set over all of the three columns", 100, 100, 20],
    ...columns.flat(),
    ["7", 300, 770],
  ];
  expect(await onePage(page)).toBe(
    ["# A title that is set over all of the three columns", ...columns.map(textOf), "7"].join("\n\n"),
  );
});

test("a numbered line is no part of the bullet above it", async () => {
  const lines = ["1. One", "· Inner", "2. Two"].map((text, at) => [text, 72, 100 + 12 * at]);
  expect(await onePage(lines)).toBe("1\\. One\n\n- Inner\n\n2\\. Two");
});

test("columns that are drawn line by line across the page are still columns", async () => {
  const [left, right] = [column("Left", 72), column("Right", 320)];
  expect(await onePage(left.flatMap((text, at) => [text, right[at]]))).toBe(`${textOf(left)}\n\n${textOf(right)}`);
});

test.each(["rows", "columns"])(
  "a table drawn by %s is read by rows, with its empty and wrapped cells",
  async (order) => {
    const cells = [
      ["Item", 72, 100],
      ["Note", 200, 100],
      ["Price", 400, 100],
      ["Apple", 72, 120],
      ["Fresh from", 200, 120],
      ["1,200", 400, 120],
      ["the farm", 200, 131],
      ["Pear", 72, 151],
      ["80", 414, 151],
    ];
    const drawn = order === "rows" ? cells : cells.toSorted((a, b) => a[1] - b[1]);
    expect(await onePage(drawn)).toBe(
      "| Item | Note | Price |\n|-|-|-|\n| Apple | Fresh from the farm | 1,200 |\n| Pear | | 80 |",
    );
  },
);

test("cells that are centred in their row's height stay in that row", async () => {
  const cell = (x, middle, ...lines) => lines.map((text, at) => [text, x, middle + 12 * (at - (lines.length - 1) / 2)]);
  const rows = [
    [100, ["Role"], ["FTE"], ["Notes"]],
    [126, ["Night", "nurse"], ["26"], ["Stable"]],
    [164, ["Clerk"], ["4"], ["Offers are", "expected by", "February"]],
    [202, ["Day", "porter"], ["7"], ["Two have", "left"]],
    [234, ["Cook"], ["2"], ["One is", "new"]],
  ];
  const page = rows.flatMap(([y, ...cells]) => cells.flatMap((lines, at) => cell(72 + 130 * at, y, ...lines)));
  expect((await onePage(page)).split("\n").slice(2)).toEqual([
    "| Night nurse | 26 | Stable |",
    "| Clerk | 4 | Offers are expected by February |",
    "| Day porter | 7 | Two have left |",
    "| Cook | 2 | One is new |",
  ]);
});

test("a tall row among figures of other widths is not read as columns", async () => {
  const plain = (y) => [
    ["Clerk", 72, y],
    ["22.5", 190, y],
    ["Stable", 280, y],
  ];
  const tall = [
    ["Nurse practitioner", 72, 140],
    ["at night", 72, 152],
    ["26", 198, 146],
    ["Two offers are out now", 280, 146],
  ];
  const last = [
    ["Cook", 72, 192],
    ["31", 198, 192],
    ["Stable", 280, 192],
  ];
  expect(await onePage([...plain(100), ...plain(120), ...tall, ...plain(172), ...last])).toContain(
    "| Nurse practitioner at night | 26 | Two offers are out now |",
  );
});

test("a centred header stays over its column", async () => {
  const cells = [
    ["Term", 72, 100],
    ["Meaning", 300, 100],
    ["Fee", 72, 120],
    ["Cost", 150, 120],
  ];
  expect(await onePage(cells)).toBe("| Term | Meaning |\n|-|-|\n| Fee | Cost |");
});

test("justified lines with wide spaces are no table", async () => {
  const words = [
    ["These", 72, 100],
    ["words", 110, 100],
    ["stand", 148, 100],
    ["wide", 184, 100],
    ["apart", 216, 100],
    ["in", 72, 112],
    ["narrower", 92, 112],
    ["justified", 143, 112],
    ["paragraphs", 189, 112],
  ];
  expect(await onePage(words)).toBe("These words stand wide apart\nin narrower justified paragraphs");
});

test("Korean in a font that is not embedded is read", async () => {
  expect(await onePage([["분기실적보고", 72, 100]])).toBe("분기실적보고");
});

const PAPER = [
  [
    ["1", 72, 100, 14],
    ["Introduction", 94, 100, 14],
    ...column("Why", 72),
    ["2", 72, 300, 14],
    ["Methods", 94, 300, 14],
    ["2.1", 72, 320, 12],
    ["Setup", 101, 320, 12],
  ],
  [["How it was done.", 72, 100], ["3 Results", 72, 140, 14], ...column("What", 72, 170)],
];

test("a section runs over pages, up to the next heading of its rank", async () => {
  expect(await markdownOf(pdf(PAPER), { section: "methods" })).toBe(
    "<!-- Page 1 -->\n\n## 2 Methods\n\n#### 2.1 Setup\n\n<!-- Page 2 -->\n\nHow it was done.",
  );
});

test("a bookmark makes a heading of a line that does not look like one", async () => {
  const file = pdf(
    [
      [
        ["Terms", 72, 100],
        ["Pay soon.", 72, 112],
        ["Annex", 72, 124],
      ],
    ],
    {
      bookmarks: [
        ["Terms", 1],
        ["Annex", 1],
      ],
    },
  );
  expect(await markdownOf(file, { section: "Terms" })).toBe("<!-- Page 1 -->\n\n# Terms\n\nPay soon.");
});

test("pages are picked by ranges, and a wrong range tells how many there are", async () => {
  const file = pdf([1, 2, 3, 4, 5].map((page) => [[`Text ${page}`, 72, 100]]));
  expect((await readDocument(file, { pages: "4 – 99, 1" })).blocks.map(({ number }) => number)).toEqual([1, 4, 5]);
  for (const pages of ["6", "0", "3-2", "two"])
    await expect(readDocument(file, { pages })).rejects.toThrow("has 5 pages");
});

test("form values and comments are kept", async () => {
  const annotations =
    "<</Subtype/Widget/FT/Tx/T(Name)/V(Kim)/Rect[0 0 9 9]>><</Subtype/Text/T(Lee)/Contents(Check)/Rect[0 0 9 9]>>";
  expect(await onePage([["Form", 72, 100]], { annotations })).toBe(
    "Form\n\n| Form field | Value |\n|-|-|\n| Name | Kim |\n\n> Comment by Lee: Check",
  );
});

test("a scan is refused, and one scanned page among others is marked", async () => {
  await expect(readDocument(pdf([[], []]))).rejects.toMatchObject({ kind: "scanned" });
  const mixed = await readDocument(pdf([[], [["Text", 72, 100]]]));
  expect(mixed.blocks[0].blocks).toEqual([{ type: "image", alt: "Page without text" }]);
  expect(mixed.warnings).toEqual([expect.stringContaining("OCR")]);
});

test("a password is named as the cause", async () => {
  const key = `<${"ab".repeat(32)}>`;
  const file = pdf(PAPER, { trailer: `/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>` });
  await expect(readDocument(file)).rejects.toMatchObject({ kind: "locked" });
});

test("a page comes as an image, unless the model cannot see", async () => {
  const input = { path: "a.pdf", pages: 2, image: true };
  const { content } = await folderWith({ "a.pdf": pdf(PAPER) }).call("document_read", input);
  expect(content[0].text).toBe("Page 2 of 2:");
  expect(Buffer.from(content[1].data, "base64").toString("latin1", 1, 4)).toBe("PNG");
  const blind = await folderWith({ "a.pdf": pdf(PAPER) }, { vision: false }).call("document_read", input);
  expect(blind).toMatchObject({ isError: true, text: expect.stringContaining("cannot see") });
});

test("the first piece lists the headings with their pages", async () => {
  const file = pdf([...PAPER, ...Array(9).fill(column("More", 72))]);
  const { text } = await folderWith({ "a.pdf": file }).call("document_read", { path: "a.pdf", max_chars: 1000 });
  expect(text).toContain(
    "- 11 pages\n- 1 Introduction (page 1)\n- 2 Methods (page 1)\n    - 2.1 Setup (page 1)\n- 3 Results (page 2)",
  );
});

test("a cell that wraps stays in its row, though the rows are no further apart than its lines", async () => {
  const rows = [
    ["City", "Note", "Sum"],
    ["Seoul", "A long remark that has to run on", "1,200"],
    ["", "to a second line", ""],
    ["Busan", "Short", "300"],
    ["", "Another", ""],
  ];
  const page = rows.flatMap((row, y) => row.flatMap((text, x) => (text ? [[text, 72 + 170 * x, 100 + 12 * y]] : [])));
  expect(await onePage(page)).toContain(
    "| Seoul | A long remark that has to run on to a second line | 1,200 |\n| Busan | Short | 300 |\n| | Another | |",
  );
});

test("a short Korean line is no heading just because the body has stops in a Latin font", async () => {
  const body = [100, 112, 124].flatMap((y) => [
    ["올해매출은크게늘었다", 72, y],
    [".", 172, y],
  ]);
  expect(await onePage([...body, ["이상", 72, 160]])).toMatch(/\.\n\n이상$/);
});
