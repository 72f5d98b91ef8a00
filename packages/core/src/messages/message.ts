import { z } from "zod";

/** What a vendor needs back with a part, such as a signature. Other vendors ignore it. */
const vendor = z
  .object({ provider: z.string(), model: z.string().optional(), data: z.record(z.string(), z.unknown()) })
  .optional();

const textPart = z.object({ type: z.literal("text"), text: z.string(), vendor });
const reasoningPart = z.object({ type: z.literal("reasoning"), text: z.string(), vendor });
const imagePart = z.object({ type: z.literal("image"), mediaType: z.string(), data: z.string(), vendor });
const filePart = z.object({
  type: z.literal("file"),
  mediaType: z.string(),
  data: z.string(),
  name: z.string().optional(),
  vendor,
});
const opaquePart = z.object({ type: z.literal("opaque"), provider: z.string(), value: z.unknown() });

const toolCallPart = z.object({
  type: z.literal("tool_call"),
  id: z.string(),
  name: z.string(),
  input: z.record(z.string(), z.unknown()),
  vendor,
});

const invalidCallPart = z.object({
  type: z.literal("invalid_call"),
  id: z.string(),
  name: z.string(),
  rawInput: z.string(),
  reason: z.enum(["truncated", "malformed"]),
  vendor,
});

export const contentPartSchema = z.discriminatedUnion("type", [textPart, imagePart, filePart, opaquePart]);

const toolResultPart = z.object({
  type: z.literal("tool_result"),
  callId: z.string(),
  name: z.string(),
  content: z.array(contentPartSchema),
  isError: z.boolean().optional(),
});

/** Checks one part of a message. */
export const partSchema = z.discriminatedUnion("type", [
  textPart,
  reasoningPart,
  imagePart,
  filePart,
  opaquePart,
  toolCallPart,
  invalidCallPart,
  toolResultPart,
]);

/** Checks a message that comes from outside the program. */
export const messageSchema = z.object({
  role: z.enum(["system", "user", "assistant", "tool"]),
  content: z.array(partSchema),
});

/** One turn of a conversation. Treat it as immutable: libraries cache their work by its identity. */
export type Message = z.infer<typeof messageSchema>;
/** Who a message is from. */
export type Role = Message["role"];
/** One piece of a message. */
export type Part = z.infer<typeof partSchema>;
/** A part that a user's message or a tool's result may hold. */
export type ContentPart = z.infer<typeof contentPartSchema>;
/** What a vendor needs back with a part, such as a signature. Other vendors ignore it. */
export type VendorData = NonNullable<z.infer<typeof vendor>>;
/** Plain text. */
export type TextPart = z.infer<typeof textPart>;
/** The model's thinking, which is no part of its answer. */
export type ReasoningPart = z.infer<typeof reasoningPart>;
/** A picture, with `data` in base64. */
export type ImagePart = z.infer<typeof imagePart>;
/** An attached file, with `data` in base64. */
export type FilePart = z.infer<typeof filePart>;
/** Something of a vendor's that Keelson does not understand, kept so that it survives a round trip. */
export type OpaquePart = z.infer<typeof opaquePart>;
/** A request to run a tool. Its input is always whole and parsed. */
export type ToolCallPart = z.infer<typeof toolCallPart>;
/** A call beyond repair. It never runs, and is answered with an error. */
export type InvalidCallPart = z.infer<typeof invalidCallPart>;
/** Any part that needs a result. */
export type CallPart = ToolCallPart | InvalidCallPart;
/** The answer to one call. */
export type ToolResultPart = z.infer<typeof toolResultPart>;
