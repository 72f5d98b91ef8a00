// https://www.sqlite.org/fileformat.html#the_write_ahead_log
const [HEADER_BYTES, FRAME_HEADER_BYTES] = [32, 24];
/** Its lowest bit gives the byte order of the checksums. */
const MAGIC = 0x377f0682;

/** A database with the transactions that a running program has so far committed only to its `-wal` file. */
export function withLog(database: Buffer, log: Buffer): Buffer {
  if (log.length < HEADER_BYTES || (log.readUInt32BE(0) & ~1) !== MAGIC) return database;
  const wordAt = (at: number): number => (log.readUInt32BE(0) & 1 ? log.readUInt32BE(at) : log.readUInt32LE(at));
  let [first, second] = [0, 0];
  const sum = (from: number, to: number): void => {
    for (let at = from; at < to; at += 8) {
      first = (first + wordAt(at) + second) >>> 0;
      second = (second + wordAt(at + 4) + first) >>> 0;
    }
  };
  const isSumAt = (at: number): boolean => log.readUInt32BE(at) === first && log.readUInt32BE(at + 4) === second;
  const pageBytes = log.readUInt32BE(8);
  sum(0, 24);
  if (!isSumAt(24) || pageBytes % 512 !== 0) return database;

  // The log ends at the first frame that does not continue the checksum. What follows is left from an earlier use.
  const frames: number[] = [];
  let committed = { frames: 0, bytes: database.length };
  for (let at = HEADER_BYTES; at + FRAME_HEADER_BYTES + pageBytes <= log.length; at += FRAME_HEADER_BYTES + pageBytes) {
    sum(at, at + 8);
    sum(at + FRAME_HEADER_BYTES, at + FRAME_HEADER_BYTES + pageBytes);
    if (!isSumAt(at + 16)) break;
    frames.push(at);
    const pagesAfterCommit = log.readUInt32BE(at + 4);
    if (pagesAfterCommit > 0) committed = { frames: frames.length, bytes: pagesAfterCommit * pageBytes };
  }
  const result = Buffer.concat([database], Math.min(committed.bytes, database.length + log.length));
  for (const at of frames.slice(0, committed.frames)) {
    const start = at + FRAME_HEADER_BYTES;
    log.copy(result, (log.readUInt32BE(at) - 1) * pageBytes, start, start + pageBytes);
  }
  return result;
}
