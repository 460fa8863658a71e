// Node's own modules, as far as src/sdk/node/ implements them for the targets.
import { createHash } from "node:crypto";
import { isIP, isIPv4, isIPv6 } from "node:net";
import { posix } from "node:path";
import type { NodeModule } from "../../../model/node-modules";
import { createHash as compiledHash } from "../../../sdk/node/crypto";
import { posix as compiledPath } from "../../../sdk/node/path";
import type { Guards } from "./guards";

export type NodeModules = Readonly<Record<NodeModule, object>>;

export function nodeModulesOf({ Buffer, URL, URLSearchParams }: typeof globalThis, guards: Guards): NodeModules {
  const path = { ...posix };
  for (const name of ["basename", "relative", "resolve"] as const) guards.guard(path, name, compiledPath[name]);
  const crypto = { createHash };
  guards.guard(crypto, "createHash", compiledHash);
  return {
    buffer: { Buffer },
    crypto,
    net: { isIP, isIPv4, isIPv6 },
    path: { ...path, posix: path },
    url: { URL, URLSearchParams },
  };
}
