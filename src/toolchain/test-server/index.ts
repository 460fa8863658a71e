export type { ApiClient, Cause, CreateOptions, AdmissionResult } from "./client";
export type { Identity, RequestOptions, Response } from "./connection";
export { installApiServer } from "./launch";
export { type ApiServer, type ApiServerOptions, startApiServer, withApiServer } from "./server";
