# The request as a policy sees it. An absent value is null.
package gatewright.review

import data.gatewright.admission
import data.gatewright.js

request := admission.request

# The non-empty string at a path, or else the fallback. Gatekeeper's audit sends "" for absent strings.
string_at(holder, path, fallback) := text if {
	text := object.get(holder, path, "")
	is_string(text)
	text != ""
} else := fallback

operation := request.operation if {
	is_string(request.operation)
	request.operation != ""
} else := "CREATE"

old_subject := request.oldObject if {
	is_object(request.oldObject)
} else := null

# A DELETE carries only the object that is being deleted.
submitted := request.object if {
	is_object(request.object)
} else := old_subject if {
	operation == "DELETE"
	old_subject != null
}

kind_name := submitted.kind if {
	is_string(submitted.kind)
	submitted.kind != ""
} else := string_at(request, ["kind", "kind"], "")

group := concat("/", array.slice(parts, 0, count(parts) - 1)) if {
	is_string(submitted.apiVersion)
	parts := split(submitted.apiVersion, "/")
} else := string_at(request, ["kind", "group"], "")

# The kind as a policy's `match` spells it. The first branch is a fast path for an object with its own kind.
kind := trim_left(concat("/", array.concat(array.slice(parts, 0, count(parts) - 1), [name])), "/") if {
	sent := admission.request.object
	name := sent.kind
	is_string(name)
	name != ""
	is_string(sent.apiVersion)
	parts := split(sent.apiVersion, "/")
} else := trim_left(concat("/", [group, kind_name]), "/")

# The object under review. If it names no namespace, it is given the request's.
subject := admission.request.object if {
	admission.request.object.metadata.namespace != null
} else := object.union(submitted, {"metadata": {"namespace": request.namespace}}) if {
	is_string(request.namespace)
	request.namespace != ""
	is_null(object.get(submitted, ["metadata", "namespace"], null))
	kind != "Namespace"
	is_object(js.get(submitted, "metadata", {}))
} else := submitted

metadata := js.get(subject, "metadata", {})

workloads := {
	"ReplicationController": {"template": ["spec", "template"], "replicas": [["spec", "replicas"]]},
	"apps/DaemonSet": {"template": ["spec", "template"], "replicas": []},
	"apps/Deployment": {"template": ["spec", "template"], "replicas": [["spec", "replicas"]]},
	"apps/ReplicaSet": {"template": ["spec", "template"], "replicas": [["spec", "replicas"]]},
	"apps/StatefulSet": {"template": ["spec", "template"], "replicas": [["spec", "replicas"]]},
	"batch/CronJob": {
		"template": ["spec", "jobTemplate", "spec", "template"],
		"replicas": [["spec", "jobTemplate", "spec", "parallelism"], ["spec", "jobTemplate", "spec", "completions"]],
	},
	"batch/Job": {"template": ["spec", "template"], "replicas": [["spec", "parallelism"], ["spec", "completions"]]},
}

# The path from the object to its Pod. It is undefined for a kind that has no Pod.
pod_path := [] if {
	kind == "Pod"
} else := workloads[kind].template

old_pod_path := array.concat(["oldObject"], pod_path)

template_metadata(workload, written) := js.merge(written, {
	"name": js.get(workload, ["metadata", "name"], null),
	"namespace": js.get(workload, ["metadata", "namespace"], null),
}) if {
	is_object(written)
} else := written

pod_of(holder) := object.filter(holder, ["metadata", "spec", "status"]) if {
	kind == "Pod"
} else := {
	"metadata": template_metadata(holder, js.get(holder, array.concat(pod_path, ["metadata"]), {})),
	"spec": js.get(holder, array.concat(pod_path, ["spec"]), null),
}

pod := pod_of(subject)

old_pod := pod_of(old_subject) if {
	old_subject != null
} else := null

objects_above(path) := {array.slice(path, 0, length): "object" | some length in js.range(count(path)); length > 0}

