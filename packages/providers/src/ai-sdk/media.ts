import type { FilePart, ImagePart } from "@keelson/core";

/** One of the SDK's files, whose data is bytes or base64. */
export function mediaPart(mediaType: string, given: Uint8Array | string, name?: string): ImagePart | FilePart {
  const data = typeof given === "string" ? given : Buffer.from(given).toString("base64");
  if (!mediaType.startsWith("image/")) return { type: "file", mediaType, data, ...(name && { name }) };
  // The SDK leaves the type open where it cannot tell, and its own providers then say JPEG.
  return { type: "image", mediaType: mediaType === "image/*" ? "image/jpeg" : mediaType, data };
}
