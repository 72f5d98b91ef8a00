import type { Tool } from "@keelson/core";
import type { UtilityOptions } from "./options.js";
import { base64Tool } from "./tools/base64.js";
import { datetimeTool } from "./tools/datetime.js";
import { diffTool } from "./tools/diff.js";
import { encodingTool } from "./tools/encoding.js";
import { hashTool } from "./tools/hash.js";
import { httpTool } from "./tools/http.js";
import { imageAnalyze } from "./tools/image-analyze.js";
import { mathTool } from "./tools/math.js";
import { jsonTool, regexTool, xmlTool } from "./tools/queries.js";
import { sqlTool } from "./tools/sql.js";
import { textSummarize } from "./tools/text-summarize.js";
import { zipTool } from "./tools/zip.js";

/**
 * `json`, `xml`, `regex`, `base64`, `hash`, `encoding`, `datetime`, `math`, `diff`, `zip`, `sql`, `http`,
 * `text_summarize` and `image_analyze`. Each builds its schema and loads its library when it is first used.
 */
export function utilityTools(options: UtilityOptions = {}): Tool[] {
  return [
    jsonTool(options),
    xmlTool(options),
    regexTool(options),
    base64Tool(),
    hashTool(),
    encodingTool(options),
    datetimeTool(),
    mathTool(options),
    diffTool(options),
    zipTool(options),
    sqlTool(options),
    httpTool(options),
    textSummarize(options),
    imageAnalyze(),
  ];
}
