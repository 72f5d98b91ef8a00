import { createAgent } from "@keelson/core";
import { steering } from "@keelson/policy";
import { scriptedModel } from "@keelson/testkit";

let isPlanning = true;

const agent = createAgent({
  model: scriptedModel([{ calls: [{ name: "plan_submit", input: { plan: "1. Raise the timeout." } }] }, "Agreed."]),
  extensions: steering({
    plan: {
      isActive: () => isPlanning,
      onApprove() {
        isPlanning = false;
      },
    },
  }),
  async ask(request) {
    if (request.type !== "plan") return { decision: "no" };
    console.log(request.plan);
    return { decision: "yes", text: "Make it 30 seconds." };
  },
});

await agent.run("The upload times out. Plan a fix.").result;
console.log({ isPlanning });
await agent.dispose();
