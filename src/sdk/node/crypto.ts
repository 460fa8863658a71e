// `createHash` of `node:crypto`.
import { abort } from "../prelude/abort";
import { md5, sha1, sha256 } from "./digests";

type Algorithm = "sha256" | "sha1" | "md5";

export class Hash {
  readonly #algorithm: Algorithm;
  #bytes: readonly number[] = [];
  #isFinished = false;

  constructor(algorithm: Algorithm) {
    if (!["sha256", "sha1", "md5"].includes(algorithm)) abort("this algorithm is not supported");
    this.#algorithm = algorithm;
  }

  update(data: string | Uint8Array, encoding?: BufferEncoding): this {
    if (this.#isFinished) throw new TypeError("the digest was already computed");
    this.#bytes = [...this.#bytes, ...(typeof data === "string" ? Buffer.from(data, encoding) : data)];
    return this;
  }

  digest(): Buffer;
  digest(encoding: "hex" | "base64" | "base64url"): string;
  digest(encoding?: "hex" | "base64" | "base64url"): Buffer | string {
    if (this.#isFinished) throw new TypeError("the digest was already computed");
    this.#isFinished = true;
    const [algorithm, bytes] = [this.#algorithm, this.#bytes];
    const digest = Buffer.from(
      algorithm === "sha256" ? sha256(bytes) : algorithm === "sha1" ? sha1(bytes) : md5(bytes),
    );
    return encoding === undefined ? digest : digest.toString(encoding);
  }
}

export function createHash(algorithm: Algorithm): Hash {
  return new Hash(algorithm);
}

export default { createHash };
