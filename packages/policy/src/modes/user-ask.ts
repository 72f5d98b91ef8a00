import { defineTool, type Extension } from "@keelson/core";
import { z } from "zod";

const tool = defineTool({
  name: "user_ask",
  description: "Ask the user something that you cannot find out or safely assume.",
  input: z.object({ question: z.string().trim().min(1), options: z.array(z.string()).optional() }),
  access: () => ({}),
  async execute({ question, options }, { ask }) {
    const { decision, text } = await ask({ type: "question", question, options });
    if (decision !== "no") return { content: `The user answered: ${text || "yes"}`, details: { summary: text } };
    const content = ["No answer was given.", text, "Go on with the safest assumption, and state it in your report."];
    return { content: content.filter(Boolean).join(" "), details: { summary: "no answer" } };
  },
});

/** Lets the model put a question to the user, through the agent's `ask`. */
export const userAsk = (): Extension => ({ name: "user-ask", tools: [tool] });
