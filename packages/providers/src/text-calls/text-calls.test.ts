import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cut, hear, saying } from "../wire.fixture.js";
import { SYNTAXES } from "./syntaxes.js";

const READ = { name: "read_note", input: { path: "a.md" } };
const LIST = { name: "list_folders", input: {} };
const ARGS = '{"path":"a.md"}';
const JSON_CALL = `{"name":"read_note","arguments":${ARGS}}`;
const HERMES = `<tool_call>\n${JSON_CALL}\n</tool_call>`;
const XML = "<function=read_note>\n<parameter=path>\na.md\n</parameter>\n</function>";

/** The reply, which must be the same whole and a character at a time. */
async function heardFrom(text, stopReason) {
  const [whole, apart] = [await hear(saying([text], stopReason)), await hear(saying(text, stopReason))];
  expect(apart.parts).toEqual(whole.parts);
  return whole;
}

it.each([
  ["Hermes with no end tag", `<tool_call>${JSON_CALL}`],
  ["Hermes with no opening tag", `${JSON_CALL}\n</tool_call>`],
  ["Hermes with a doubled tag", `<tool_call>\n${HERMES}`],
  ["Hermes with a spare brace", `<tool_call>${JSON_CALL}}</tool_call>`],
  ["Hermes with arguments first", `<tool_call>{"arguments":${ARGS},"name":"read_note"}</tool_call>`],
  [
    "Hermes with arguments as a string",
    `<tool_call>{"name":"read_note","arguments":${JSON.stringify(ARGS)}}</tool_call>`,
  ],
  ["Hermes in Python's quotes", "<tool_call>{'name': 'read_note', 'arguments': {'path': 'a.md',}}</tool_call>"],
  ["Hermes with a fence inside", `<tool_call>\n\`\`\`json\n${JSON_CALL}\n\`\`\`\n</tool_call>`],
  ["Hermes twice", `${HERMES}\n${HERMES}`],
  ["Hermes in an unclosed think block", `<think>I need it.\n${HERMES}`],
  ["Hermes after a lone end of reasoning", `I need it.</think>\n${HERMES}`],
  ["Qwen XML with no wrapper", XML],
  ["Qwen XML with half a wrapper", `${XML}\n</tool_call>`],
  [
    "Qwen XML with a forgotten end tag",
    "<tool_call>\n<function=read_note>\n<parameter=path>\na.md\n</function>\n</tool_call>",
  ],
  ["Qwen XML with Windows line ends", XML.replaceAll("\n", "\r\n")],
  ["bare JSON", ` {\n  "type": "function",\n  "name": "read_note",\n  "parameters": ${ARGS}\n}`],
  ["OpenAI's shape as text", `{"type":"function","function":${JSON_CALL}}`],
  ["Llama's function tag", `<function=read_note>${ARGS}</function>`],
  ["Llama 4's wrapper", "<|python_start|>[read_note(path='a.md')]<|python_end|>"],
  ["pythonic with no list", 'read_note(path="a.md")'],
  ["old Mistral", `[TOOL_CALLS] [{"name":"read_note","arguments":${ARGS},"id":"a1b2c3d4e"}]`],
  ["Mistral with an id", `[TOOL_CALLS]read_note[CALL_ID]a1b2c3d4e[ARGS]${ARGS}`],
  ["Mistral with no marker", `[TOOL_CALLS]read_note${ARGS}`],
  ["Mistral with no wrapper", `read_note[ARGS]${ARGS}`],
  ["DeepSeek with no outer wrapper", `<｜tool▁call▁begin｜>read_note<｜tool▁sep｜>${ARGS}<｜tool▁call▁end｜>`],
  [
    "DSML with no wrapper",
    '<｜DSML｜invoke name="read_note"><｜DSML｜parameter name="path" string="true">a.md</｜DSML｜parameter></｜DSML｜invoke>',
  ],
  [
    "MiniMax",
    '<minimax:tool_call>\n<invoke name="read_note">\n<parameter name="path">a.md</parameter>\n</invoke>\n</minimax:tool_call>',
  ],
  ["GLM on one line", "<tool_call>read_note<arg_key>path</arg_key><arg_value>a.md</arg_value></tool_call>"],
  ["GLM with no wrapper", "read_note\n<arg_key>path</arg_key>\n<arg_value>a.md</arg_value>"],
  [
    "Kimi with no section",
    `<|tool_call_begin|> functions.read_note:3 <|tool_call_argument_begin|> ${ARGS} <|tool_call_end|>`,
  ],
  [
    "harmony with the recipient first",
    `<|start|>assistant to=functions.read_note<|channel|>commentary json<|message|>${ARGS}<|call|>`,
  ],
  ["harmony on the analysis channel", `<|channel|>analysis to=functions.read_note <|constrain|>json<|message|>${ARGS}`],
  ["harmony with its tokens stripped", `analysisI need it.assistantcommentary to=functions.read_note json${ARGS}`],
  ["harmony with no head, after a space", ` to=functions.read_note<|channel|>commentary json<|message|>${ARGS}`],
  ["harmony with only its channel's word", `commentary to=functions.read_note json${ARGS}`],
  ["Hermes in the tag that listed the tools", `<tools>\n${JSON_CALL}\n</tools>`],
  ["Hermes in doubled braces", `<tool_call>\n{${JSON_CALL}}\n</tool_call>`],
  ["Hermes short of its own brace", `<tool_call>\n${JSON_CALL.slice(0, -1)}\n</tool_call>`],
  ["Hermes with arguments beside the name", '<tool_call>{"name":"read_note","path":"a.md"}</tool_call>'],
  ["Hermes before a stray tag", `${HERMES}\n<tool_call>`],
  ["LM Studio's wrapper", `[TOOL_REQUEST]\n${JSON_CALL}\n[END_TOOL_REQUEST]`],
  ["Phi's list", `functools[${JSON_CALL}]`],
  ["Llama's function tag with its bracket misplaced", `<function=read_note${ARGS}></function>`],
  ["Llama's built-in form", '<|python_tag|>read_note.call(path="a.md")'],
  [
    "DeepSeek V3.1 with a fence",
    `<｜tool▁call▁begin｜>read_note<｜tool▁sep｜>\`\`\`json\n${ARGS}\n\`\`\`<｜tool▁call▁end｜>`,
  ],
  ["DSML round JSON", `<｜DSML｜invoke name="read_note">\n${ARGS}\n</｜DSML｜invoke>`],
  [
    "DSML with spaces",
    '<｜DSML｜ calls><｜DSML｜ invoke name="read_note"><｜DSML｜ parameter name="path" string="true">a.md</｜DSML｜ parameter></｜DSML｜ invoke></｜DSML｜ calls>',
  ],
  ["Gemma with no wrapper", 'call:read_note{path:<|"|>a.md<|"|>}'],
  ["FunctionGemma", "<start_function_call>call:read_note{path:<escape>a.md<escape>}<end_function_call>"],
  ["Kimi with no counter", `<|tool_call_begin|>functions.read_note<|tool_call_argument_begin|>${ARGS}`],
  ["Qwen XML with attributes", '<function name="read_note">\n<parameter name="path">a.md</parameter>\n</function>'],
  ["Qwen XML with a doubled end tag", XML.replace("</parameter>", "</parameter>\n</parameter>")],
  ["GLM with a forgotten end tag", "<tool_call>read_note\n<arg_key>path</arg_key>\n<arg_value>a.md\n</tool_call>"],
  ["GLM with a forgotten opening tag", "<tool_call>read_note<arg_key>path</arg_key>a.md</arg_value></tool_call>"],
  ["Gemma with no keyword", '<|tool_call>:read_note{path:<|"|>a.md<|"|>}<tool_call|>'],
  ["Hermes blended with Qwen XML", `<tool_call>\n{"function=read_note","arguments":${ARGS}}\n</tool_call>`],
  ["Hermes blended with an attribute", `<tool_call>\n{"name="read_note", "arguments": ${ARGS}}\n</tool_call>`],
])("reads %s", async (_, text) => {
  expect(await heardFrom(text)).toMatchObject({ toolCalls: [READ], text: "", invalid: [] });
});

