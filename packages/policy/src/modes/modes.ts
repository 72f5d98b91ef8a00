/** What an agent is for. `chat` has no tools, `cowork` has files and documents, and `code` has files and a shell. */
export type Mode = "chat" | "cowork" | "code";

export const MODES: readonly Mode[] = ["chat", "cowork", "code"];

/** These exist only where they are of use, and are then wanted at once. */
const SITUATIONAL = ["skill", "recall", "user_ask", "plan_submit"];

/** The tools that each mode offers from the start, in order. */
export const EVERYDAY: Record<Mode, readonly string[]> = {
  chat: [],
  cowork: [
    ...["file_read", "file_write", "file_edit", "glob", "grep"],
    ...["document_read", "docx_create", "excel_create", "pptx_create"],
    ...SITUATIONAL,
  ],
  code: ["file_read", "file_write", "file_edit", "glob", "grep", "process", "lsp_code_intel", ...SITUATIONAL],
};
