import { languageTests } from "../support/language";

const base64 = (text) => Buffer.from(text).toString("base64");

describe("arrays and strings", () => {
  languageTests(
    [
      {
        s: "a😀b",
        t: "b",
        n: 3,
        k: -2,
        words: ["v10", "v9", "V09", "w"],
        counts: [4, 1, 9],
        anything: [1, [2, [[3]]]],
      },
      {},
      { s: "bab", t: "", n: -1, k: 1, words: ["é", "e"], counts: [300, -1], anything: "x" },
    ],
    [
      [
        "Array(n), filled or iterated",
        "deny(`${Array(n).fill(t)} ${[...Array(n).keys()]} ${Array(n).join('-')}`);",
        "b,b,b 0,1,2 --",
      ],
      ["a negative length", "\ndeny(`${new Array(k).fill(0)}`);", "fails at 2"],
      [
        "Array(n), filled by index",
        "const a = new Array<number>(n); for (let i = n - 1; i >= 0; i--) a[i] = i * 2; deny(a.map((v) => v + 1).join());",
        "1,3,5",
      ],
      [
        "a hole reads as undefined",
        "const a = new Array(n); a[0] = 1; deny(`${[...a].map(String)} ${a.length} ${a[1]}`);",
        "1,undefined,undefined 3 undefined",
      ],
      [
        "a method that would skip a hole",
        "const a = new Array(n); a[0] = 1; try {\na.forEach((v) => deny(`${v}`)); } catch {}",
        "fails at 2",
      ],
      ["undefined is not a hole", "const a = new Array(1); a[0] = maybe; deny(`${a.map(() => 1)}`);", "1"],
      [
        "rows with holes",
        "const d = Array.from({ length: 2 }, () => new Array<number>(n)); d[1]![0] = 7; deny(`${d.flat()} ${d.join('/')}`);",
        "7 ,,/7,,",
      ],
      ["concat of holes", "const a = new Array(n);\ndeny(`${counts.concat(a).length}`);", "fails at 2"],
      [
        "splice in a loop",
        "const a = [...counts]; for (let i = a.length - 1; i >= 0; i--) if (a[i]! < 5) a.splice(i, 1); deny(a.join());",
        "9",
      ],
      [
        "a shorter length",
        "const a = [...counts]; a.length -= 1; const b = [1]; b.length = 0; deny(`${a}/${b}`);",
        "4,1/",
      ],
      ["a greater length", "const a = [...counts]; try {\na.length = n + 1; } catch {} deny(`${a}`);", "fails at 2"],
      ["with, outside the array", "\ndeny(counts.with(n, 0).join());", "fails at 2"],
      ["flat of any depth", "deny(`${[anything].flat(Infinity).length} ${[anything].flat(n).length}`);", "3 3"],
      [
        "undefined sorts last",
        "deny([maybe, ...words].sort((a, b) => b!.length - a!.length).map(String).join());",
        "v10,V09,v9,w,undefined",
      ],
      [
        "a typed table",
        "const a = new Uint8Array(n).fill(255); for (const c of counts) a[c]! += 3; const b = a.slice(); b[0] = -2; deny(`${a} ${b.sort()}`);",
        "255,2,255 2,254,255",
      ],
      [
        "code units",
        "deny([0, 1, 2, n, 9].map((i) => `${s.charCodeAt(i)}/${s.codePointAt(i)}`).join());",
        "97/97,55357/128512,56832/56832,98/98,NaN/undefined",
      ],
      [
        "every width of character",
        "deny([0, 10, 127, 233, 0x20ac, 0xffff, 0x10ffff].map((c) => String.fromCodePoint(c + words.length - 4).codePointAt(0)).join());",
        "0,10,127,233,8364,65535,1114111",
      ],
      ["half of a pair", "try {\ndeny(String.fromCharCode(0xd800 + n)); } catch {}", "fails at 2"],
      [
        "natural order",
        "deny(words.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true })).join());",
        "v9,V09,v10,w",
      ],
      [
        "clear",
        "const a = new Set(words), b = new Map([[s, [1]]]); const e = [...a.entries()][0]; a.clear(); b.clear(); a.add(t); deny(`${e} ${[...a]} ${b.size}`);",
        "v10,v10 b 0",
      ],
    ],
  );
});

