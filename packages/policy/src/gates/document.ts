import { type Extension, textMessage, textOf, type Workspace } from "@keelson/core";
import type { ProfileOf } from "../profiles/profiles.js";
import type { WantedDocument } from "../task/documents.js";
import type { Call } from "../turn/call.js";
import { lastBatch, turnOf } from "../turn/turn.js";
import { writtenBy } from "./changes.js";
import { gate } from "./gate.js";

const fits = (path: string, { extension }: WantedDocument): boolean => path.toLowerCase().endsWith(`.${extension}`);

async function exists(wanted: WantedDocument, work: readonly Call[], workspace: Workspace): Promise<boolean> {
  const written = work.flatMap((call) => [...writtenBy(call), ...(call.details.created ?? [])]);
  const paths = [...written.filter((path) => fits(path, wanted)), ...(wanted.path ? [wanted.path] : [])];
  for (const path of paths) {
    // Outside the workspace we may not look, and the log's word is enough.
    if (await workspace.stat(path).catch(() => written.includes(path))) return true;
  }
  // A command does not declare what it writes, so a file without a name cannot be shown to be missing.
  return !wanted.path && work.some(({ details }) => details.exitCode === 0);
}

/** A document that the request asks for must exist. */
export function documentGate(profileOf: ProfileOf): Extension {
  return gate("document", profileOf, async ({ request, work }, _result, { workspace, tools }) => {
    const missing: string[] = [];
    for (const wanted of request.documents) {
      if (!(await exists(wanted, work, workspace))) missing.push(wanted.path ?? `.${wanted.extension} file`);
    }
    if (missing.length === 0) return undefined;
    const what = missing.join(" or ");
    const isPossible =
      tools.some(({ readOnly, access }) => access && readOnly !== true) && !work.some(({ refused }) => refused);
    return {
      demand: isPossible ? `No ${what} exists yet. Create it with a tool now, or say why you cannot.` : undefined,
      caveat: `No ${what} was created, though the request seems to ask for it.`,
    };
  });
}

/** Spares the closing request when one call has made the one document that was asked for. */
export function finishOnCreate(profileOf: ProfileOf): Extension {
  return {
    name: "finish-on-create",
    beforeStep(context) {
      const turn = turnOf(context.log);
      const [call, ...others] = lastBatch(turn);
      const [wanted, ...more] = turn.request.documents;
      if (!profileOf(context).finishOnCreate || !call || !wanted || others.length + more.length > 0) return;
      if (call.failed || !call.details.created?.some((path) => fits(path, wanted))) return;
      if (turn.calls.some((other) => other !== call && writtenBy(other).length > 0)) return;
      const text = textOf(call.result);
      return {
        entries: [{ type: "message", message: textMessage("assistant", text) }],
        stop: { outcome: "done", text },
      };
    },
  };
}
