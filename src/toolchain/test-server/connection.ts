// HTTPS to one API server on loopback, over connections that are kept open.
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { Agent, request } from "node:https";
import { text } from "node:stream/consumers";
import type { Json } from "../../support/json";

export const LOOPBACK = "127.0.0.1";

/** The user and groups to impersonate. Without them, the request is an administrator's. */
export interface Identity {
  readonly as?: string;
  readonly groups?: readonly string[];
}

export interface RequestOptions extends Identity {
  /** A string is sent as it is, anything else as JSON. */
  readonly body?: Json;
  readonly query?: Readonly<Record<string, string>>;
  /** Default: application/json. */
  readonly contentType?: string;
}

export interface Response {
  readonly status: number;
  /** Parsed if it is JSON, and otherwise the text. */
  readonly body: Json;
  readonly warnings: readonly string[];
}

export interface Endpoint {
  readonly port: number;
  /** The certificates to trust, as PEM. */
  readonly authority: string;
  readonly token: string;
}

const MAX_CONNECTIONS = 8;
/** The server itself gives up on a request after 60 seconds. */
const TIMEOUT_MS = 90_000;

export class Connection {
  private readonly agent: Agent;

  constructor(private readonly endpoint: Endpoint) {
    this.agent = new Agent({ keepAlive: true, maxSockets: MAX_CONNECTIONS, ca: endpoint.authority });
  }

  /** Rejects only if the server does not respond. An error status is returned like any other response. */
  async request(method: string, path: string, options: RequestOptions = {}): Promise<Response> {
    const { body, query, contentType = "application/json", as, groups = [] } = options;
    const outgoing = request({
      agent: this.agent,
      host: LOOPBACK,
      port: this.endpoint.port,
      method,
      path: query === undefined ? path : `${path}?${new URLSearchParams(query).toString()}`,
      timeout: TIMEOUT_MS,
      headers: {
        Authorization: `Bearer ${this.endpoint.token}`,
        Accept: "application/json, */*",
        ...(body !== undefined && { "Content-Type": contentType }),
        ...(as !== undefined && { "Impersonate-User": as }),
        ...(groups.length > 0 && { "Impersonate-Group": [...groups] }),
      },
    });
    outgoing.on("timeout", () => outgoing.destroy(new Error(`the API server did not answer ${method} ${path}`)));
    outgoing.end(body === undefined || typeof body === "string" ? body : JSON.stringify(body));
    const [incoming] = (await once(outgoing, "response")) as [IncomingMessage];
    return readResponse(incoming);
  }

  close(): void {
    this.agent.destroy();
  }
}

export async function readResponse(incoming: IncomingMessage): Promise<Response> {
  const content = await text(incoming);
  const isJson = incoming.headers["content-type"]?.startsWith("application/json") === true;
  return {
    status: incoming.statusCode ?? 0,
    body: isJson ? (JSON.parse(content) as Json) : content,
    warnings: (incoming.headersDistinct.warning ?? []).map(textOfWarning),
  };
}

/** The header is `299 - "TEXT"`, with a backslash before each quote and backslash. Node reads headers as Latin-1. */
function textOfWarning(header: string): string {
  const decoded = Buffer.from(header, "latin1").toString();
  return decoded.replace(/^299 - "(.*)"$/s, "$1").replace(/\\(.)/g, "$1");
}
