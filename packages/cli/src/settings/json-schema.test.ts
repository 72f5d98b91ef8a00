import { expect, test } from "vitest";
import { jsonSchema } from "./json-schema.js";

test("the published schema is current (to renew it: npm test -- json-schema.test --update)", async () => {
  await expect(`${JSON.stringify(jsonSchema(), null, 2)}\n`).toMatchFileSnapshot("../../settings.schema.json");
});
