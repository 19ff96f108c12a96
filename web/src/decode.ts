import { MAX_REQUEST_BYTES, placeless, Refusal, tooLarge } from "./client";

const MAX_BYTES_PER_SENT_BYTE = 2;

export async function readTextFile(file: Blob): Promise<string> {
  if (file.size > MAX_BYTES_PER_SENT_BYTE * MAX_REQUEST_BYTES) throw tooLarge();
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(placeless("input", "The file cannot be read as UTF-8 or UTF-16 text."));
  }
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return "utf-8";
}
