// What a subagent takes from the call that spawned it.
import type { Extension, ToolContext, Workspace } from "@keelson/core";

/** The run whose checkpoint records a change. */
export interface Owner {
  conversationId: string;
  runId: number;
}

/** An extension's say over where the subagent works and what it may call. No subagent is without it. */
export function restraintsOf(extension: Extension, parent: ToolContext): Extension {
  const judge = extension.beforeTool?.bind(extension);
  return {
    name: extension.name,
    workspace: extension.workspace?.bind(extension),
    beforeTool:
      judge &&
      (async (call, context) => {
        // A restriction may come from the conversation, as that of a loaded skill does, and the subagent's own is new.
        const asParent = await judge(call, { ...context, log: parent.log, runId: parent.runId });
        if (asParent?.verdict === "deny") return asParent;
        const own = await judge(call, context);
        return asParent?.verdict === "ask" && own?.verdict !== "deny" ? asParent : own;
      }),
  };
}

/** The whole extension on loan. `afterRun` and `dispose` stay with the parent, whose run and lifetime they close. */
export function borrow(extension: Extension, parent: ToolContext): Extension {
  const { tools, instructions } = extension;
  return {
    ...restraintsOf(extension, parent),
    tools: typeof tools === "function" ? tools.bind(extension) : tools,
    instructions: typeof instructions === "function" ? instructions.bind(extension) : instructions,
    beforeStep: extension.beforeStep?.bind(extension),
    onModelError: extension.onModelError?.bind(extension),
    resolveCall: extension.resolveCall?.bind(extension),
    afterTool: extension.afterTool?.bind(extension),
    beforeFinish: extension.beforeFinish?.bind(extension),
    onEvent: extension.onEvent?.bind(extension),
  };
}

/** The same files, with every change recorded under the owner's run, so that undoing that run takes it back. */
export function onBehalfOf(owner: Owner, workspace: Workspace): Workspace {
  return {
    root: workspace.root,
    locate: (path) => workspace.locate(path),
    resolve: (path, use) => workspace.resolve(path, use),
    stat: (path) => workspace.stat(path),
    read: (path) => workspace.read(path),
    write: (path, data, options) => workspace.write(path, data, options),
    remove: (path) => workspace.remove(path),
    withholds: (path) => workspace.withholds(path),
    forCall: (scope) => workspace.forCall({ ...scope, ...owner }),
  };
}
