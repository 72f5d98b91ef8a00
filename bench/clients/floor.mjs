// The least that the job takes: it trusts the server, checks nothing, and serialises each message once.

// An `import` would also load undici.
const http = process.getBuiltinModule("node:http");

/** @typedef {{ id: string, type: "function", function: { name: string, arguments: string } }} Call */

/** @type {import("./client.js").Client} */
export async function run({ baseUrl, model, prompt, tools }) {
  const offered = tools.map((tool) => ({ type: "function", function: tool }));
  const head = `${JSON.stringify({ model, stream: true, tools: offered }).slice(0, -1)},"messages":[`;
  const body = [Buffer.from(head + JSON.stringify({ role: "user", content: prompt }))];
  for (;;) {
    const { text, calls } = await ask(`${baseUrl}/chat/completions`, Buffer.concat([...body, Buffer.from("]}")]));
    if (calls.length === 0) return { text, reasoning: "" };
    const results = calls.map(({ id, function: called }) => ({
      role: "tool",
      tool_call_id: id,
      content: tools.find(({ name }) => name === called.name)?.execute(JSON.parse(called.arguments)),
    }));
    for (const message of [{ role: "assistant", content: text, tool_calls: calls }, ...results]) {
      body.push(Buffer.from(`,${JSON.stringify(message)}`));
    }
  }
}

/**
 * @param {string} url
 * @param {Buffer} body
 * @returns {Promise<{ text: string, calls: Call[] }>}
 */
function ask(url, body) {
  /** @type {Call[]} */
  const calls = [];
  let text = "";
  let pending = "";

  /** @param {string} chunk */
  function read(chunk) {
    const events = (pending + chunk).split("\n\n");
    pending = events.pop() ?? "";
    for (const event of events) {
      if (event === "data: [DONE]") continue;
      const delta = JSON.parse(event.slice("data: ".length)).choices[0]?.delta;
      text += delta?.content ?? "";
      for (const { index, ...call } of delta?.tool_calls ?? []) {
        const begun = calls[index];
        if (begun) begun.function.arguments += call.function.arguments;
        else calls[index] = call;
      }
    }
  }

  return new Promise((resolve, reject) => {
    const request = http.request(url, { method: "POST", headers: { "content-type": "application/json" } });
    request.on("response", (response) => {
      response.setEncoding("utf8").on("data", read);
      response.on("end", () => resolve({ text, calls }));
    });
    request.on("error", reject).end(body);
  });
}
