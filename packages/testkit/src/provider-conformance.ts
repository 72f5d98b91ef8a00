import assert from "node:assert/strict";
import {
  createAgent,
  defineTool,
  type GenerateOptions,
  generate,
  isToolCall,
  type Message,
  type Model,
  type Reply,
  textMessage,
  textOf,
} from "@keelson/core";
import type { Protocol } from "./protocols/protocol.js";
import type { ScriptedReply } from "./script.js";
import { type Fault, startServer } from "./server.js";

/** The provider under test. */
export interface ConformanceTarget {
  /** One of `protocols`, or your own. */
  protocol: Protocol;
  /** Makes a model for the server at this address. */
  connect(options: { baseUrl: string; apiKey: string }): Model | Promise<Model>;
  /** What the protocol cannot carry. Those checks are left out. */
  without?: readonly Feature[];
}

type Feature = "tools" | "images" | "reasoning" | "usage";

interface Trial {
  model: Model;
  ask(options?: Partial<GenerateOptions>): Promise<Reply>;
  /** The latest request, as text. */
  sent(): string;
}

interface Check {
  name: string;
  needs?: Feature;
  script: (ScriptedReply | Fault)[];
  run(trial: Trial): Promise<void>;
}

const API_KEY = "conformance-key-0123456789";
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==";
const WORDS = '만조는 정오입니다 ⛵ with "quotes", a \\ and\na line';

const lookupTool = () =>
  defineTool({
    name: "lookup",
    description: "Look up a key.",
    input: { type: "object", properties: { key: { type: "string" } }, additionalProperties: false },
    execute: async ({ key }) => `value-of-${key}`,
  });

const lookup = (key?: string) => ({ name: "lookup", input: key ? { key } : {} });

/** What another vendor might leave behind, with every fault that an interrupted run can add. */
const UNTIDY: Message[] = [
  textMessage("assistant", "mark-greeting"),
  textMessage("system", "mark-late-rule"),
  textMessage("user", "mark-question"),
  {
    role: "assistant",
    content: [
      { type: "reasoning", text: "Hm.", vendor: { provider: "elsewhere", data: { signature: "foreign" } } },
      { type: "opaque", provider: "elsewhere", value: { type: "unknown" } },
      { type: "text", text: "mark-beside" },
      { type: "tool_call", id: "functions.lookup:0", name: "lookup", input: { key: "mark-argument" } },
      { type: "invalid_call", id: "functions.lookup:0", name: "lookup", rawInput: '{"key": "cu', reason: "truncated" },
    ],
  },
  { role: "tool", content: [{ type: "tool_result", callId: "functions.lookup:0", name: "lookup", content: [] }] },
  {
    role: "tool",
    content: [
      { type: "tool_result", callId: "lost", name: "lookup", content: [{ type: "text", text: "mark-orphan" }] },
    ],
  },
  textMessage("user", " "),
  textMessage("assistant", "mark-last"),
];

const failure = (status: number, message: string, expected: object): Check => ({
  name: `gives a ${status} that says "${message}" its kind`,
  script: [
    { status, message, headers: { "retry-after": "7" } },
    { status, message },
  ],
  run: ({ ask }) => assert.rejects(ask(), expected),
});

