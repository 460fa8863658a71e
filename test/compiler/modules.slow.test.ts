// Node's modules, and the top-level code of a policy's own.
import { languageTests } from "../support/language";

const DOCUMENTS = [{ s: "/var/../etc//passwd", t: "::1", n: 2, words: ["a", "bb", ""] }, {}];

describe("Node's modules", () => {
  languageTests(
    DOCUMENTS,
    [
      [
        "path",
        "deny(`${path.normalize(s)} ${path.posix.relative('/etc/ssl', path.resolve('/', s))} ${basename(s)}`);",
        "/etc/passwd ../passwd passwd",
      ],
      [
        "a path that needs the working directory, which a catch cannot excuse",
        "try {\ndeny(path.resolve(t)); } catch { deny(s); }",
        "fails at 2",
      ],
      ["net", "deny(`${net.isIP(t)} ${net.isIPv4(t)}`);", "6 false"],
      ["crypto", "deny(createHash('sha256').update(words[0] ?? '').digest('hex').slice(0, 16));", "ca978112ca1bbdca"],
      ["a second digest", "const hash = createHash('md5'); hash.digest();\nhash.digest(); deny(s);", "fails at 2"],
      ["url", "deny(new Url(`http://[${t || '::'}]`).host);", "[::1]"],
    ],
    `import { createHash } from "node:crypto"; import * as net from "net"; import path, { basename } from "node:path";
    import { URL as Url } from "node:url";`,
  );
});

describe("top-level code that could throw, but does not on its constants", () => {
  languageTests(
    DOCUMENTS,
    [
      ["a helper in a loop", "deny(`${RANGES.map(({ bits }) => bits + n)}`);", "10,18"],
      ["a loop that ends by a search", "deny(`${PRIMES[n]}`);", "5"],
      ["a generator", "deny(`${HOURS[n]} ${HOURS.length}`);", "2 24"],
      ["builtins that check their input", "deny(`${LETTERS[n]} ${PARSED.a}`);", "c 1"],
    ],
    `function cidr(text: string) {
      const match = /^([\\d.]+)\\/(\\d+)$/.exec(text);
      if (!match || match[1].split(".").map(Number).some((byte) => byte > 255)) throw new RangeError(text);
      return { bits: Number(match[2]) };
    }
    const RANGES = ["10.0.0.0/8", "192.168.0.0/16"].map(cidr);
    const PRIMES: number[] = [];
    for (let i = 2; PRIMES.length < 20; i++) if (PRIMES.every((prime) => i % prime)) PRIMES.push(i);
    function* range(end: number) { for (let i = 0; i < end; i++) yield i; }
    const HOURS = [...range(24)];
    const LETTERS = Array.from({ length: 26 }, (_, i) => String.fromCharCode(97 + i));
    const PARSED = JSON.parse('{"a": 1}') as { a: number };`,
  );
});

describe("a module's typed arrays and arrays with holes", () => {
  languageTests(
    DOCUMENTS,
    [
      [
        "they are filled, and then read",
        "deny(`${SQUARES[n]} ${SQUARES.at(-1)} ${FILLED.join()} ${HOLES[n]}`);",
        "4 105 0,100,-56 c",
      ],
    ],
    `const SQUARES = Uint8Array.from({ length: 20 }, (_, i) => i * i);
    const FILLED = new Int8Array(3);
    for (let i = 0; i < 3; i++) FILLED[i] = i * 100;
    const HOLES = new Array<string>(3);
    HOLES[2] = "c";`,
  );
});

describe("the identity of a module's objects", () => {
  languageTests(
    DOCUMENTS,
    [
      [
        "equal objects are told apart, and a copy is neither",
        "const all = words.map((w) => (w === 'a' ? NONE : w === '' ? ZERO : { ...NONE })); deny(`${all.map((one) => one === NONE)} ${all.indexOf(ZERO)} ${JSON.stringify(all[0])}`);",
        'true,false,false 2 {"size":0}',
      ],
    ],
    "const NONE = { size: 0 }; const ZERO = { size: 0 };",
  );
});
