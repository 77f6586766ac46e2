import type { OutlookMessage } from "#wasm/readers";
import library from "@kenjiuno/msgreader";
import { decode, encodingOf } from "./code-pages.js";

// A bundler wraps its CommonJS build once more than its declarations say.
const MsgReader = (library as unknown as { default: typeof library }).default;

function open(bytes: Uint8Array, ansiEncoding?: string) {
  const reader = new MsgReader(bytes.slice().buffer);
  reader.parserConfig = { ansiEncoding };
  const fields = reader.getFileData();
  if (fields.error) throw new Error(fields.error);
  return { reader, fields };
}

function messageIn(bytes: Uint8Array): OutlookMessage {
  // An older message keeps its texts in a code page, which it names.
  const { messageCodepage, internetCodepage } = open(bytes).fields;
  const { reader, fields } = open(bytes, encodingOf(messageCodepage ?? internetCodepage ?? 1252));
  const plain = fields.body?.trim();
  const html = fields.bodyHtml ?? (fields.html && decode(fields.html, encodingOf(internetCodepage ?? 65001)));
  const warnings =
    fields.body === undefined && !html && fields.compressedRtf
      ? ["the message's body is only in RTF, and was not read"]
      : [];
  const attachments = (fields.attachments ?? []).flatMap((attachment) => {
    if (attachment.dataId === undefined && !attachment.innerMsgContent) {
      warnings.push("an attachment is only a link or an embedded object, and was not read");
      return [];
    }
    const { fileName, content } = reader.getAttachment(attachment);
    const name = (fileName || attachment.fileNameShort) ?? "";
    return {
      name: name.replaceAll("\0", ""),
      bytes: content,
      isInline: Boolean(attachment.pidContentId ?? attachment.attachmentHidden),
    };
  });
  return { subject: fields.subject ?? "", body: plain ? plain : (html ?? ""), isHtml: !plain, attachments, warnings };
}

export function parseOutlook(bytes: Uint8Array): OutlookMessage {
  try {
    return messageIn(bytes);
  } catch (cause) {
    throw new Error("the file is damaged, or is not one of Outlook's messages", { cause });
  }
}
