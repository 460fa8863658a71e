// What people write by mistake, and what lies on either side of a common limit.
import type { Json } from "../../src/support/json";

export const ILLEGAL_CHARACTERS: readonly string[] = [...Array.from("_ ./:*%=@,-$!é\n"), "..", "../", "//"];

export const LONG_LENGTHS: readonly number[] = [15, 16, 52, 53, 63, 64, 253, 254, 317, 1025];

export const SMALL_NUMBERS: readonly number[] = [0, 0, 0, -1, -1, -100];

export const BOUNDARY_NUMBERS: readonly number[] = [
  ...[1, 2, 30, 31, 100, 101, 511, 512, 599, 600, 1800, 1801, 3600, 3601],
  ...[29_999, 32_768, 65_535, 65_536, 86_400, 86_401, 100_001, 1e9 + 1, 2 ** 31 - 1],
];

export const HUGE_NUMBERS: readonly number[] = [2 ** 31, 2 ** 32 + 1, 2 ** 53, 1e19, 1e30];

export const QUANTITIES: readonly Json[] = [
  ...["0", "-1", "0.5", "1.5", "100m", "1500m", "1n", "0.1m", "1e3", "1E", "+1", ".5", "1.", "3Mi", "1.5Gi", "900Ti"],
  ...["1GB", "1gi", "1mi", "1K", "1 Gi", " 1", "1Gib", "Mi", "1,5", "0x10", "1e", "-5Mi", "10%", "9Ei"],
  ...[0, -1, 0.5, 64],
];

/** For a field that takes a number or a string. */
export const INT_OR_STRING_VALUES: readonly string[] = [
  "80",
  "0",
  "0%",
  "50%",
  "100%",
  "101%",
  "-5%",
  "1.5%",
  "http",
  "a--b",
];

export const OF_EVERY_TYPE: readonly Json[] = ["text", 7, true, [], ["text"], {}, { name: "text" }];

export const KEY_PREFIXES: readonly string[] = [
  "example.com/",
  "kubernetes.io/",
  "Example_com/",
  "a/b/",
  "/",
  "requests.",
];

export const API_VERSIONS: readonly string[] = ["v1", "apps/v1", "batch/v1", "extensions/v1beta1", "core/v1"];

export const VERSIONS: readonly string[] = ["v1", "v1beta1", "v1beta2", "v1alpha1", "v2", "v2beta2", "V1"];