# The paths on the way to the Pod, each of which must hold an object.
pod_types := {["metadata"]: "object"} if {
	kind == "Pod"
} else := object.union({["metadata"]: "object"}, objects_above(array.concat(pod_path, ["spec"])))

replica_paths := js.get(workloads, [kind, "replicas"], [])

replica_types := object.union(
	{path: "integer" | some path in replica_paths},
	{above: "object" | some path in replica_paths; some above, _ in objects_above(path)},
)

# A Job runs no more Pods at once than it needs completions.
replicas_of(workload) := min([number |
	some i, path in replica_paths
	number := js.get(workload, path, [1, null][i])
	number != null
]) if {
	count(replica_paths) > 0
} else := 1

replicas := replicas_of(subject)

# The request with its exempt containers, which the frame puts beside the request that lacks them.
as_sent := object.get(input, "requestAsSent", request)

keeps(path) if js.get(as_sent.object, path, null) == js.get(as_sent.oldObject, path, null)

keeps_read(read) if {
	not read.keys
	keeps(["metadata", read.field])
}

keeps_read(read) if {
	every key in read.keys {
		keeps(["metadata", read.field, key])
	}
	is_absent := is_null(js.get(as_sent.object, ["metadata", read.field], null))
	is_absent == is_null(js.get(as_sent.oldObject, ["metadata", read.field], null))
}

keeps_template_and_replicas if {
	operation == "UPDATE"
	old_subject != null
	kind != "Pod"
	js.get(subject, pod_path, null) != null
	keeps(pod_path)
	replicas <= replicas_of(old_subject)
	every path in replica_paths {
		is_number(js.get(subject, path, 0))
		is_number(js.get(old_subject, path, 0))
	}
}

# Whether a policy about Pods skips this update of a workload, given what it reads of the workload's own metadata.
is_harmless_update(reads) if {
	keeps_template_and_replicas
	every read in reads {
		keeps_read(read)
	}
}

finalizers_of(holder) := {finalizer |
	is_array(holder.metadata.finalizers)
	some finalizer in holder.metadata.finalizers
}

apart_from_finalizers(holder) := [
	object.remove(holder, ["metadata"]),
	object.remove(holder.metadata, ["finalizers", "generation", "managedFields", "resourceVersion"]),
]

only_removes_finalizers if {
	request.oldObject.metadata.finalizers
	operation == "UPDATE"
	count(finalizers_of(old_subject) - finalizers_of(submitted)) > 0
	count(finalizers_of(submitted) - finalizers_of(old_subject)) == 0
	apart_from_finalizers(submitted) == apart_from_finalizers(old_subject)
}

updates_bare_pod if {
	operation == "UPDATE"
	kind == "Pod"
}

ephemeral_containers_of(holder) := holder.spec.ephemeralContainers if {
	is_array(holder.spec.ephemeralContainers)
} else := []

adds_ephemeral_containers if count(ephemeral_containers_of(submitted)) > count(ephemeral_containers_of(old_subject))

input_with(spec) := admission.input_for(object.union(request, {"object": {"spec": spec}}))

only_ephemeral(containers) := input_with({"initContainers": [], "containers": [], "ephemeralContainers": containers})

# The same request without the ephemeral containers that it adds.
input_before := input_with({"ephemeralContainers": ephemeral_containers_of(old_subject)})

# The same request with only the added ephemeral containers.
input_alone := only_ephemeral(js.slice_from(
	ephemeral_containers_of(submitted),
	count(ephemeral_containers_of(old_subject)),
))

# The same request with no containers at all.
input_bare := only_ephemeral([])

# Given the findings for those three requests, the ones that the Pod already had and the added containers do not cause.
preexisting(before, alone, bare) := {message |
	some message in (before - (alone - bare))
	not regex.match(`^(malformed: |policy failed at )`, message)
}
