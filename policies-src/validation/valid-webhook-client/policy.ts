import { definePolicy } from "gatewright";
import { isDnsSubdomain, portNumberError } from "../names";
import { WEBHOOK_KINDS } from "../webhook-kinds";

/** As loose as the API server's parser: an IPv6 address in brackets, or a name, and digits after the last colon. */
const HOST_AND_PORT =
  /^(\[[\da-f.]*:[\da-f:.]*(%25[^/?#\]]+)?\](:\d*)?|[^/?#[ \\^`{|}:]*|[^/?#[ \\^`{|}]*:\d*)([/?#]|$)/i;
const CONTROL_OR_BAD_ESCAPE = /[^ -~\u0080-\uffff]|%([^\da-f]|.[^\da-f]|.?$)/i;

/**
 * A webhook is sent whole objects, Secrets among them, so the API server calls it only over TLS and at one clear
 * address. It refuses any other configuration, and the webhook then checks nothing.
 *
 * ## What it denies
 *
 * - A `clientConfig` that does not have exactly one of `url` and `service`.
 * - A URL that is not plain https, such as one with a password, a query or a fragment.
 * - An invalid port or path.
 *
 * ## Limits
 *
 * The API server also refuses a `%` escape in the URL's host, but this policy does not.
 */
export default definePolicy({
  id: "valid-webhook-client",
  description: "An admission webhook is reached at one plain https URL, or at one Service.",
  match: WEBHOOK_KINDS,
  check({ webhooks = [] }, { deny }): void {
    for (const webhook of webhooks) {
      const { name, clientConfig } = webhook;
      const { url, service } = clientConfig;
      if ((url === undefined) === (service === undefined)) {
        deny(
          `clientConfig of webhook "${name}" has ${service ? "both url and service" : "neither url nor service"}; set exactly one`,
          webhook,
          "clientConfig",
        );
        continue;
      }

      // The URL is not quoted, as it may hold a password.
      const error = url === undefined ? undefined : urlError(url);
      if (error !== undefined) deny(`clientConfig.url of webhook "${name}" ${error}`, clientConfig, "url");

      const port = service?.port ?? 443;
      const portError = portNumberError(port);
      if (portError !== undefined)
        deny(`clientConfig.service.port ${port} of webhook "${name}" ${portError}`, service, "port");

      const path = service?.path ?? "";
      if (!isServicePath(path)) {
        deny(
          `clientConfig.service.path "${path}" of webhook "${name}" is not valid; start with "/", and use only lower-case letters, digits and inner "-" and "." between single slashes`,
          service,
          "path",
        );
      }
    }
  },
});

function urlError(url: string): string | undefined {
  if (!/^https:\/\/[^/?#]/i.test(url))
    return 'does not start with "https://" and a host; write one such as https://hook.example.com/check';
  if (/^[^/]*\/\/[^/?#]*@/.test(url)) return "has a user name or password; remove it";
  if (/^[^#]*\?[^#]|#./.test(url)) return "has a query or a fragment; remove it";
  const isReadable = HOST_AND_PORT.test(url.slice("https://".length)) && !CONTROL_OR_BAD_ESCAPE.test(url);
  return isReadable ? undefined : "cannot be read as a URL; check its host, its port and its % escapes";
}

function isServicePath(path: string): boolean {
  if (path === "" || path === "/") return true;
  return path.startsWith("/") && path.slice(1).replace(/\/$/, "").split("/").every(isDnsSubdomain);
}
