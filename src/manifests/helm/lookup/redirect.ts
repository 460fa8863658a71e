// Helm's `lookup` needs a cluster. In a copy of the chart, each call goes to a template of ours that holds the answers.
// A call that it has no answer to fails with the call's key, so that the chart can be rendered again with one more.
import { isJsonArray, isJsonObject, type Json, tryParseJson } from "../../../support/json";
import type { Rewrite } from "../actions";
import type { ObjectQuery } from "../chart-cluster";
import { ACTION, actionsIn, TOKEN } from "../syntax";

export const ANSWERS_FILE = "templates/_gatewright-lookup.tpl";

/** It makes a list of the arguments, and is as long as "lookup". */
const COLLECT = "tuple ";

/**
 * `include` returns only text, and JSON would turn integers into floats, so the answer is passed back in a dictionary.
 * Only backticks are safe inside a string of a values file.
 */
const ASK = " | dict `into` ($lookup := dict) `call` | include `gatewright.lookup` | get $lookup";

export function callsLookup(template: string): boolean {
  return template.includes("lookup") && actionsIn(template).some(({ tokens }) => tokens.includes("lookup"));
}

export const withLookupsRedirected: Rewrite = (template) =>
  template.includes("lookup") ? template.replace(ACTION, redirected) : template;

function redirected(action: string): string {
  // For each open parenthesis, whether its current command is a lookup.
  const isLookup = [false];
  return action.replace(TOKEN, (token) => {
    if (token === "lookup") {
      isLookup[isLookup.length - 1] = true;
      return COLLECT;
    }
    if (token === "(") isLookup.push(false);
    if (!/^([)|]|(\s-)?\}\})$/.test(token)) return token;
    const ended = isLookup.pop() ? ASK + token : token;
    if (token === "|") isLookup.push(false);
    return ended;
  });
}

/** Helm's error, as it would be for the chart that the user wrote. */
export function withoutRedirection(error: string): string {
  const restored = error.includes(ASK) ? error.replaceAll(ASK, "").replace(/\btuple /g, "lookup ") : error;
  return restored.replaceAll("<$lookup>", "<lookup>");
}

/** `answers` is keyed as `unansweredKeyIn` gives. Any other call finds nothing if `isFinal` is set. */
export function answersTemplate(answers: ReadonlyMap<string, Json>, isFinal: boolean): string {
  const branches = [...answers].map(
    ([key, answer]) => `{{- else if eq $key "${key}" }}{{ $_ := set .into "answer" ${literal(answer)} }}`,
  );
  return [
    '{{- define "gatewright.lookup" }}{{ $key := toJson .call | b64enc }}',
    '{{- if ne (toJson .call) (toStrings .call | toJson) }}{{ fail "the arguments of lookup must be strings" }}',
    '{{- else if ne (len .call) 4 }}{{ fail "lookup takes an apiVersion, a kind, a namespace and a name" }}',
    ...branches,
    `{{- else }}${isFinal ? '{{ $_ := set .into "answer" dict }}' : '{{ fail (print "gatewright-lookup:" $key) }}'}`,
    "{{- end }}answer{{ end }}",
  ].join("\n");
}

export function unansweredKeyIn(error: string): string | undefined {
  return /\bgatewright-lookup:([\w+/=]+)/.exec(error)?.[1];
}

export function queryOf(key: string): ObjectQuery {
  const call = tryParseJson(Buffer.from(key, "base64").toString());
  const [apiVersion = "", kind = "", namespace = "", name = ""] = isJsonArray(call)
    ? call.filter((one) => typeof one === "string")
    : [];
  return { apiVersion, kind, namespace, name };
}

/** A template expression whose value has the types that Helm's client would give it. */
function literal(value: Json): string {
  if (value === null) return "nil";
  if (isJsonArray(value)) return `(${["list", ...value.map(literal)].join(" ")})`;
  if (isJsonObject(value)) return `(${["dict", ...Object.entries(value).flat().map(literal)].join(" ")})`;
  if (typeof value === "string") return JSON.stringify(Buffer.from(value).toString());
  if (typeof value === "boolean") return String(value);
  return Number.isSafeInteger(value) ? `(int64 ${value})` : value.toExponential();
}
