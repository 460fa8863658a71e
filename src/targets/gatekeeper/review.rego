# The request as a policy sees it.
package gatewright.review

import data.gatewright.js

request := input.review

# The non-empty string at a path, or else the fallback. Gatekeeper's audit sends "" for absent strings.
string_at(holder, path, fallback) := text if {
	text := object.get(holder, path, "")
	is_string(text)
	text != ""
} else := fallback

operation := input.review.operation if {
	input.review.operation != ""
} else := "CREATE"

sub_resource := object.get(input.review, "subResource", null)

user_info := input.review.userInfo if {
	input.review.userInfo != {}
} else := null

# Only the API server sets requestKind, and it has checked the types of a built-in kind by then.
is_validated if input.review.requestKind.kind != ""

# The kind as a policy's `match` spells it, such as "Pod" or "apps/Deployment".
kind := regex.replace(object.get(input.review.object, "apiVersion", ""), `[^/]*$`, input.review.object.kind)

kind_name := input.review.object.kind

# An object that names no namespace is given the request's.
subject := object.union(input.review.object, {"metadata": {"namespace": input.review.namespace}}) if {
	object.get(input.review.object, ["metadata", "namespace"], null) == null
	input.review.namespace != ""
	kind != "Namespace"
	is_object(js.get(input.review.object, "metadata", {}))
} else := input.review.object

# Gatekeeper copies a deleted object to `object`, but clears that again if a template in CEL has run before this one.
with_deleted_object := object.union(input, {"review": {"object": input.review.oldObject}})

old_subject := input.review.oldObject

metadata := js.get(subject, "metadata", {})

# The build replaces this with the path from each kind to its Pod.
pod_path := []

# The Pod, or the workload's template. Most requests are for Pods, and these need not work out their kind.
pod := input.review.object if {
	input.review.object.kind == "Pod"
	input.review.object.apiVersion == "v1"
} else := js.get(input.review.object, pod_path, {})

# A workload's Pod takes its name and namespace from the workload.
pod_of(holder) := object.filter(holder, ["metadata", "spec", "status"]) if {
	kind == "Pod"
} else := {
	"metadata": named(js.get(holder, array.concat(pod_path, ["metadata"]), {}), holder),
	"spec": object.get(holder, array.concat(pod_path, ["spec"]), null),
}

named(written, workload) := js.merge(written, {
	"name": object.get(workload, ["metadata", "name"], null),
	"namespace": object.get(workload, ["metadata", "namespace"], null),
}) if {
	is_object(written)
} else := written

named_pod := pod_of(subject)

old_pod := pod_of(old_subject) if {
	old_subject != null
} else := null

old_pod_path := array.concat(["oldObject"], pod_path)

objects_above(path) := {array.slice(path, 0, length): "object" | some length in js.range(count(path)); length > 0}

# The paths on the way to the Pod, each of which must hold an object.
pod_types := {["metadata"]: "object"} if {
	kind == "Pod"
} else := object.union({["metadata"]: "object"}, objects_above(array.concat(pod_path, ["spec"])))

# The build replaces this with the paths to each kind's limits on how many Pods run at once.
replica_paths := []

replica_types := object.union(
	{path: "integer" | some path in replica_paths},
	{above: "object" | some path in replica_paths; some above, _ in objects_above(path)},
)

# A Job runs no more Pods at once than it needs completions.
replicas_of(workload) := 1 if {
	replica_paths == []
} else := min(limits) if {
	limits := [js.get(workload, path, [1, 1e+99][i]) | some i, path in replica_paths]
	every limit in limits { is_number(limit) }
}

replicas := replicas_of(input.review.object)

# The request with its exempt containers, if they have been taken out.
sent := object.get(input, "sent", input.review)

# An update of a workload that keeps its template and adds no replicas. A missing template equals no other.
keeps_pods if {
	input.review.operation == "UPDATE"
	kind != "Pod"
	object.get(sent.object, pod_path, null) == js.get(sent.oldObject, pod_path, set())
	replicas_of(sent.object) <= replicas_of(sent.oldObject)
}

# Like keeps_pods, for a policy that also reads these fields of the workload's metadata, or these keys of such a field.
keeps_pods_and(paths) if {
	keeps_pods
	every path in paths {
		whole := array.concat(["metadata"], path)
		object.get(sent.object, whole, null) == object.get(sent.oldObject, whole, null)
		field := ["metadata", path[0]]
		is_null(object.get(sent.object, field, null)) == is_null(object.get(sent.oldObject, field, null))
	}
}

# This is asked only of updates.
only_removes_finalizers if {
	before := {name | some name in array.concat(input.review.oldObject.metadata.finalizers, [])}
	now := {name | some name in input.review.object.metadata.finalizers}
	count(now) < count(before)
	now - before == set()
	changing := ["metadata/finalizers", "metadata/generation", "metadata/managedFields", "metadata/resourceVersion"]
	json.remove(input.review.object, changing) == json.remove(input.review.oldObject, changing)
}

# For an update that adds ephemeral containers: the input without them, with them alone, and with no containers.
ephemeral_variants := [object.union(input, {"review": {"object": {"spec": lists}}}) |
	before := [container | some container in input.review.oldObject.spec.ephemeralContainers]
	now := input.review.object.spec.ephemeralContainers
	added := array.slice(now, count(before), count(now))
	added != []
	some lists in [
		{"ephemeralContainers": before},
		{"ephemeralContainers": added, "containers": [], "initContainers": []},
		{"ephemeralContainers": [], "containers": [], "initContainers": []},
	]
]

# The findings for those three inputs that the Pod already had, and that the added containers do not cause.
preexisting([before, alone, bare]) := {message |
	some message in (before - (alone - bare))
	not regex.match(`^(malformed: |policy failed at )`, message)
}

# Leaves those out of each policy's findings.
without_preexisting(findings, runs) := {policy: new |
	some policy, messages in findings
	new := messages - preexisting([run[policy] | some run in runs])
}
