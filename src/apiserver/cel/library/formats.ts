// The Kubernetes format library, as in `format.dns1123Label().validate(name)`.
import { type CelFunc, celFunc } from "@bufbuild/cel";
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
import { DYN, fail, Opaque, STRING } from "./define";
import { optional } from "./optionals";

type Test = (text: string) => boolean;

/** The start of a generated name may end with a dash. */
function prefixOf(test: Test): Test {
  return (text) => test(text.replace(/.-$/, "a"));
}

const TESTS = new Map<string, Test>([
  ["dns1123Label", isDnsLabel],
  ["dns1123Subdomain", isDnsSubdomain],
  ["dns1035Label", isDns1035Label],
  ["dns1123LabelPrefix", prefixOf(isDnsLabel)],
  ["dns1123SubdomainPrefix", prefixOf(isDnsSubdomain)],
  ["dns1035LabelPrefix", prefixOf(isDns1035Label)],
  ["qualifiedName", isQualifiedName],
  ["labelValue", isLabelValue],
  ["uri", (text): boolean => parseRequestUrl(text) !== undefined],
  ["uuid", isUuid],
  ["byte", isBase64],
  ["date", (text): boolean => parseDate(text) !== undefined],
  ["datetime", (text): boolean => parseDateTime(text) !== undefined],
]);

const FORMAT = new Opaque<string>("format", (name) => [name]);

export const formats: CelFunc[] = [
  ...[...TESTS.keys()].map((name) => celFunc(`format.${name}`, [], DYN, () => FORMAT.wrap(name))),
  celFunc("format.named", [STRING], DYN, (name) => optional(TESTS.has(name) ? FORMAT.wrap(name) : undefined)),
  ...FORMAT.methods({
    validate: (name, text) => {
      if (typeof text !== "string") return fail("only a string has a format");
      return optional(TESTS.get(name)?.(text) ? undefined : [`must be a valid ${name}`]);
    },
  }),
];
