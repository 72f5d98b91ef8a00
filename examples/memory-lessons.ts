import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAgent } from "@keelson/core";
import { lessonStore, lessons } from "@keelson/memory";
import { scriptedModel } from "@keelson/testkit";

const folder = await mkdtemp(join(tmpdir(), "lessons-"));
const store = lessonStore(folder, { cwd: process.cwd() });
const model = scriptedModel(["Installed.", JSON.stringify({ score: 0.9, lessons: ["Use pnpm here, not npm."] })]);

const agent = createAgent({ model, extensions: [lessons({ store })] });
await agent.run("Install the dependencies.").result;
await agent.dispose(); // Waits for the review.

console.log(await store.list());
await rm(folder, { recursive: true });
