// The authorizer library, as in `authorizer.group("apps").resource("deployments").check("get").allowed()`.
import { type Json, stringAt } from "../../../support/json";
import { actualSize, byName, CREATION_COST, traversal } from "../cost/sizes";
import { doubt } from "../doubt";
import { isDnsLabel, isDnsSubdomain } from "../syntax/strings";
import { BOOL, STRING } from "../types";
import type { Opaque, Value } from "../values";
import { fail, method, only, opaqueType, type OpaqueType, type Overload } from "./define";

interface Requester {
  /** Without it, the check is for whoever made the request. */
  readonly serviceAccount?: { readonly namespace: string; readonly name: string };
}

/** What does not apply is an empty string. */
interface ResourceAttributes {
  readonly group: string;
  readonly resource: string;
  readonly subresource: string;
  readonly namespace: string;
  readonly name: string;
}

export type AccessCheck = Requester & { readonly verb: string } & ({ readonly path: string } | ResourceAttributes);

/** Says whether the access is allowed, or why that is unknown. The reason continues "It was not decided, as …". */
export type Authorizer = (check: AccessCheck) => boolean | { readonly unknown: string };

/** A check that is being built. */
interface Pending<Attributes> {
  readonly authorize: Authorizer;
  readonly attributes: Requester & Attributes;
}

function pendingType<Attributes>(name: string): OpaqueType<Pending<Attributes>> {
  return opaqueType(`kubernetes.authorization.${name}`, ({ attributes }) => JSON.stringify(attributes));
}

export const AUTHORIZER = pendingType<unknown>("Authorizer");
export const RESOURCE_CHECK = pendingType<ResourceAttributes>("ResourceCheck");
const PATH_CHECK = pendingType<{ readonly path: string }>("PathCheck");
const GROUP_CHECK = pendingType<{ readonly group: string }>("GroupCheck");
const DECISION = opaqueType<boolean>("kubernetes.authorization.Decision", String);

const CHECK_COST = 350_000;
const UNKNOWN: Authorizer = () => ({ unknown: "authorizer is not available offline" });

/** The values of `authorizer` and `authorizer.requestResource`. */
export function authorizerValues(authorize = UNKNOWN, request: Json | undefined): [string, Value][] {
  const at = (...path: string[]): string => stringAt(request, ...path) ?? "";
  const [group, resource] = [at("resource", "group"), at("resource", "resource")];
  const attributes = { group, resource, subresource: at("subResource"), namespace: at("namespace"), name: at("name") };
  return [
    ["authorizer", AUTHORIZER.wrap({ authorize, attributes: {} })],
    ["authorizer.requestResource", RESOURCE_CHECK.wrap({ authorize, attributes })],
  ];
}

function extended<Before, Added>({ content }: Opaque<Pending<Before>>, added: Added): Pending<Before & Added> {
  return { ...content, attributes: { ...content.attributes, ...added } };
}

function filled(what: string, text: string): string {
  return text.trim() === "" ? fail(`a ${what} is empty`) : text;
}

function check(
  { content }: Opaque<Pending<{ readonly path: string } | ResourceAttributes>>,
  verb: string,
): Opaque<boolean> {
  const decision = content.authorize({ ...content.attributes, verb });
  if (typeof decision !== "boolean") doubt(decision.unknown);
  return DECISION.wrap(decision === true);
}

/** The server assumes that every second character starts a requirement. */
function selectorCost(length: number): number {
  return CREATION_COST.list + traversal(length) + Math.ceil(length / 2) * (CREATION_COST.list + CREATION_COST.message);
}

export function authorizerFunctions(): Overload[] {
  const checking = byName({ actual: () => CHECK_COST, estimate: () => ({ cost: CHECK_COST }) });
  const selecting = byName({
    actual: (_, selector) => selectorCost(actualSize(selector)),
    estimate: (_, { size }) => ({ cost: selectorCost(size.max) }),
  });
  return [
    method("path", [AUTHORIZER, STRING], PATH_CHECK, (from, path) =>
      PATH_CHECK.wrap(extended(from, { path: filled("path", path) })),
    ),
    method("group", [AUTHORIZER, STRING], GROUP_CHECK, (from, group) => GROUP_CHECK.wrap(extended(from, { group }))),
    method("serviceAccount", [AUTHORIZER, STRING, STRING], AUTHORIZER, (from, namespace, name) =>
      isDnsLabel(namespace) && isDnsSubdomain(name)
        ? AUTHORIZER.wrap(extended(from, { serviceAccount: { namespace, name } }))
        : fail("the name or the namespace of a service account is not valid"),
    ),
    method("resource", [GROUP_CHECK, STRING], RESOURCE_CHECK, (from, resource) =>
      RESOURCE_CHECK.wrap(
        extended(from, { resource: filled("resource", resource), subresource: "", namespace: "", name: "" }),
      ),
    ),
    ...["subresource", "namespace", "name"].map((name) =>
      method(name, [RESOURCE_CHECK, STRING], RESOURCE_CHECK, (from, value) =>
        RESOURCE_CHECK.wrap(extended(from, { [name]: value })),
      ),
    ),
    // RBAC ignores selectors.
    ...only(
      { feature: "authorizerSelectors" },
      ["fieldSelector", "labelSelector"].map((name) =>
        method(name, [RESOURCE_CHECK, STRING], RESOURCE_CHECK, (from) => from, selecting),
      ),
    ),
    method("check", [PATH_CHECK, STRING], DECISION, check, checking),
    method("check", [RESOURCE_CHECK, STRING], DECISION, check, checking),
    method("allowed", [DECISION], BOOL, ({ content }) => content),
    method("errored", [DECISION], BOOL, () => false),
    method("error", [DECISION], STRING, () => ""),
    method("reason", [DECISION], STRING, () => {
      doubt("it reads the reason for an authorizer's decision, which only the server has");
      return "";
    }),
  ];
}