it.each([
  `<|python_tag|>${JSON_CALL}; {"name":"list_folders","parameters":{}}`,
  `[TOOL_CALLS]read_note[ARGS]${ARGS}[TOOL_CALLS]list_folders[ARGS]{}`,
  `${HERMES}\n<tool_call>list_folders</tool_call>`,
  `<tool_call>\n${XML}\n<function=list_folders>\n</function>\n</tool_call>`,
  `[TOOL_CALLS]read_note[ARGS]${ARGS}[TOOL_CALLS]list_folders[ARGS]`,
])("reads both calls in %j", async (text) => {
  expect(await heardFrom(text)).toMatchObject({ toolCalls: [READ, LIST], text: "" });
});

it.each([JSON_CALL, `read_note${ARGS}`, `read_note[ARGS]${ARGS}`, '[read_note(path="a.md")]'])(
  "reads %j straight after a sentence",
  async (call) => {
    expect(await heardFrom(`Reading it.${call}`)).toMatchObject({ toolCalls: [READ], text: "Reading it." });
  },
);

it.each([
  ["Let me check the file format:\n", "\nHowever long it is, I will sum it up."],
  ["Reading it.\n", "\nThen I will sum it up."],
  ["Let me read the example file:", ""],
  ["Let me see what it looks like:\n", ""],
  ["예시 파일을 읽겠습니다.\n", ""],
  ["```sh\nls\n```\n", ""],
  ["It`s here.\n", ""],
  ["I could not find it, so I will read the note\n", ""],
  ["노트를 읽겠습니다\n", "\n잠시만요."],
])("keeps the text %j and %j round a call", async (before, after) => {
  expect(await heardFrom(before + HERMES + after)).toMatchObject({ toolCalls: [READ], text: (before + after).trim() });
});

