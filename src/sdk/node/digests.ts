// SHA-256 and SHA-1 as FIPS 180-4 defines them, and MD5 as RFC 1321 does. OPA has these, but its Wasm does not.

/** The first 32 bits of the fractions of the cube roots of the first 64 primes. */
const CUBE_ROOTS = [
  0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5, 0xd807aa98,
  0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174, 0xe49b69c1, 0xefbe4786,
  0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da, 0x983e5152, 0xa831c66d, 0xb00327c8,
  0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967, 0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13,
  0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85, 0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819,
  0xd6990624, 0xf40e3585, 0x106aa070, 0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a,
  0x5b9cca4f, 0x682e6ff3, 0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7,
  0xc67178f2,
];
/** The same for the square roots of the first 8. */
const SQUARE_ROOTS = [0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19];
/** The first 32 bits of the sines of 1 to 64. */
const SINES = [
  0xd76aa478, 0xe8c7b756, 0x242070db, 0xc1bdceee, 0xf57c0faf, 0x4787c62a, 0xa8304613, 0xfd469501, 0x698098d8,
  0x8b44f7af, 0xffff5bb1, 0x895cd7be, 0x6b901122, 0xfd987193, 0xa679438e, 0x49b40821, 0xf61e2562, 0xc040b340,
  0x265e5a51, 0xe9b6c7aa, 0xd62f105d, 0x02441453, 0xd8a1e681, 0xe7d3fbc8, 0x21e1cde6, 0xc33707d6, 0xf4d50d87,
  0x455a14ed, 0xa9e3e905, 0xfcefa3f8, 0x676f02d9, 0x8d2a4c8a, 0xfffa3942, 0x8771f681, 0x6d9d6122, 0xfde5380c,
  0xa4beea44, 0x4bdecfa9, 0xf6bb4b60, 0xbebfbc70, 0x289b7ec6, 0xeaa127fa, 0xd4ef3085, 0x04881d05, 0xd9d4d039,
  0xe6db99e5, 0x1fa27cf8, 0xc4ac5665, 0xf4292244, 0x432aff97, 0xab9423a7, 0xfc93a039, 0x655b59c3, 0x8f0ccc92,
  0xffeff47d, 0x85845dd1, 0x6fa87e4f, 0xfe2ce6e0, 0xa3014314, 0x4e0811a1, 0xf7537e82, 0xbd3af235, 0x2ad7d2bb,
  0xeb86d391,
];
const MD5_ROTATIONS = [7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21];
const MD5_START = [0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476];

const BIG_ENDIAN = [24, 16, 8, 0];
const LITTLE_ENDIAN = [0, 8, 16, 24];

type Words = readonly number[];

const rotated = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/** The padded message, as blocks of 16 words. */
function blocksOf(bytes: readonly number[], order: readonly number[]): Words[] {
  const count = ((bytes.length + 8) >> 6) + 1;
  const byteAt = (at: number): number => bytes[at] ?? (at === bytes.length ? 0x80 : 0);
  const lengthAt = count * 16 - (order[0] === 0 ? 2 : 1);
  const wordAt = (at: number): number =>
    at === lengthAt ? bytes.length * 8 : order.reduce((word, shift, i) => word + (byteAt(at * 4 + i) << shift), 0) | 0;
  return Array.from({ length: count }, (_, block) => Array.from({ length: 16 }, (_, at) => wordAt(block * 16 + at)));
}

/** Each round gets the state and the last 16 words of the message schedule, and returns the next of both. */
type Round = (state: Words, schedule: Words, index: number) => { state: Words; schedule: Words };

function digestOf(
  bytes: readonly number[],
  order: readonly number[],
  start: Words,
  rounds: number,
  round: Round,
): number[] {
  let hash = start;
  for (const block of blocksOf(bytes, order)) {
    let current = { state: hash, schedule: block };
    for (let index = 0; index < rounds; index++) current = round(current.state, current.schedule, index);
    const { state } = current;
    hash = hash.map((word, at) => (word + (state[at] ?? 0)) | 0);
  }
  return hash.flatMap((word) => order.map((shift) => (word >>> shift) & 0xff));
}

export function sha256(bytes: readonly number[]): number[] {
  return digestOf(
    bytes,
    BIG_ENDIAN,
    SQUARE_ROOTS,
    64,
    ([a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0], schedule, index) => {
      const [word = 0, early = 0] = schedule;
      const late = schedule[14] ?? 0;
      const next =
        word +
        (rotated(early, 25) ^ rotated(early, 14) ^ (early >>> 3)) +
        (schedule[9] ?? 0) +
        (rotated(late, 15) ^ rotated(late, 13) ^ (late >>> 10));
      const first =
        h + (rotated(e, 26) ^ rotated(e, 21) ^ rotated(e, 7)) + ((e & f) ^ (~e & g)) + (CUBE_ROOTS[index] ?? 0) + word;
      const second = (rotated(a, 30) ^ rotated(a, 19) ^ rotated(a, 10)) + ((a & b) ^ (a & c) ^ (b & c));
      return {
        state: [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g],
        schedule: [...schedule.slice(1), next | 0],
      };
    },
  );
}

export function sha1(bytes: readonly number[]): number[] {
  return digestOf(
    bytes,
    BIG_ENDIAN,
    [...MD5_START, 0xc3d2e1f0],
    80,
    ([a = 0, b = 0, c = 0, d = 0, e = 0], schedule, index) => {
      const [word = 0] = schedule;
      const next = rotated(word ^ (schedule[2] ?? 0) ^ (schedule[8] ?? 0) ^ (schedule[13] ?? 0), 1);
      const mixed =
        index < 20
          ? ((b & c) | (~b & d)) + 0x5a827999
          : index < 40
            ? (b ^ c ^ d) + 0x6ed9eba1
            : index < 60
              ? ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdc
              : (b ^ c ^ d) + 0xca62c1d6;
      return {
        state: [(rotated(a, 5) + mixed + e + word) | 0, a, rotated(b, 30), c, d],
        schedule: [...schedule.slice(1), next],
      };
    },
  );
}

export function md5(bytes: readonly number[]): number[] {
  return digestOf(bytes, LITTLE_ENDIAN, MD5_START, 64, ([a = 0, b = 0, c = 0, d = 0], schedule, index) => {
    const quarter = index >> 4;
    const mixed = [(b & c) | (~b & d), (d & b) | (~d & c), b ^ c ^ d, c ^ (b | ~d)][quarter] ?? 0;
    const word = schedule[([index, 5 * index + 1, 3 * index + 5, 7 * index][quarter] ?? 0) & 15] ?? 0;
    const turned = rotated((a + mixed + (SINES[index] ?? 0) + word) | 0, MD5_ROTATIONS[quarter * 4 + (index & 3)] ?? 0);
    return { state: [d, (b + turned) | 0, b, c], schedule };
  });
}
