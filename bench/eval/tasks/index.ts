import type { Task } from "../task.js";
import { codeTasks } from "./code.js";
import { documentTasks } from "./documents.js";
import { fileTasks } from "./files.js";
import { memoryTasks } from "./memory.js";

export const basicTasks: Task[] = [...fileTasks, ...codeTasks, ...documentTasks, ...memoryTasks];
