import { Refusal } from "./client";
import type { Attachment } from "./protocol";

const PROOF_SIGNATURE = "whowins-proof";

export interface OpenedFile {
  name: string;
  bytes: Uint8Array;
}

/** Reads a file, decompressing gzip. `requireSize` may throw to stop one that grows too large. */
export async function unpacked(
  file: Blob,
  requireSize: (bytes: number) => void,
): Promise<Uint8Array> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const isPacked = first === 0x1f && second === 0x8b;
  const stream = file.stream();
  const reader = (
    isPacked ? stream.pipeThrough(new DecompressionStream("gzip")) : stream
  ).getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    requireSize((size += chunk.value.length));
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export async function openFile(
  file: File,
  requireSize: (bytes: number) => void,
): Promise<OpenedFile> {
  try {
    return { name: file.name.replace(/\.gz$/i, ""), bytes: await unpacked(file, requireSize) };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("input", `${file.name} cannot be read, or its gzip data is damaged.`);
  }
}

export function isProof({ bytes }: OpenedFile): boolean {
  return new TextDecoder().decode(bytes.subarray(0, 32)).startsWith(PROOF_SIGNATURE);
}

/** A byte-order mark overrides the encoding. */
export function textOf({ name, bytes }: OpenedFile, encoding: string): string {
  const mark = bytes.subarray(0, 2).join();
  const byMark = { "255,254": "UTF-16LE", "254,255": "UTF-16BE", "239,187": "UTF-8" }[mark];
  try {
    return new TextDecoder(byMark ?? encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(
      "input",
      `${name} is not text in ${byMark ?? encoding}. Choose its encoding.`,
    );
  }
}

export function attachment({ name, bytes }: OpenedFile): Attachment {
  const pieces: string[] = [];
  for (let at = 0; at < bytes.length; at += 8192)
    pieces.push(String.fromCharCode(...bytes.subarray(at, at + 8192)));
  return { name, bytes: pieces.join("") };
}
