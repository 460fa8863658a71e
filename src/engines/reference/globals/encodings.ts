import * as base64 from "../../../sdk/prelude/base64";
import * as buffer from "../../../sdk/prelude/buffer";
import { newSearchParams } from "../../../sdk/prelude/search-params";
import { Url } from "../../../sdk/prelude/url";
import { parseUrl } from "../../../sdk/prelude/url-parser";
import type { Guards } from "./guards";

/** Lends Node's own classes to a realm. Those whose members are guarded are wrapped first, to leave Node's intact. */
export function setUpEncodings(global: typeof globalThis, guards: Guards): void {
  Object.assign(global, {
    atob,
    btoa,
    Buffer: {
      from: Buffer.from.bind(Buffer),
      byteLength: Buffer.byteLength.bind(Buffer),
      concat: Buffer.concat.bind(Buffer),
    },
    TextDecoder: class extends TextDecoder {},
    TextEncoder,
    URL: class extends URL {},
    URLSearchParams,
  });
  guards.guard(global, "atob", base64.atob);
  guards.guard(global, "btoa", base64.btoa);
  guards.guard(global.Buffer, "from", buffer.from);
  guards.guard(global.Buffer, "byteLength", buffer.byteLength);
  // It never aborts, but its errors must belong to the realm.
  guards.guardMethod(global.TextDecoder.prototype, "decode", () => undefined);
  guards.guard(global.URL, "canParse", parseUrl);
  for (const [part, { set: hasSetter }] of Object.entries<{ set?: unknown }>(
    Object.getOwnPropertyDescriptors(Url.prototype),
  ))
    if (hasSetter)
      guards.guardSetter(global.URL.prototype, part, (url: URL, value) => Reflect.set(new Url(url), part, value));
  guards.guard(global, "URL", parseUrl);
  // Reading any other argument here would use up an iterator.
  guards.guard(global, "URLSearchParams", (query: unknown) => typeof query === "string" && newSearchParams(query));
}
