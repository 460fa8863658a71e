// Finds the JSON Schemas of kinds whose CRD is not known, in the folders and at the URLs that the user has named.
import { dirname } from "node:path";
import type { FoundSchema, SchemaFinder } from "../../admission/context";
import type { ServerProfile } from "../../kubernetes/profiles";
import { readFileText, whyUnreadable } from "../../manifests/files";
import { mapConcurrently } from "../../support/concurrency";
import { UserError } from "../../support/errors";
import { isJsonObject, tryParseJson } from "../../support/json";
import { memoizedByKey } from "../../support/memo";
import { withoutCredentials } from "../../toolchain/download";
import { isFile } from "../../toolchain/paths";
import type { Config } from "../config";
import { Downloads } from "./downloads";
import { addressesOf, type KindName, parseLocation } from "./templates";

const MAX_CONCURRENT_DOWNLOADS = 6;

/** A schema says something about its object with at least one of these. */
const KEYWORDS = [
  "type",
  "properties",
  "$ref",
  "allOf",
  "anyOf",
  "oneOf",
  "required",
  "x-kubernetes-preserve-unknown-fields",
];

/** The locations of the command line come before those of the configuration. Throws if one of them is of no use. */
export function schemaFinder(
  named: readonly string[],
  config: Config | undefined,
  profile: ServerProfile,
): SchemaFinder {
  const sources = [
    ...named.map((written) => parseLocation(written, ".")),
    ...(config?.schemaLocations?.map((written) => parseLocation(written, dirname(config.file.name))) ?? []),
  ].map((location) => ({ location, downloads: location.isUrl ? new Downloads(location.templates) : undefined }));

  const find = memoizedByKey(
    async (name: KindName): Promise<FoundSchema | undefined> => {
      for (const { location, downloads } of sources) {
        for (const address of addressesOf(location, name, profile)) {
          const found = downloads
            ? await downloads.get(address, (text) => parsed(text, withoutCredentials(address)))
            : readSchema(address);
          if (found) return found;
        }
      }
      return undefined;
    },
    ({ apiVersion, kind }) => `${apiVersion} ${kind}`,
  );
  return (names) =>
    mapConcurrently(names, MAX_CONCURRENT_DOWNLOADS, find).finally(() => {
      for (const { downloads } of sources) downloads?.save();
    });
}

function readSchema(file: string): FoundSchema | undefined {
  return isFile(file) ? parsed(textOf(file), file) : undefined;
}

function textOf(file: string): string {
  try {
    return readFileText(file);
  } catch (error) {
    throw new UserError(`${file}: this schema ${whyUnreadable(error)}`);
  }
}

/** A login page, or an error that is sent as JSON, must not pass for a schema that allows everything. */
function parsed(text: string, origin: string): FoundSchema {
  const schema = tryParseJson(text.replace(/^\uFEFF/, ""));
  if (isJsonObject(schema) && KEYWORDS.some((keyword) => Object.hasOwn(schema, keyword))) return { origin, schema };
  throw new UserError(
    `${origin} is not a JSON Schema, as ${schema === undefined ? "it is not JSON" : "it describes no object"}`,
  );
}
