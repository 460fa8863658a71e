import { definePolicy } from "gatewright";

const ACCOUNT_ANNOTATION = "kubernetes.io/service-account.name";

const REQUIRED_KEYS: Record<string, string[]> = {
  "kubernetes.io/dockercfg": [".dockercfg"],
  "kubernetes.io/dockerconfigjson": [".dockerconfigjson"],
  "kubernetes.io/ssh-auth": ["ssh-privatekey"],
  "kubernetes.io/tls": ["tls.crt", "tls.key"],
};

const JSON_OBJECT = /^\s*(\{\s*(".*)?\}|null)\s*$/s;

/** The base64 of a text that starts with "{", white space or "null". A policy cannot decode the rest. */
const ENCODED_JSON_OBJECT = /^[\r\n]*(e[w-z0-9+/]|I[A-P]|C[Q-Za-v]|D[Q-Za-f]|bnVsb)/;

/**
 * The kubelet and Ingress controllers look for fixed keys in a typed Secret. The API server refuses one that lacks
 * them, and the image pull or TLS listener that needs it fails.
 *
 * ## What it denies
 *
 * A TLS, Docker, SSH, basic-auth or service account token Secret that lacks the keys or the annotation of its type.
 *
 * ## What the API server accepts
 *
 * A TLS Secret whose keys are empty, or do not hold a certificate.
 *
 * ## Limits
 *
 * A Docker configuration is not parsed, so the policy allows one that only looks like a JSON object. In `data` it
 * checks the first character, and in `stringData` both ends.
 */
export default definePolicy({
  id: "valid-secret-type",
  description: "A Secret of a built-in type holds what that type needs.",
  match: "Secret",
  check(secret, { deny }): void {
    const { type = "", data = {}, stringData = {} } = secret;
    const secretValue = (key: string): string | undefined => stringData[key] ?? data[key];

    for (const key of REQUIRED_KEYS[type] ?? []) {
      const isPlain = key in stringData;
      const holder = isPlain ? stringData : data;
      const value = secretValue(key);
      if (value === undefined) {
        deny(`a Secret of type ${type} needs the key "${key}"; add it to data or stringData`, secret, "type");
      } else if (key === "ssh-privatekey" && value === "") {
        deny(`the key "${key}" is empty; give it the private key`, holder, key);
      } else if (key.startsWith(".docker") && !(isPlain ? JSON_OBJECT.test(value) : ENCODED_JSON_OBJECT.test(value))) {
        deny(
          `the key "${key}" does not hold a JSON object; give it a Docker configuration, as plain text in stringData or encoded once in data`,
          holder,
          key,
        );
      }
    }

    if (type === "kubernetes.io/basic-auth" && (secretValue("username") ?? secretValue("password")) === undefined) {
      deny(
        `a Secret of type ${type} needs the key "username" or "password"; add one to data or stringData`,
        secret,
        "type",
      );
    }
    if (
      type === "kubernetes.io/service-account-token" &&
      (secret.metadata.annotations?.[ACCOUNT_ANNOTATION] ?? "") === ""
    ) {
      deny(
        `a Secret of type ${type} needs the annotation ${ACCOUNT_ANNOTATION}; set it to the ServiceAccount's name`,
        secret,
        "type",
      );
    }
  },
});