it.each([
  `\`\`\`json\n${JSON_CALL}\n\`\`\``,
  `~~~\n${HERMES}\n~~~`,
  `\`\`\`\`md\n\`\`\`\n${HERMES}\n\`\`\`\n\`\`\`\``,
  `So: \`\`\`xml\n${XML}`,
  `Write \`<tool_call>${JSON_CALL}</tool_call>\``,
  `The log said:\n> <tool_call>${JSON_CALL}</tool_call>`,
  `It sent "<tool_call>${JSON_CALL}</tool_call>".`,
  `Like so:\n\n    <tool_call>${JSON_CALL}</tool_call>`,
  `I could send\n${HERMES}\nbut that would be rude.`,
  `A call looks like this:\n${HERMES}`,
  `호출 예시입니다:\n${HERMES}`,
  `${JSON_CALL}\nThat is how a call is written.`,
  `The record is ${JSON_CALL}`,
  '{"name":"read_note","description":"Read one note.","parameters":{"type":"object"}}',
  'In Python:\nread_note(path="a.md")',
  "[read_note](https://example.com) is the tool, and [read_note(path)] its signature.",
  '<tool_call>{"name":"hoist_sail","arguments":{"with":"read_note"}}</tool_call>',
  "Qwen writes <function=read_note> and then the parameters.",
  "Reasoning ends with </think> and then `</think>` again.",
  "Models wrap reasoning in <think>tags</think>\nas here.",
  '{"name": "read_note", "arguments": {...}}\nFill in the dots.',
  "Mistral writes [TOOL_CALLS]read_note[ARGS]{...} for a call.",
  "a < b, [c] and {d} <tool_c",
  '[{"name":"read_note"},{"name":"save_note"}]',
  'Call it so: notes.read_note(path="a.md")',
  `The record is: ${JSON_CALL}`,
  `The model printed this:\n${HERMES}\nThat is the Hermes format.`,
  `Here it is:\n${HERMES}\nI have not run it.`,
  `I won't run this:\n${HERMES}`,
  `If you confirm, I will send:\n${HERMES}`,
  `다음과 같은 형식입니다:\n${HERMES}`,
  `${HERMES} 형식으로 호출합니다.`,
  "A call ends with </tool_call>",
  "Write it so:\n<thinking>\nSteps.\n</thinking>\nThe answer.",
])("leaves %j as text", async (text) => {
  expect(await heardFrom(text)).toMatchObject({ toolCalls: [], invalid: [], reasoning: "", text });
});

