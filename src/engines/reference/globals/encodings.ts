import * as base64 from "../../../sdk/prelude/base64";
import * as buffer from "../../../sdk/prelude/buffer";
import { newSearchParams } from "../../../sdk/prelude/url";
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
  guards.guard(global, "URL", parseUrl);
  guards.guard(global, "URLSearchParams", newSearchParams);
}
