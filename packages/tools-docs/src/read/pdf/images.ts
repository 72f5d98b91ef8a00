export const drawPages = async (
  ..._: unknown[]
): Promise<{ images: { page: number; png: Uint8Array }[]; total: number; left: number[] }> => {
  throw new Error("no reader");
};
