// Packs files into a zip. The browser's gzip does the work: it has the same compressed bytes and the
// same checksum as a zip's entry.

const GZIP_HEADER = 10;
const GZIP_TRAILER = 8;

/**
 * A record's fields, with the lowest byte first.
 * @param {[size: 2 | 4, value: number][]} fields
 */
const record = (...fields) =>
  new Uint8Array(
    fields.flatMap(([size, value]) => Array.from({ length: size }, (_, at) => value >>> (8 * at))),
  );

/** @param {import("./files.js").NamedFile[]} files at most 65,535 */
export async function zipOf(files) {
  const [VERSION, NAME_IS_UTF8, DEFLATED, FIRST_DAY] = [20, 0x800, 8, 0x21];
  const entries = [];
  const directory = [];
  let offset = 0;
  for (const { path, file } of files) {
    const stream = file.stream().pipeThrough(new CompressionStream("gzip"));
    const gzip = new Uint8Array(await new Response(stream).arrayBuffer());
    const packed = gzip.subarray(GZIP_HEADER, -GZIP_TRAILER);
    const checksum = gzip.subarray(-GZIP_TRAILER, -GZIP_TRAILER / 2);
    const name = new TextEncoder().encode(path);
    const about = new Blob([
      record([2, VERSION], [2, NAME_IS_UTF8], [2, DEFLATED], [2, 0], [2, FIRST_DAY]),
      checksum,
      record([4, packed.length], [4, file.size], [2, name.length], [2, 0]),
    ]);
    const entry = new Blob(["PK\x03\x04", about, name, packed]);
    const place = record([2, 0], [2, 0], [2, 0], [4, 0], [4, offset]);
    entries.push(entry);
    directory.push("PK\x01\x02", record([2, VERSION]), about, place, name);
    offset += entry.size;
  }
  const list = new Blob(directory);
  const end = record(
    [4, 0],
    [2, files.length],
    [2, files.length],
    [4, list.size],
    [4, offset],
    [2, 0],
  );
  return new Blob([...entries, list, "PK\x05\x06", end], { type: "application/zip" });
}
