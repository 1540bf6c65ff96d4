import { analyse } from 'chardet'

/** Enough to tell encodings apart; the detector takes about 0.3 s a megabyte. */
const SAMPLE_BYTES = 128 * 1024
/** On a short text the detector ranks unlikely code pages first, so only these may win. */
const expected = new Set(['UTF-8', 'UTF-16LE', 'UTF-16BE', 'GB18030'])

/** Text from a file as Windows saves it, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const match = analyse(bytes.subarray(0, SAMPLE_BYTES)).find(({ name }) => expected.has(name))
  return new TextDecoder(match?.name ?? 'windows-1252').decode(bytes)
}
