import { defineTool, type Tool } from "@keelson/core";
import { z } from "zod";

export const todosSchema = z
  .array(
    z.object({
      content: z.string().trim().min(1),
      status: z.enum(["pending", "in_progress", "completed"]).default("pending"),
    }),
  )
  .max(100);

/** One step of the agent's to-do list. */
export type Todo = z.infer<typeof todosSchema>[number];

const BOXES = { pending: "[ ]", in_progress: "[>]", completed: "[x]" };

export const todoLine = ({ content, status }: Todo): string => `${BOXES[status]} ${content}`;

/** It changes nothing but its own result, from which the list is derived. */
export const todoWrite: Tool<{ todos: Todo[] }> = defineTool({
  name: "todo_write",
  description:
    "Keep a to-do list for a task of three or more steps. Send the whole list each time a step's status changes.",
  input: z.object({ todos: todosSchema }),
  readOnly: true,
  execute({ todos }) {
    const summary = `${todos.filter(({ status }) => status === "completed").length} of ${todos.length} done`;
    const next =
      todos.find(({ status }) => status === "in_progress") ?? todos.find(({ status }) => status === "pending");
    return { content: `${summary}.${next ? ` Next: ${next.content}` : ""}`, details: { summary, todos } };
  },
});
