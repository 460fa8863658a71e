// The targets run these files in place of Node's modules, so each function must give what Node's gives.
import { createHash } from "node:crypto";
import { isIP } from "node:net";
import { posix } from "node:path";
import fc from "fast-check";
import { NODE_EXPORTS } from "../../src/model/node-modules";
import * as buffer from "../../src/sdk/node/buffer";
import * as crypto from "../../src/sdk/node/crypto";
import * as net from "../../src/sdk/node/net";
import * as path from "../../src/sdk/node/path";
import * as url from "../../src/sdk/node/url";
import { UnsupportedInput } from "../../src/sdk/prelude/abort";
import { Url } from "../../src/sdk/prelude/url";

const joined = (parts, maxLength) =>
  fc.array(fc.constantFrom(...parts), { maxLength, size: "max" }).map((all) => all.join(""));
const agrees = (arbitrary, ours, nodes, numRuns = 3000) => {
  let compared = 0;
  const property = fc.property(arbitrary, (args) => {
    try {
      expect([args, ours(...args)]).toEqual([args, nodes(...args)]);
      compared++;
    } catch (error) {
      if (!(error instanceof UnsupportedInput)) throw error;
    }
  });
  fc.assert(property, { seed: 1, numRuns });
  expect(compared).toBeGreaterThan(numRuns / 20);
};

test.each(
  Object.entries({
    normalize: 1,
    dirname: 1,
    extname: 1,
    isAbsolute: 1,
    basename: 2,
    relative: 2,
    join: 3,
    resolve: 3,
  }),
)("path.%s", (name, arity) => {
  const one = joined(["/", "/", ".", "..", "a", "b", ".c"], 7);
  const args = fc.array(one, { minLength: name === "relative" ? 2 : 1, maxLength: arity });
  agrees(args, path[name], posix[name]);
});

test("isIP", () => {
  const v4 = fc
    .array(fc.constantFrom("0", "1", "01", "255", "256", "99", ""), { minLength: 3, maxLength: 5 })
    .map((all) => all.join("."));
  const groups = fc.array(fc.constantFrom("1", "1", "0", "aB", "ffff", "ffff", "", "12345"), {
    maxLength: 9,
    size: "max",
  });
  const v6 = fc
    .tuple(
      groups,
      fc.constantFrom("", ":", "::"),
      fc.oneof(v4, joined(["1", ":"], 3)),
      fc.constantFrom("", "", "%eth0", "%", "%_"),
    )
    .map(([head, ...rest]) => head.join(":") + rest.join(""));
  agrees(fc.tuple(fc.oneof(v4, v6, v6)), net.isIP, isIP, 10_000);
});

test.each(["sha256", "sha1", "md5"])("%s", (algorithm) => {
  const digestBy = (create) => (text, bytes) => create(algorithm).update(text).update(bytes).digest("hex");
  const args = fc.tuple(fc.string({ unit: "grapheme" }), fc.uint8Array({ maxLength: 140, size: "max" }));
  agrees(args, digestBy(crypto.createHash), digestBy(createHash), 300);
});

test.each(Object.entries({ buffer, crypto, net, path, url }))(
  "the reference engine knows the exports of %s",
  (name, module) => {
    const own = Object.keys(module).filter((key) => !["default", "Hash"].includes(key));
    expect(own.sort()).toEqual(NODE_EXPORTS[name].toSorted());
  },
);

test("the setters of a URL", () => {
  const starts = [
    "https://u:p@a.example:8443/x/y?q=1#f",
    "http://h",
    "redis://cache:6379",
    "pg://h/db?",
    "file:///a",
    "mailto:a@b",
  ];
  const parts = Object.keys(Object.getOwnPropertyDescriptors(URL.prototype)).filter(
    (part) => Object.getOwnPropertyDescriptor(URL.prototype, part).set,
  );
  const words = [
    ..."/\\:@?#%'\" .-aZé",
    "..",
    "80",
    "443",
    "99999",
    "0x7f",
    "http",
    "ws",
    "file",
    "[::1]",
    "%2e",
    "http://b",
  ];
  const changes = fc.array(fc.tuple(fc.constantFrom(...parts), joined(words, 3)), { minLength: 1, maxLength: 2 });
  const changed = (Class) => (start, all) => {
    const one = new Class(start);
    const outcomes = all.map(([part, value]) => {
      try {
        one[part] = value;
      } catch (error) {
        if (error instanceof UnsupportedInput) throw error;
        return error.name;
      }
      return [one.href, one.origin, one.host, one.username, one.search, one.hash, [...one.searchParams]];
    });
    return JSON.stringify(outcomes);
  };
  agrees(fc.tuple(fc.constantFrom(...starts), changes), changed(Url), changed(URL));
});
