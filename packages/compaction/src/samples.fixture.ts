// Texts and histories of the kinds that agents meet.
import { type Message, textMessage } from "@keelson/core";

export const ENGLISH = `The quarterly report is due on Friday, and the finance team still needs last month's figures from \
the regional offices. Please check whether the totals in the summary match the detailed tables, and tell me about \
anything that looks inconsistent. Do not change the original workbook; save your corrections in a separate copy.
`;

export const KOREAN = `이번 분기 보고서는 금요일까지 제출해야 하며, 재무팀은 아직 지역 사무소의 지난달 실적을 받지 못했습니다. \
요약표의 합계가 상세 내역과 일치하는지 확인하고, 맞지 않는 부분이 있으면 알려 주세요. 원본 파일은 수정하지 말고, \
고친 내용은 별도의 사본에 저장해 주시기 바랍니다.
`;

export const CODE = `export async function loadInvoices(db: Database, customerId: string): Promise<Invoice[]> {
  const rows = await db.query("SELECT * FROM invoices WHERE customer_id = $1", [customerId]);
  if (rows.length === 0) return [];
  // Totals are stored in cents.
  return rows.map(({ id, total, issued_at }) => ({ id, total: total / 100, issuedAt: new Date(issued_at) }));
}
`;

export const fill = (sample: string, chars: number): string =>
  sample.repeat(Math.ceil(chars / sample.length)).slice(0, chars);

/** A call and its result. */
export function toolStep(n: number, result: string, input: Record<string, unknown> = { path: `f${n}.ts` }): Message[] {
  const content = [{ type: "text" as const, text: result }];
  return [
    { role: "assistant", content: [{ type: "tool_call", id: `c${n}`, name: "read", input }] },
    { role: "tool", content: [{ type: "tool_result", callId: `c${n}`, name: "read", content }] },
  ];
}

/** A request, and then this many reads of code. */
export const readsOf = (count: number, chars: number): Message[] => [
  textMessage("user", "Read the files."),
  ...Array.from({ length: count }, (_, n) => toolStep(n, `file ${n}\n${fill(CODE, chars)}end ${n}`)).flat(),
];
