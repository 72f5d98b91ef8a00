import { expect, it } from "vitest";
import { copyIn } from "./copy.js";

const SHOWN = ["host = h", "port = 80"];
const COPY = "host = h\nport = 81";

it.each([
  ["in a code block", `Here:\n\`\`\`ini\n${COPY}\n\`\`\`\nI set port = 81.`],
  ["with no fence", COPY],
  ["after another file's", `\`\`\`json\n{ "version": 2 }\n\`\`\`\n\n\`\`\`\n${COPY}\n\`\`\``],
  ["after a fence that was never opened again", `\`\`\`\nname,age\n\`\`\`\n\n${COPY}\n\`\`\``],
  ["with Windows line ends", `\`\`\`\r\n${COPY.replace("\n", "\r\n")}\r\n\`\`\``],
])("finds the copy %s", (_, reply) => {
  expect(copyIn(reply, SHOWN)).toEqual(["host = h", "port = 81"]);
});

it.each(["I cannot do that.", "Please set the port to 81.", ""])("takes no talk for a copy: %j", (reply) => {
  expect(copyIn(reply, SHOWN)).toBeUndefined();
});
