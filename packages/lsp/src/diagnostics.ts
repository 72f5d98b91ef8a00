// Three ways to get a file's diagnostics. Each rejects on a time-out, so that silence never reads as clean.
import type { Diagnostic, DocumentDiagnosticReport, PublishDiagnosticsParams } from "vscode-languageserver-protocol";
import type { Connection } from "./connection.js";
import type { Document, Documents } from "./documents.js";
import { pathOf } from "./replies.js";

export type Diagnose = (document: Document, signal: AbortSignal) => Promise<Diagnostic[]>;

interface TsserverReply {
  body?: { start: { line: number; offset: number }; text: string; category: string }[];
}

/** A server may publish in parts, so the last word is the one that silence follows. */
const QUIET_MS = 150;

export function diagnoser(connection: Connection, documents: Documents, isTsserver = false): Diagnose {
  const published = new Map<string, PublishDiagnosticsParams & { at: number }>();
  let hasVersions = false;
  connection.onDiagnostics((params) => {
    hasVersions ||= typeof params.version === "number";
    published.set(pathOf(params.uri), { ...params, at: performance.now() });
  });
  const canPull = (): boolean =>
    Boolean(connection.capabilities.diagnosticProvider) || connection.registered.has("textDocument/diagnostic");

  const fromTsserver: Diagnose = async ({ uri }, signal) => {
    const found: Diagnostic[] = [];
    for (const kind of ["syntacticDiagnosticsSync", "semanticDiagnosticsSync"]) {
      const params = { command: "typescript.tsserverRequest", arguments: [kind, { file: uri }] };
      const { body } =
        (await connection.request<TsserverReply | null>("workspace/executeCommand", params, signal)) ?? {};
      if (!body) throw new Error("tsserver gave no diagnostics for this file.");
      for (const { start, text, category } of body) {
        const position = { line: start.line - 1, character: start.offset - 1 };
        found.push({
          range: { start: position, end: position },
          message: text,
          severity: category === "error" ? 1 : 2,
        });
      }
    }
    return found;
  };

  return async (document, signal) => {
    if (isTsserver) return fromTsserver(document, signal);
    const path = pathOf(document.uri);
    // Closing a file clears its diagnostics. Only a version tells that empty list from a new verdict.
    const { uri, version, sentAt } = hasVersions && !canPull() ? await documents.reopenIfBehind(path) : document;
    const isCurrent = (): boolean => {
      const latest = published.get(path);
      if (!latest || performance.now() - latest.at < QUIET_MS) return false;
      return hasVersions ? latest.version === version : latest.at > sentAt;
    };
    await connection.until(() => canPull() || isCurrent(), signal);
    if (!canPull()) return published.get(path)?.diagnostics ?? [];
    const report = await connection.request<DocumentDiagnosticReport>(
      "textDocument/diagnostic",
      { textDocument: { uri } },
      signal,
    );
    return "items" in report ? (report.items ?? []) : [];
  };
}
