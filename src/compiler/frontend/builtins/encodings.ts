// Base64, percent-encoding, bytes and URLs. The prelude implements them.
import ts from "typescript";
import { call } from "../../ir/calls";
import { ABSENT, literal } from "../../../model/ir/constants";
import { readMember } from "../expressions/members";
import { newObject } from "../state/heap";
import type { Native, Value } from "../state/value";
import { type Builtin, type Builtins, BuiltinUse } from "./builtin";
import { callPrelude, fromPrelude } from "./prelude";
import { newTypedArray } from "./typed-arrays";

function ofOneString(module: string, name: string, sample: string): Builtins {
  const builtin: Builtin = { samples: [sample], lower: (use) => callPrelude(use, module, name, use.string(0)) };
  return { [name]: builtin };
}

export const ENCODING_FUNCTIONS: Builtins = {
  ...ofOneString("base64", "atob", "atob(n > 1 ? 'w6k gYQ' : btoa(`${k}`))"),
  ...ofOneString("base64", "btoa", "btoa(`é${t}`)"),
  ...ofOneString("percent-encoding", "encodeURI", "encodeURI(s)"),
  ...ofOneString("percent-encoding", "encodeURIComponent", "encodeURIComponent(s)"),
  ...ofOneString("percent-encoding", "decodeURI", "decodeURI(encodeURIComponent(s))"),
  ...ofOneString("percent-encoding", "decodeURIComponent", "decodeURIComponent(encodeURI(s))"),
};

export const URL_FUNCTIONS: Builtins = {
  canParse: { samples: ["URL.canParse(`https://a:${n}`)"], lower: fromPrelude("url-parser", "canParse") },
};

/** An object that exists only at compile time, and has one method. */
export function withOneMethod(
  { m }: BuiltinUse,
  owner: string,
  name: string,
  lower: (use: BuiltinUse) => Value,
): Native {
  const method: Native = { kind: "native", name, call: (args, site) => lower(new BuiltinUse(m, ABSENT, args, site)) };
  return { kind: "native", name: owner, member: (key) => (key === name ? method : undefined) };
}

function encoded(use: BuiltinUse): Value {
  const [text, { parent }] = [use.string(0, literal("")), use.site];
  // CEL has the length too.
  if (ts.isPropertyAccessExpression(parent) && ["length", "byteLength"].includes(parent.name.text))
    return newObject([[parent.name.text, call("utf8Length", text)]]);
  return newTypedArray(use, "Uint8Array", call("base64Bytes", call("encodeBase64", text)));
}

export const ENCODING_CONSTRUCTORS: Builtins = {
  TextEncoder: {
    samples: ["new TextEncoder().encode(s).length", "new TextEncoder().encode(s).join()"],
    lower: (use) => withOneMethod(use, "a TextEncoder", "encode", encoded),
  },
  TextDecoder: {
    samples: ["new TextDecoder().decode(new TextEncoder().encode(s).slice(0, n))"],
    lower(use) {
      const isFatal = use.has(1) ? readMember(use.m, use.value(1), literal("fatal"), use.site) : ABSENT;
      return withOneMethod(use, "a TextDecoder", "decode", (decode) =>
        callPrelude(decode, "buffer", "decode", decode.value(0), isFatal),
      );
    },
  },
  URL: {
    samples: ["new URL(`HTTPS://u@Example.com:443/a/../${n}?${t}#${s}`).href"],
    note: "[The language](language.md#urls-and-encodings) lists the forms that fail the policy.",
    lower: fromPrelude("url", "newUrl"),
  },
  URLSearchParams: {
    samples: ["[...new URLSearchParams(`a=${s}&b+c=%41`).entries()]", "new URLSearchParams({ s, t }).toString()"],
    lower: fromPrelude("search-params", "newSearchParams"),
  },
};
