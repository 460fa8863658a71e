import { languageTests } from "../support/language";

languageTests(
  [
    { s: "0x20010DB8000000000000000000FFFFFF", t: " -18446744073709551617 ", n: 70, k: 0, words: ["10", "0b1010", ""] },
    { s: "0o777777777777777777777777", t: "16777215", n: -3, k: 1, x: 0.5, words: ["-0", "1.0"] },
  ],
  [
    [
      "arithmetic",
      "const [a, b] = [BigInt(s), BigInt(t)]; deny([a + 1n, a - b, -a * b, a / b, a % b, b / 10n, 3n ** BigInt(n)].join(' '));",
      ((a, b) => [a + 1n, a - b, -a * b, a / b, a % b, b / 10n, 3n ** 70n].join(" "))(
        0x20010db8000000000000000000ffffffn,
        -18446744073709551617n,
      ),
    ],
    [
      "bits",
      "const [a, mask] = [BigInt(s), (1n << BigInt(n)) - 1n]; deny([a & ~mask, a | mask, a ^ a, BigInt(t) >> BigInt(n - 6), BigInt.asIntN(24, a)].map((one) => one.toString(16)).join());",
      "20010db8000000000000000000000000,20010db80000003fffffffffffffffff,0,-2,-1",
    ],
    [
      "a hash in a loop",
      "let hash = 0xcbf29ce484222325n; for (const word of words) { hash ^= BigInt(word.length); hash = BigInt.asUintN(64, hash * 0x100000001b3n); } hash++; deny(hash.toString(36));",
      (
        [2n, 6n, 0n].reduce((hash, one) => BigInt.asUintN(64, (hash ^ one) * 0x100000001b3n), 0xcbf29ce484222325n) + 1n
      ).toString(36),
    ],
    [
      "comparing, testing and converting",
      "const all = words.map(BigInt), [a, b, zero] = all; deny([a === b, a! > zero!, a! < n, !zero, all.includes(0n), new Set(all).size, typeof a, Number(BigInt(t)), 'n' + a, BigInt(t).toLocaleString(), (k ? 1n : 2n) + 0n === 2n ** 40n].join(' '));",
      "true true true true true 2 bigint -18446744073709552000 n10 -18,446,744,073,709,551,617 false",
    ],
    [
      "what throws can be caught",
      "const tried = (run: () => bigint) => { try { return `${run()}`; } catch { return '!'; } }; deny([tried(() => BigInt(s + 'z')), tried(() => BigInt(n / 8)), tried(() => BigInt(s) / BigInt(k)), tried(() => words.map(() => 1n)[9]! + 1n)].join());",
      "!,!,!,!",
    ],
    [
      "copying and serializing",
      "const copy = structuredClone({ size: BigInt(n), at: new Date(n) }); try { deny(JSON.stringify(copy)); } catch { deny(`${copy.size + 1n} ${JSON.stringify(copy.at)}`); }",
      '71 "1970-01-01T00:00:00.070Z"',
    ],
    [
      "a huge shift, which no catch excuses",
      "try {\ndeny(`${1n << BigInt(n * 100)}`); } catch { deny('caught'); }",
      "fails at 2",
    ],
  ],
);
