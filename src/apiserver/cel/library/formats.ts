// The Kubernetes format library, as in `format.dns1123Label().validate(name)`.
import { actualSize, byName, matching, traversal } from "../cost/sizes";
import {
  isBase64,
  isDns1035Label,
  isDnsLabel,
  isDnsSubdomain,
  isLabelValue,
  isQualifiedName,
  isUuid,
} from "../syntax/strings";
import { parseDate, parseDateTime } from "../syntax/time";
import { parseRequestUrl } from "../syntax/url";
import { listOf, optionalOf, STRING } from "../types";
import { Opaque, Optional } from "../values";
import { func, method, only, opaqueType, type Overload } from "./define";

type Test = (text: string) => boolean;

/** The start of a generated name may end with a dash. */
function prefixOf(test: Test): Test {
  return (text) => test(text.replace(/.-$/, "a"));
}

/** Each format's test, and the size of the pattern that the server charges for it. */
const FORMATS = new Map<string, readonly [Test, number]>([
  ["dns1123Label", [isDnsLabel, 30]],
  ["dns1123Subdomain", [isDnsSubdomain, 60]],
  ["dns1035Label", [isDns1035Label, 30]],
  ["dns1123LabelPrefix", [prefixOf(isDnsLabel), 30]],
  ["dns1123SubdomainPrefix", [prefixOf(isDnsSubdomain), 60]],
  ["dns1035LabelPrefix", [prefixOf(isDns1035Label), 30]],
  ["qualifiedName", [isQualifiedName, 60]],
  ["labelValue", [isLabelValue, 40]],
  ["uri", [(text): boolean => parseRequestUrl(text) !== undefined, 1103]],
  ["uuid", [isUuid, 70]],
  ["byte", [isBase64, 84]],
  ["date", [(text): boolean => parseDate(text) !== undefined, 71]],
  ["datetime", [(text): boolean => parseDateTime(text) !== undefined, 71]],
]);

/** An estimate does not know the format, and assumes a pattern of this size. */
const ESTIMATED_PATTERN_SIZE = 128;

const FORMAT = opaqueType<string>("kubernetes.NamedFormat", (name) => name);

function validate({ content: name }: Opaque<string>, text: string): Optional {
  const [test] = FORMATS.get(name) ?? [];
  return test?.(text) ? Optional.NONE : new Optional([`must be a valid ${name}`]);
}

export function formatFunctions(): Overload[] {
  const validating = byName({
    actual: (format, text) => {
      const [, patternSize = 1] = FORMATS.get(format instanceof Opaque ? format.identity : "") ?? [];
      return matching(actualSize(text), patternSize);
    },
    estimate: (_, { size }) => ({ cost: (traversal(size.max) * ESTIMATED_PATTERN_SIZE) / 4 }),
  });
  return only({ feature: "formats" }, [
    ...[...FORMATS.keys()].map((name) => func(`format.${name}`, [], FORMAT, () => FORMAT.wrap(name))),
    func(
      "format.named",
      [STRING],
      optionalOf(FORMAT),
      (name) => new Optional(FORMATS.has(name) ? FORMAT.wrap(name) : undefined),
    ),
    method("validate", [FORMAT, STRING], optionalOf(listOf(STRING)), validate, validating),
  ]);
}
