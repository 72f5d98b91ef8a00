// The schemas are the types. Interfaces and annotations only name them, so that hovers and errors stay short.
import { z } from "zod";

const vendorData = z.object({
  provider: z.string(),
  model: z.string().optional(),
  data: z.record(z.string(), z.unknown()),
});
const vendor: z.ZodOptional<z.ZodType<VendorData>> = vendorData.optional();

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

export const contentPartSchema: z.ZodType<ContentPart> = z.discriminatedUnion("type", [
  textPart,
  imagePart,
  filePart,
  opaquePart,
]);

const toolResultPart = z.object({
  type: z.literal("tool_result"),
  callId: z.string(),
  name: z.string(),
  content: z.array(contentPartSchema),
  isError: z.boolean().optional(),
});

/** Checks one part of a message. */
export const partSchema: z.ZodType<Part> = z.discriminatedUnion("type", [
  textPart,
  reasoningPart,
  imagePart,
  filePart,
  opaquePart,
  toolCallPart,
  invalidCallPart,
  toolResultPart,
]);

const message = z.object({ role: z.enum(["system", "user", "assistant", "tool"]), content: z.array(partSchema) });

/** Checks a message that comes from outside the program. */
export const messageSchema: z.ZodType<Message> = message;

/** One turn of a conversation. Treat it as immutable: libraries cache their work by its identity. */
export interface Message extends z.infer<typeof message> {}
/** Who a message is from. */
export type Role = Message["role"];
/** One piece of a message. */
export type Part = ContentPart | ReasoningPart | CallPart | ToolResultPart;
/** A part that a user's message or a tool's result may hold. */
export type ContentPart = TextPart | ImagePart | FilePart | OpaquePart;
/** What a vendor needs back with a part, such as a signature. Other vendors ignore it. */
export interface VendorData extends z.infer<typeof vendorData> {}
/** Plain text. */
export interface TextPart extends z.infer<typeof textPart> {}
/** The model's thinking, which is no part of its answer. */
export interface ReasoningPart extends z.infer<typeof reasoningPart> {}
/** A picture, with `data` in base64. */
export interface ImagePart extends z.infer<typeof imagePart> {}
/** An attached file, with `data` in base64. */
export interface FilePart extends z.infer<typeof filePart> {}
/** Something of a vendor's that Keelson does not understand, kept so that it survives a round trip. */
export interface OpaquePart extends z.infer<typeof opaquePart> {}
/** A request to run a tool. Its input is always whole and parsed. */
export interface ToolCallPart extends z.infer<typeof toolCallPart> {}
/** A call beyond repair. It never runs, and is answered with an error. */
export interface InvalidCallPart extends z.infer<typeof invalidCallPart> {}
/** Any part that needs a result. */
export type CallPart = ToolCallPart | InvalidCallPart;
/** The answer to one call. */
export interface ToolResultPart extends z.infer<typeof toolResultPart> {}
