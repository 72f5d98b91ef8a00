import type { AgentContext, PermissionOption, ToolCallUpdate } from "@agentclientprotocol/sdk";
import type { Answer, Ask, AskRequest } from "@keelson/core";
import { fenced } from "./markdown.js";
import type { Narrator } from "./narrator.js";
import { describeCall, diffContent, locationsOf, textContent } from "./tool-calls.js";

/** A button in the editor, and what pressing it means. */
type Choice = PermissionOption & { answer: Answer };

interface Dialog {
  /** The call that it is about, if the editor has been shown that call. */
  toolCallId?: string;
  about: Omit<ToolCallUpdate, "toolCallId">;
  choices: Choice[];
}

const KINDS = { yes: "allow_once", always: "allow_always", no: "reject_once" } as const;

function choice(decision: Answer["decision"], name: string): Choice {
  return { optionId: KINDS[decision], kind: KINDS[decision], name, answer: { decision } };
}

const NO_TYPED_ANSWERS: Answer = {
  decision: "no",
  text: "This editor cannot take a typed answer now. If you must have one, end your reply with the question.",
};

function dialogFor(request: AskRequest, narrator: Narrator): Dialog | undefined {
  const { cwd } = narrator;
  switch (request.type) {
    case "approval": {
      const { call, access, reason, preview, always } = request;
      // Titles are cut short, and the user must see the whole of what they approve.
      const detail = preview
        ? diffContent(preview, cwd)
        : [textContent(fenced(access?.commands?.join("\n") || JSON.stringify(call.input, null, 2)))];
      return {
        toolCallId: narrator.idOf(call),
        about: {
          ...describeCall(call, cwd),
          locations: locationsOf(access, cwd),
          content: [textContent(reason), ...detail],
        },
        choices: [
          choice("yes", "Allow"),
          ...(always ? [choice("always", `Always allow ${always}`)] : []),
          choice("no", "Reject"),
        ],
      };
    }
    case "plan":
      return {
        toolCallId: narrator.runningId("plan_submit"),
        about: { title: "Approve this plan?", kind: "switch_mode", content: [textContent(request.plan)] },
        choices: [
          choice("yes", "Approve"),
          choice("always", "Approve, and accept edits"),
          choice("no", "Keep planning"),
        ],
      };
    case "question": {
      const answers = (request.options ?? []).map((text, index): Choice => {
        return { optionId: `option_${index}`, kind: "allow_once", name: text, answer: { decision: "yes", text } };
      });
      const about = { title: request.question };
      const toolCallId = narrator.runningId("user_ask");
      return answers.length > 0 ? { toolCallId, about, choices: [...answers, choice("no", "Skip")] } : undefined;
    }
  }
}

/** Puts approvals, plans and questions to the user as permission requests. Only a button that was offered counts. */
export function askEditor(client: AgentContext, sessionId: string, narrator: Narrator): Ask {
  return async (request, { signal }) => {
    const dialog = dialogFor(request, narrator);
    if (!dialog) return NO_TYPED_ANSWERS;
    const { toolCallId = crypto.randomUUID(), about, choices } = dialog;
    const options = choices.map(({ answer: _answer, ...option }) => option);
    const { outcome } = await client.request(
      "session/request_permission",
      { sessionId, toolCall: { toolCallId, ...about }, options },
      { cancellationSignal: signal },
    );
    const chosen = choices.find(({ optionId }) => outcome.outcome === "selected" && optionId === outcome.optionId);
    const answer = chosen?.answer ?? { decision: "no" };
    // No result will come for a subagent's call, and the editor would show it as running for good.
    if (!dialog.toolCallId) {
      const status = answer.decision === "no" ? "failed" : "completed";
      const update = { sessionUpdate: "tool_call_update", toolCallId, status } as const;
      await client.notify("session/update", { sessionId, update });
    }
    return answer;
  };
}