it.each([
  ["[THINK]Hm.[/THINK]Yes.", "Hm."],
  ["\n<think>\n\n</think>\n\nYes.", ""],
  ["</think>Yes.", ""],
  ["Hm.</think>Yes.", "Hm."],
  ["Hm. </think> Yes.", "Hm."],
  ["Hm.\n</thinking>\nYes.", "Hm."],
  ["Hm.[/THINK]Yes.", "Hm."],
  ["</mm:think>Yes.", ""],
  ["<think>Hm.</thinking>Yes.", "Hm."],
  ["<think>Hm.\n</thinking>\nNo.</think>Yes.", "Hm.\n</thinking>\nNo."],
  ["<|channel|>analysis<|message|>Hm.<|start|>assistant<|channel|>final<|message|>Yes.", "Hm."],
  ["analysisHm.assistantfinalYes.", "Hm."],
  [`<think>${HERMES}</think>Yes.`, HERMES],
  [`${HERMES}\nNo.\n</think>\nYes.`, `${HERMES}\nNo.`],
])("separates the reasoning in %j", async (text, reasoning) => {
  expect(await heardFrom(text)).toMatchObject({ toolCalls: [], reasoning, text: "Yes." });
});

it("reads no call when the request forbids one", async () => {
  expect(await hear(saying([HERMES]), { toolChoice: "none" })).toMatchObject({ toolCalls: [], text: HERMES });
});

it("hands back a call that it cannot read, so that the model hears of it", async () => {
  const heard = await heardFrom('<tool_call>{"name":"save_note","arguments":{"body":"a "b" c"}}</tool_call>');
  expect(heard).toMatchObject({ toolCalls: [], invalid: ["malformed"] });
});

describe.each(Object.entries(SYNTAXES))("%s", (_, syntax) => {
  const awkward = fc.constantFrom(
    "</think>",
    "```",
    "\n",
    '"',
    "\\",
    "}",
    "</tool_call> x",
    "</parameter> x",
    "한글",
    " ",
    "12",
    "true",
  );
  const body = fc.array(awkward, { maxLength: 6 }).map((pieces) => pieces.join(""));

  it("reads back what it writes, at any chunk boundary", async () => {
    const holds = fc.asyncProperty(body, fc.integer({ min: 1, max: 9 }), async (text, size) => {
      const input = { path: "1987", body: text, overwrite: true };
      const heard = await hear(saying(cut(`Saving.\n${syntax.write("save_note", input, "")}`, [size])));
      expect(heard).toMatchObject({
        text: "Saving.",
        toolCalls: [{ name: "save_note", input }],
        repairs: ["text_call"],
      });
    });
    await fc.assert(holds, { seed: 5, numRuns: 40 });
  });

  it("never runs a call with less than all its arguments", async () => {
    const input = { path: "a.md", body: "one two", overwrite: false };
    const text = syntax.write("save_note", input, "");
    for (let end = 1; end < text.length; end++) {
      const { toolCalls } = await hear(saying([text.slice(0, end)], "length"));
      for (const call of toolCalls) expect(call.input).toEqual(input);
    }
  });
});

it("neither crashes nor loses text on any jumble of markup, and chunking changes nothing", async () => {
  const samples = Object.values(SYNTAXES).map((syntax) => syntax.write("read_note", READ.input, ""));
  const scraps = samples.flatMap((sample) => [sample, ...sample.split(/(?=[<[{])|(?<=[>\]])/)]);
  const piece = fc.oneof(
    fc.constantFrom(...scraps),
    fc.constantFrom("\n", " ", "`", "```", "§", "Word. ", "<think>", "</think>"),
  );
  const holds = fc.asyncProperty(
    fc.array(piece, { maxLength: 14 }),
    fc.integer({ min: 1, max: 7 }),
    async (pieces, size) => {
      const text = pieces.join("");
      const { parts } = await hear(saying([text]));
      expect((await hear(saying(cut(text, [size])))).parts).toEqual(parts);
      expect(JSON.stringify(parts).split("§").length).toBe(text.split("§").length);
      const isUntouched = parts.every(({ type }) => type === "text") && !/think>/.test(text);
      if (isUntouched) expect(parts.map((part) => part.text).join("")).toBe(text.trim() && text);
    },
  );
  await fc.assert(holds, { seed: 8, numRuns: 1000 });
}, 120_000);

it.each([
  "<tool_call>read_note",
  '{"name":"read_note","arguments":',
  "[",
  "\n",
  " ",
  "<function=read_note><parameter=a>",
  "</think> ",
  "read_note(",
  "{{",
  ". read_note{",
  '<|tool_call>call:read_note{a:<|"|>',
  "<function=read_note><parameter=a></function> ",
])(
  "gets through 20,000 of %j",
  async (unit) => {
    const { toolCalls } = await hear(saying(["<tool_call> read_note ", ...Array(20_000).fill(unit)], "length"));
    expect(toolCalls).toEqual([]);
  },
  30_000,
);
