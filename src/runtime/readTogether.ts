/** Each Blob's bytes, from one read: a browser takes longer over a read than over a small file's bytes. */
export async function readTogether(blobs: Blob[]): Promise<Uint8Array[]> {
  const joined = new Blob(blobs);
  const buffer = await joined.arrayBuffer();
  if (buffer.byteLength !== joined.size) throw new Error("A read fell short");
  let end = 0;
  return blobs.map(({ size }) => new Uint8Array(buffer, (end += size) - size, size));
}