const CHECKS: Check[] = [
  {
    name: "carries text both ways, unchanged",
    script: [WORDS],
    async run({ ask, sent }) {
      const { message, stopReason } = await ask({
        messages: [textMessage("system", "mark-rule"), textMessage("user", "mark-question")],
      });
      assert.deepEqual([textOf(message), stopReason], [WORDS, "end"]);
      assert.match(sent(), /mark-rule.*mark-question|mark-question.*mark-rule/);
    },
  },
  {
    name: "streams text before the reply has ended, and stops on a cancel",
    script: [{ partial: "Early words", fault: "stall" }],
    async run({ ask }) {
      const controller = new AbortController();
      const onEvent: GenerateOptions["onEvent"] = ({ type }) => type === "text_delta" && controller.abort();
      await assert.rejects(
        ask({ signal: AbortSignal.any([controller.signal, AbortSignal.timeout(10_000)]), onEvent }),
        { kind: "cancelled" },
      );
      assert.ok(controller.signal.aborted, "No text came before the end of the reply.");
    },
  },
  {
    name: "keeps reasoning apart from the answer",
    needs: "reasoning",
    script: [{ reasoning: "Six and six.", text: "Twelve." }],
    async run({ ask }) {
      const parts = (await ask()).message.content.map((part) => [part.type, "text" in part && part.text]);
      assert.deepEqual(parts, [
        ["reasoning", "Six and six."],
        ["text", "Twelve."],
      ]);
    },
  },
  {
    name: "runs several calls and sends their results back",
    needs: "tools",
    script: [{ reasoning: "All three.", text: "Looking.", calls: [lookup("a"), lookup("나 b"), lookup()] }, "Done."],
    async run({ model, sent }) {
      const { outcome, text } = await createAgent({ model, tools: [lookupTool()], maxRetries: 0 }).run("Go.").result;
      assert.deepEqual([outcome, text], ["done", "Done."]);
      assert.match(sent(), /Look up a key/);
      assert.match(sent(), /value-of-a.*value-of-나 b.*value-of-undefined/);
    },
  },
  {
    name: "never offers a call whose arguments were cut off",
    needs: "tools",
    script: [{ calls: [lookup("a long value that the limit cuts")], truncated: true, cutsLastCall: true }],
    async run({ ask }) {
      const { message, stopReason } = await ask({ tools: [lookupTool()] });
      assert.deepEqual([message.content.filter(isToolCall), stopReason], [[], "length"]);
    },
  },
  {
    name: "sends an untidy history from another vendor at the first try, with no text lost",
    needs: "tools",
    script: ["Fine."],
    async run({ ask, sent }) {
      await ask({ messages: UNTIDY, tools: [lookupTool()] });
      for (const mark of JSON.stringify(UNTIDY).match(/mark-[a-z-]+/g) ?? [])
        assert.ok(sent().includes(mark), `${mark} was lost.`);
    },
  },
  {
    name: "sends a user's image and a result's",
    needs: "images",
    script: ["Two dots."],
    async run({ ask, sent }) {
      const image = { type: "image", mediaType: "image/png", data: PIXEL } as const;
      const messages: Message[] = [
        { role: "user", content: [image] },
        { role: "assistant", content: [{ type: "tool_call", id: "a", ...lookup("x") }] },
        { role: "tool", content: [{ type: "tool_result", callId: "a", name: "lookup", content: [image] }] },
      ];
      await ask({ messages, tools: [lookupTool()] });
      assert.equal(sent().split(PIXEL).length - 1, 2);
    },
  },
  {
    name: "reports usage, with cached tokens inside the input",
    needs: "usage",
    script: [{ text: "Hi.", usage: { inputTokens: 100, outputTokens: 7, cachedTokens: 60 } }],
    async run({ ask }) {
      const { inputTokens, outputTokens, cachedTokens } = (await ask()).usage;
      assert.deepEqual([inputTokens, outputTokens, cachedTokens], [100, 7, 60]);
    },
  },
  {
    name: "takes a dropped connection for a network fault, not for an answer",
    script: [{ partial: "Half of", fault: "drop" }],
    run: ({ ask }) => assert.rejects(ask(), { kind: "network" }),
  },
  {
    name: "keeps the key out of errors",
    script: [{ status: 403, message: `The key ${API_KEY} is revoked.` }],
    run: ({ ask }) => assert.rejects(ask(), (error: Error) => !`${error.stack} ${error.cause}`.includes(API_KEY)),
  },
  failure(401, "Who are you?", { kind: "auth" }),
  failure(429, "Slow down.", { kind: "rate_limit", retryAfterMs: 7000 }),
  failure(503, "Loading.", { kind: "server" }),
  failure(400, "No such thing.", { kind: "invalid_request" }),
  failure(400, "prompt is too long: 9000 tokens > 8192 maximum", { kind: "context_overflow", contextWindow: 8192 }),
];

/** The checks that every provider must pass, for any test runner: `for (const { name, run } of checks) test(name, run)`. */
export function providerConformance({
  protocol,
  connect,
  without = [],
}: ConformanceTarget): { name: string; run(): Promise<void> }[] {
  return CHECKS.filter(({ needs }) => !needs || !without.includes(needs)).map((check) => ({
    name: check.name,
    async run() {
      const server = await startServer(protocol, check.script);
      try {
        const model = await connect({ baseUrl: server.baseUrl, apiKey: API_KEY });
        const ask: Trial["ask"] = (options) =>
          generate(model, { messages: [textMessage("user", "Hello.")], maxRetries: 0, ...options });
        await check.run({ model, ask, sent: () => JSON.stringify(server.requests.at(-1)) });
        assert.deepEqual(server.refusals, []);
      } finally {
        await server.close();
      }
    },
  }));
}
