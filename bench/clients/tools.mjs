const PAGE_BYTES = 2048;

/** Text with quotes and line ends, which JSON must escape. @param {unknown} key */
export const pageFor = (key) => `${key}\n`.padEnd(PAGE_BYTES, 'const name = "a line of an ordinary source file";\n');

/** @param {string} field */
const taking = (field) => ({ type: "object", properties: { [field]: { type: "string" } }, required: [field] });

/** @type {import("./client.js").ClientTool[]} */
export const tools = [
  { name: "lookup", description: "Read a page.", parameters: taking("key"), execute: ({ key }) => pageFor(key) },
  {
    name: "save",
    description: "Save a text.",
    parameters: taking("text"),
    execute: ({ text }) => `Saved ${String(text).length} characters.`,
  },
];
