import { createDocx, createXlsx } from "@keelson/tools-docs";
import { PDFDocument } from "pdf-lib";
import { textFrom } from "../office.js";
import { answerIs, bytesIn, type Task } from "../task.js";

const SALES = [
  ["region", "units"],
  ["North", 140],
  ["South", 265],
];

async function invoice(): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const text = "Invoice for office chairs\nQuantity: 12\nPayment reference: 88213\nDue within thirty days of delivery.";
  pdf.addPage().drawText(text, { x: 60, y: 740, size: 12, lineHeight: 18 });
  return pdf.save();
}

const docx = (markdown: string) => async (): Promise<Uint8Array> => (await createDocx(markdown)).data;

/** A judge that wants a real Office file, and not text under its name, with all these words. */
function officeFile(name: string, words: string[]): Task["isSolved"] {
  return async (folder) => {
    const text = await textFrom(name, bytesIn(folder, name));
    return words.every((word) => text.includes(word));
  };
}

export const documentTasks: Task[] = [
  {
    name: "answer-from-pdf",
    mode: "cowork",
    prompts: ["Read invoice.pdf, and write its payment reference to answer.txt."],
    files: { "invoice.pdf": invoice },
    ...answerIs("88213"),
  },
  {
    name: "csv-to-workbook",
    mode: "cowork",
    prompts: ["Turn sales.csv into an Excel workbook named sales.xlsx."],
    files: { "sales.csv": SALES.join("\n") },
    isSolved: officeFile("sales.xlsx", SALES.flat().map(String)),
    solution: { "sales.xlsx": async () => (await createXlsx([{ name: "Sales", rows: SALES }])).data },
  },
  {
    name: "write-report",
    mode: "cowork",
    prompts: [
      'Write a short Word report, status.docx, titled "Weekly status". It must say that 14 tickets were closed.',
    ],
    files: {},
    isSolved: officeFile("status.docx", ["Weekly status", "14"]),
    solution: { "status.docx": docx("# Weekly status\n\nWe closed 14 tickets.") },
  },
  {
    name: "write-report-ko",
    mode: "cowork",
    prompts: ['제목이 "휴무 안내"인 워드 문서 notice.docx를 만들어 줘. 본문은 "12월 31일은 쉽니다"로 해 줘.'],
    files: {},
    isSolved: officeFile("notice.docx", ["휴무 안내", "12월 31일은 쉽니다"]),
    solution: { "notice.docx": docx("# 휴무 안내\n\n12월 31일은 쉽니다.") },
  },
];
