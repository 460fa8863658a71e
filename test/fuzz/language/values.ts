// The scalars that programs and inputs draw from. They share them, so that comparisons often hold.
import type { Random } from "./random";

const COMMON = ["a", "a", "b", "", "app", "web", "a-b", "10", "1"];
const KEYS = ["constructor", "__proto__", "toString", "length", "2", "01", "-1", "tier", "B"];
const PHRASES = ["web-1", "a,b,,c", "nginx:1.25", "a.b/c", " a b ", "Ab", "AA", "x=1", "$&", "$1$$", 'a"b\\', "<a>&"];
const NUMERALS = ["0", "-7", "007", "1.5", "10.0", ".5", "5.", "+1", " 12 ", "1e3", "0x1f", "12px", "-0", "Infinity"];
const JSON_TEXTS = ['{"a":1}', '{"a":"b"}', '["a",2]', "null", "true", '"a"', "[1,]", "{} x", '{"a":null}', "[]"];
// No letter here has a special case mapping.
const NON_ASCII = ["é", "Éa", "Жж", "日本", "a\nb", "\ta\r", "\u00a0a", "a\u2028", "\u0085"];
// UTF-16 and code points disagree on the order of astral characters and U+E000 to U+FFFF, so those never meet.
const ASTRAL = ["😀", "a😀b", "😀😁", "𝒳-1", "é😀", "😀,a"];
const LATE_IN_PLANE = ["\ufeffa", "～"];

export function text(random: Random, isAstral: boolean): string {
  if (random.chance(0.4)) return random.pick(COMMON);
  if (isAstral && random.chance(0.4)) return random.pick(ASTRAL);
  const unusual = isAstral ? NON_ASCII : [...NON_ASCII, ...LATE_IN_PLANE];
  return random.pick(random.pick([KEYS, PHRASES, PHRASES, NUMERALS, JSON_TEXTS, unusual]));
}

export function smallInteger(random: Random): number {
  return random.pick([0, 0, 1, 1, 2, 2, 3, 4, 5, -1, -1, -2, -3]);
}

export function integer(random: Random): number {
  return random.chance(0.65) ? smallInteger(random) : random.pick([7, 10, 10, 20, 100, 255, 1000, 8080, -7, -10, -99]);
}

export function fraction(random: Random): number {
  return random.pick([0.5, -0.5, 1.5, 2.5, -2.5, 0.1, 0.25, 99.99, 1e-7, 0.00001, 1234567.5]);
}
