import { decodeText, parseFrontMatter } from "@keelson/node";
import { z } from "zod";

// As Korean Notepad saves it with "ANSI".
const bytes = Buffer.from("2d2d2d0a7469746c653a20bab8b0edbcad2023310a2d2d2d0a", "hex");

const { text = "", codec } = (await decodeText(bytes)) ?? {};
const { fields } = parseFrontMatter(text, z.object({ title: z.string() }));
console.log(codec?.name, fields?.title); // cp949 보고서 #1
