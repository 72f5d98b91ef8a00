import cfb from "cfb";
import iconv from "iconv-lite";

const base64 = (data: Uint8Array | string): string => Buffer.from(data).toString("base64");

/** A Korean mail in EUC-KR, with attachments. */
export function eml(attachments: Record<string, Uint8Array | string> = {}): Buffer {
  const parts = Object.entries(attachments).map(
    ([name, data]) =>
      `Content-Type: application/octet-stream\nContent-Disposition: attachment; filename*=utf-8''${encodeURIComponent(name)}\nContent-Transfer-Encoding: base64\n\n${base64(data)}`,
  );
  const body = `Content-Type: text/html; charset=ks_c_5601-1987\nContent-Transfer-Encoding: base64\n\n${base64(iconv.encode("<p>납기는 <s>10월</s> 11월</p>", "cp949"))}`;
  const head = `From: Kim <kim@example.com>\nTo: lee@example.com\nSubject: =?utf-8?b?${base64("계약 검토")}?=\nMIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=B\n`;
  return Buffer.from(`${[head, body, ...parts].join("\n--B\n")}\n--B--\n`.replaceAll("\n", "\r\n"));
}

/** An Outlook message with one attachment, whose texts are Unicode or in CP949. */
export function msg(isUnicode: boolean): Buffer {
  const file = cfb.utils.cfb_new();
  const add = (name: string, content: Buffer): unknown => cfb.utils.cfb_add(file, `/${name}`, content);
  const text = (folder: string, id: string, value: string): unknown =>
    add(`${folder}__substg1.0_${id}001${isUnicode ? "F" : "E"}`, iconv.encode(value, isUnicode ? "utf16le" : "cp949"));
  const properties = Buffer.alloc(48);
  // The code page of the message.
  properties.writeUInt32LE(0x3ffd0003, 32);
  properties.writeUInt32LE(949, 40);
  add("__properties_version1.0", properties);
  text("", "0037", "계약 검토");
  text("", "0C1A", "김철수");
  text("", "1000", "납기는 11월");
  text("__recip_version1.0_#00000000/", "3001", "Lee");
  text("__attach_version1.0_#00000000/", "3707", "단가.csv");
  add("__attach_version1.0_#00000000/__substg1.0_37010102", Buffer.from("k,v\nTea,7\n"));
  return cfb.write(file, { type: "buffer" });
}
