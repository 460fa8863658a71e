// The state of one request on its way through the mutating policies. Each step gives a new state.
import { isDeepStrictEqual } from "node:util";
import type { Verdict } from "../../../apiserver/admission-policy/invocation";
import { differencesOf } from "../../../kubernetes/differences";
import type { JsonObject, JsonPath } from "../../../support/json";
import type { AdmissionContext } from "../../context";
import { type Mutation, unchanged } from "../../context/mutation";
import { enforcerOf } from "../../existing-policies/bound-policies";
import type { BoundHook } from "../../webhooks/hooks";
import { type HookRequest, requestsOf } from "../../webhooks/requests";

export interface Report {
  readonly hook: BoundHook;
  readonly verdict: Verdict;
}

interface State {
  /** The request, with the object as it is by now. */
  readonly request: HookRequest;
  readonly reports: readonly Report[];
  /** The keys of the calls whose mutations have run. */
  readonly invoked: readonly string[];
  /** Whether any mutation has succeeded, even if it has changed nothing. */
  readonly isPatched: boolean;
}

export class Progress {
  private constructor(
    readonly context: AdmissionContext,
    readonly state: State,
  ) {}

  static of(request: HookRequest, context: AdmissionContext): Progress {
    return new Progress(context, { request, reports: [], invoked: [], isPatched: false });
  }

  get request(): HookRequest {
    return this.state.request;
  }

  get mutation(): Mutation {
    const { submission, aboutPods } = this.request;
    const { ofObject, ofPod } = submission.mutations ?? {};
    return aboutPods ? (ofPod ?? unchanged(submission.pod ?? {})) : (ofObject ?? unchanged(submission.stored));
  }

  invoking(key: string): Progress {
    return this.with({ invoked: [...this.state.invoked, key] });
  }

  /** An error under `failurePolicy: Ignore` is not reported, and nothing is reported twice. */
  reporting(hook: BoundHook, verdict: Verdict): Progress {
    const isIgnored = verdict.is.endsWith("error") && enforcerOf(hook).ignoresErrors === true;
    const report = { hook, verdict };
    return isIgnored || this.has(report) ? this : this.with({ reports: [...this.state.reports, report] });
  }

  patchedBy(hook: BoundHook, after: JsonObject): Progress {
    const { object: before, changes } = this.mutation;
    const change = { title: enforcerOf(hook).title, before, after };
    const changed = isDeepStrictEqual(before, after)
      ? this
      : this.mutating({ object: after, changes: [...changes, change] });
    return changed.with({ isPatched: true });
  }

  /** Notes that the policy may change these fields. */
  opening(hook: BoundHook, paths: readonly JsonPath[]): Progress {
    const { object, open } = this.mutation;
    const parts = Object.keys({ spec: null, ...object }).filter((key) => key !== "apiVersion" && key !== "kind");
    const fields = paths.flatMap((path) => (path.length === 0 ? parts.map((key) => [key]) : [upToList(path)]));
    const { title } = enforcerOf(hook);
    return fields.length === 0 ? this : this.mutating({ open: [...open, ...fields.map((path) => ({ title, path }))] });
  }

  /** Combines two states, of which only the cluster knows the right one. If they differ, `doubt` is reported. */
  eitherOr(other: Progress, hook: BoundHook, doubt: Verdict): Progress {
    const paths = [
      ...differencesOf(this.mutation.object, other.mutation.object),
      ...other.mutation.open.filter((one) => !this.mutation.open.some((own) => isDeepStrictEqual(own, one))),
    ].map(({ path }) => path);
    const shared = this.state.reports.filter((one) => other.has(one));
    const isSame = paths.length === 0 && [this, other].every(({ state }) => state.reports.length === shared.length);
    return isSame ? this : this.with({ reports: shared }).opening(hook, paths).reporting(hook, doubt);
  }

  mutating(changes: Partial<Mutation>): Progress {
    const { submission, aboutPods } = this.request;
    const mutation = { ...this.mutation, ...changes };
    const mutated = submission.with(aboutPods ? { ofPod: mutation } : { ofObject: mutation });
    const request = requestsOf(mutated, this.context.after).find((one) => one.aboutPods === aboutPods);
    return this.with({ request: request ?? this.request });
  }

  private has({ hook, verdict }: Report): boolean {
    return this.state.reports.some((one) => one.hook === hook && one.verdict.text === verdict.text);
  }

  private with(changes: Partial<State>): Progress {
    return new Progress(this.context, { ...this.state, ...changes });
  }
}

/** A later change may move the items of a list. */
function upToList(path: JsonPath): JsonPath {
  const index = path.findIndex((step) => typeof step === "number");
  return index < 0 ? path : path.slice(0, index);
}
