// The rarer methods of arrays and strings, and the builtins that the prelude implements.
import type { Templates } from "./sorts";

const TYPED_ARRAYS = ["Int8", "Int16", "Int32", "Uint8", "Uint16", "Uint32", "Float64"].map((kind) => `${kind}Array`);
const ASCII = '.replace(/[^ -~]/gu, "")';

export const LIBRARY_EXPRESSIONS: Templates = {
  str: [
    "#bmp#str.substr(#small, #whole)",
    "#str.toLocaleLowerCase().trimLeft()",
    "#str.toLocaleUpperCase().trimRight().valueOf()",
    "#rare#str.normalize()",
    "String.fromCharCode(65 + (#small % 20), 955)",
    "#rare(String.fromCodePoint(#small % 9, 0x1f600))",
    "#strs.reduceRight((@all, @word) => @all + #str{word:str}, #str as string)",
    "decodeURI(encodeURIComponent(#str))",
    "decodeURIComponent(encodeURI(#str))",
    "#rare(atob(#str))",
    `btoa(#str${ASCII})`,
    'Buffer.from(Buffer.from(#str).toString("base64").slice(#small), "base64").toString()',
    "new TextDecoder().decode(new TextEncoder().encode(#str))",
    "new URL(`https://example.com/?${#str}`).href",
    "new URLSearchParams(encodeURI(#str)).toString()",
    'path.join(#str, "..", ...#strs)',
    'path.relative(path.resolve("/a", #str), "/a/b") + path.extname(#str) + path.dirname(#str)',
    '#rare(createHash("md5").update(#str.length > 9 ? "" : #raw).digest("hex"))',
    'new Intl.ListFormat("en").format(#strs)',
    'new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" }).format(#small / 8)',
    'Buffer.concat([Buffer.from(#str), Buffer.from(#ints)]).toString("hex", #small)',
    "JSON.stringify(JSON.parse(JSON.stringify({ all: #ints, word: #str }), (@key, @part) => (typeof @part === 'number' ? @part + @key.length : @key === 'word' && #bool ? undefined : @part)))",
  ],
  small: [
    "#strs.indexOf(#str, #whole)",
    "#strs.lastIndexOf(#str, #whole)",
    "#bmp#str.lastIndexOf(#str, #whole)",
    "Buffer.byteLength(#str)",
    "Buffer.from(#str).findIndex((@byte) => @byte > 99)",
    "Buffer.from(#str).indexOf(#str, #small)",
    "isIP(`${#small}.0.0.${#str}`) + isIP(`::${#str}`)",
    `#str${ASCII}.localeCompare(#str${ASCII}, "en", { numeric: true })`,
    `new Intl.Collator("en", { sensitivity: "base" }).compare(#str${ASCII}, #str${ASCII})`,
  ],
  whole: ["#str.charCodeAt(#small)"],
  optInt: ["#str.codePointAt(#small)"],
  bool: ["#strs.includes(#str, #whole)", "#bmp#str.endsWith(#str, #whole)", "#rare(URL.canParse(`ws://${#str}`))"],
  strs: [
    "Array<string>(Math.abs(#small) % 4).fill(#str)",
    "Array.of<string>(#str, ...#strs)",
    "[...#strs].fill(#str, #whole, #small)",
    "[...#strs].splice(#whole, #small)",
    "[...#strs].copyWithin(#small, #whole)",
    "#strs.toSpliced(#small, #whole, #str)",
    "#rare#strs.with(#small, #str)",
    "[#optStr, ...#strs].sort().map(String)",
    "[...#set.entries()].flat()",
    "Object.getOwnPropertyNames(#record)",
    "((@all: string[]): string[] => { @all.length = Math.min(@all.length, 2); return @all; })([...#strs])",
    "((@all: string[]): string[] => { @all[0] = #str; @all[#bool ? 1 : 0] = #str; return @all.map(String); })(new Array<string>(#bool ? 1 : 2))",
  ],
  set: ["((@all: Set<string>): Set<string> => { if (#bool) @all.clear(); return @all; })(new Set(#strs))"],
  ints: TYPED_ARRAYS.map(
    (name) => `[...(#bool ? new ${name}(#ints) : ${name}.from(${name}.of(#int, 1)).subarray(#small))]`,
  ),
};
