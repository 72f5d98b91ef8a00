import type { Task } from "../task.js";
import { codeTasks } from "./code.js";
import { fileTasks } from "./files.js";
import { memoryTasks } from "./memory.js";

export const tasks: Task[] = [...fileTasks, ...codeTasks, ...memoryTasks];
