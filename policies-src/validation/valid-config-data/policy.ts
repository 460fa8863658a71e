import { definePolicy, type KubernetesObject } from "gatewright";
import { configKeyError } from "../names";
import { decodedBytes, utf8Bytes } from "../sizes";

type Data = Record<string, string>;

interface DataFields extends Pick<KubernetesObject, "metadata"> {
  data?: Data;
  binaryData?: Data;
  stringData?: Data;
}

const MAX_BYTES = 1024 * 1024;

/**
 * Each key may become a file in a volume, and the whole object must fit into the cluster's store. When the API server
 * refuses it, the Pods that need it cannot start.
 *
 * ## What it denies
 *
 * - A key that cannot be a file name.
 * - A key that is in both `data` and `binaryData`.
 * - Values that take more than 1 MiB in total.
 */
export default definePolicy({
  id: "valid-config-data",
  description: "The keys of a ConfigMap or Secret can be file names, and its values fit into 1 MiB.",
  match: ["ConfigMap", "Secret"],
  check(object, { workload, deny }): void {
    const { data = {}, binaryData = {}, stringData = {} }: DataFields = object;
    const isSecret = workload.kind === "Secret";
    const text = isSecret ? stringData : data;
    const encoded = isSecret ? data : binaryData;

    for (const { field, map } of [
      { field: isSecret ? "stringData" : "data", map: text },
      { field: isSecret ? "data" : "binaryData", map: encoded },
    ]) {
      for (const key of Object.keys(map)) {
        const error = configKeyError(key);
        if (error !== undefined) deny(`"${key}" in ${field} ${error}`, map, key);
      }
    }

    // In a Secret, stringData replaces the same key of data.
    for (const key of Object.keys(encoded)) {
      if (!isSecret && key in text) deny(`"${key}" is in both data and binaryData; remove one`, encoded, key);
    }

    // Counting bytes is slow in Rego, so skip it for small data: a UTF-16 code unit takes at most three bytes.
    let length = 0;
    for (const value of Object.values(text)) length += value.length;
    for (const value of Object.values(encoded)) length += value.length;
    if (length * 3 <= MAX_BYTES) return;

    let bytes = 0;
    for (const value of Object.values(text)) bytes += utf8Bytes(value);
    for (const [key, value] of Object.entries(encoded)) bytes += key in text ? 0 : decodedBytes(value);
    if (bytes > MAX_BYTES) {
      deny(
        `the values take ${bytes} bytes, more than the ${MAX_BYTES} allowed; split the ${workload.kind}, or keep the data in a volume`,
        object,
        "data",
      );
    }
  },
});
