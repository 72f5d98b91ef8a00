#!/usr/bin/env node
import manifest from "../package.json" with { type: "json" };

const { version } = manifest;

// Editors and scripts ask for the version often, so the answer loads nothing else.
if (process.argv.length === 3 && process.argv[2] === "--version") console.log(version);
else {
  const { main } = await import("./main.js");
  process.exitCode = await main(process.argv.slice(2), version);
}
