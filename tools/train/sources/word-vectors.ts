// Reads the word vectors of spaCy's large English pipeline, without spaCy.
import { readFileSync } from 'node:fs';
import { inWorkspace, requireData } from '../workspace';

export const VECTOR_WIDTH = 300;

export interface WordVector {
  /** Its place among all spellings, commonest first. */
  rank: number;
  capitalised: boolean;
  vector: Float32Array;
}

const MURMUR_FACTOR = 0xc6a4a7935bd1e995n;
const times = (value: bigint): bigint => BigInt.asUintN(64, value * MURMUR_FACTOR);
const folded = (value: bigint): bigint => value ^ (value >> 47n);

/** spaCy keys its vectors by MurmurHash64A with seed 1. */
function spacyKey(word: string): bigint {
  const bytes = Buffer.alloc(word.length + 8);
  bytes.write(word, 'latin1');
  let hash = 1n ^ times(BigInt(word.length));
  let at = 0;
  for (; at + 8 <= word.length; at += 8) hash = times(hash ^ times(folded(times(bytes.readBigUInt64LE(at)))));
  if (at < word.length) hash = times(hash ^ bytes.readBigUInt64LE(at));
  return folded(times(folded(hash)));
}

/** By upper-case word. Of a word's several spellings, the commonest gives the vector. */
export function readWordVectors(): Map<string, WordVector> {
  const read = (name: string): Buffer =>
    readFileSync(inWorkspace('vectors/en_core_web_lg/en_core_web_lg-3.8.0/vocab', name));
  const { decode } = requireData('@msgpack/msgpack') as { decode(bytes: Buffer, options: object): unknown };
  const rows = decode(read('key2row'), { useBigInt64: true, mapKeyConverter: String }) as Record<
    string,
    number
  >;
  const ranks = new Map(Object.keys(rows).map((key, rank) => [key, rank]));
  const npy = read('vectors');
  const floats = new Float32Array(npy.buffer, npy.byteOffset + 10 + npy.readUInt16LE(8));

  const vectors = new Map<string, WordVector>();
  for (const spelling of JSON.parse(read('strings.json').toString()) as string[]) {
    if (!/^[A-Za-z]+$/.test(spelling)) continue;
    const key = String(spacyKey(spelling));
    const rank = ranks.get(key);
    const word = spelling.toUpperCase();
    if (rank === undefined || rank > (vectors.get(word)?.rank ?? Infinity)) continue;
    const vector = floats.subarray(rows[key] * VECTOR_WIDTH, (rows[key] + 1) * VECTOR_WIDTH);
    vectors.set(word, { rank, capitalised: spelling !== spelling.toLowerCase(), vector });
  }
  return vectors;
}
