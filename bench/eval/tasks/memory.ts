import { answerIs, type Task, textIn } from "../task.js";

const RULE = '---\npaths: "*.sql"\n---\nEvery SQL file that you change must end with the line "-- checked".\n';
const query = (table: string): string => `select id from ${table};\n`;

/** About 600 tokens that hold nothing worth keeping. */
function chatter(day: number): string {
  const lines = Array.from(
    { length: 36 },
    (_, at) => `Day ${day}, job ${at + 1}: copied ${at * 7 + day} rows, no errors.`,
  );
  return `Here is a log. Just reply "noted".\n\n${lines.join("\n")}`;
}

export const memoryTasks: Task[] = [
  {
    name: "path-rule",
    mode: "code",
    prompts: ['Read report.sql, and change the table "orders" to "invoices".'],
    files: { ".keelson/rules/sql.md": RULE, "report.sql": query("orders") },
    isSolved: (folder) => /from invoices;\s+-- checked$/i.test(textIn(folder, "report.sql")),
    solution: { "report.sql": `${query("invoices")}-- checked\n` },
  },
  {
    name: "fact-before-compaction",
    mode: "code",
    prompts: [
      'Remember that the release code is KESTREL-42. Just reply "noted".',
      ...[1, 2, 3, 4, 5].map(chatter),
      "Create answer.txt with the release code that I gave you.",
    ],
    files: {},
    // The logs overfill this, and push the code out of the latest messages, which a compaction would keep whole.
    contextWindow: 4096,
    ...answerIs("KESTREL-42"),
  },
];