describe("encodings, URLs and versions", () => {
  const url =
    "const u = new URL(w); deny([u.href, u.origin, u.username, u.password, u.host, u.port, u.pathname, u.search, u.hash, [...u.searchParams].join(';')].join(' '));";
  languageTests(
    [
      {
        s: base64("pä😀ss\0 word"),
        t: "H4sI/w",
        words: [" HTTPS://Me:p@ss@Example.COM:443/a/../b c?x=1+2&y=%C3%A9#é"],
      },
      {
        words: [
          "",
          "a.b",
          "http://",
          "http://a:99999",
          "http://1.2.3.256",
          "http://[::1",
          "http://a b",
          "git+ssh://git@h:org/r",
        ],
      },
      {
        s: "YW Jj\nZA",
        t: "8J+Y_-2g",
        words: [
          "http://0x7f.1:08080\\a",
          "ws://[0:0:0:0:0:FFFF:1.2.3.4]",
          "pg://u:@H:5432",
          "mailto:a@b?%zz",
          "file:///etc/./x",
          "localhost:80",
        ],
      },
      { s: "a=b", t: "é", words: ["https://bücher.example"] },
    ],
    [
      ["base64 of text", "deny(Buffer.from(s, 'base64').toString());", "pä😀ss\0 word"],
      [
        "base64 of bytes",
        "const b = Buffer.from(t, 'base64'); deny(`${b.length} ${b[0]} ${b[b.length - 1]} ${b.toString('hex')} ${b.subarray(1).toString()} ${b.toString('base64')}`);",
        "4 31 255 1f8b08ff \ufffd\b\ufffd H4sI/w==",
      ],
      [
        "Buffers in an array",
        "deny([s, ...words].map((w) => Buffer.from(w)).filter((b) => b.length < 30).map((b) => b.toString('utf8').length).join());",
        "20",
      ],
      [
        "atob and btoa",
        "try { deny(`${btoa(atob(s)) === s} ${atob(t).length}`); } catch { deny('invalid'); }",
        "true 4",
      ],
      [
        "TextDecoder",
        "deny(new TextDecoder().decode(Uint8Array.from(atob(s), (c) => c.charCodeAt(0))));",
        "pä😀ss\0 word",
      ],
      ["a malformed escape", "try { deny(decodeURIComponent(`%c3${t}`)); } catch { deny('malformed'); }", "malformed"],
      [
        "the parts of a URL",
        `for (const w of words) try { ${url} } catch { deny(\`invalid \${w}\`); }`,
        "https://Me:p%40ss@example.com/b%20c?x=1+2&y=%C3%A9#%C3%A9 https://example.com Me p%40ss example.com  /b%20c ?x=1+2&y=%C3%A9 #%C3%A9 x,1 2;y,é",
      ],
      [
        "changing a URL",
        "for (const w of words.filter((one) => URL.canParse(one))) { const u = new URL(w); u.hash = ''; u.searchParams.set('x', t); u.searchParams.append('a', '&'); u.searchParams.sort(); if (u.host) { u.password = ''; u.port = '80'; u.pathname += '/?'; } deny(u.href); }",
        "https://Me@example.com:80/b%20c/%3F?a=%26&x=H4sI%2Fw&y=%C3%A9",
      ],
      [
        "a loop over parameters sees what it deletes",
        "const all = new URLSearchParams({ a: t, b: '2', c: '3' }); for (const name of all.keys()) all.delete(name); deny(`${all} ${new URLSearchParams(new Map([[t, 'x']]))} ${new URLSearchParams(all).has('b', '2')}`);",
        "b=2 H4sI%2Fw=x true",
      ],
      ["a host that is not reproduced", "const u = new URL('http://a');\nu.host = t;\ndeny(u.href);", "fails at 2"],
      [
        "a relative URL",
        "deny(words.filter((w) => URL.canParse(w)).map((w) => new URL(`../${t}`, 'http://h/a/b/c')).join());",
        "http://h/a/H4sI/w",
      ],
    ],
  );
});
