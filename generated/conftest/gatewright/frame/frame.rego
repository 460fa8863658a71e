# Runs the policies that apply to the request. A policy's package has its `denials`, and `stops` if it can fail.
package gatewright.frame

import data.gatewright.guard
import data.gatewright.policies
import data.gatewright.review
import data.gatewright.schemas

# The entries of a policy's `match` that the request satisfies.
kinds := {review.kind, "*"} | {"Pod" | review.pod_path} if review.submitted

# The findings for `deny` or for `warn`, as [policy id, enforcement, message].
findings(rule) := {[instance.policy, instance.enforcement, message] |
	suspects := ill_typed_kinds(rule)
	some name in candidates(matching(rule), suspects)
	instance := policies.instances[name]
	is_applicable(object.get(instance, "operations", ["CREATE", "UPDATE"]))
	some message in messages(name, instance, suspects)
}

matching(rule) := union({names |
	some kind in kinds
	names := object.get(policies.by_kind, [rule, kind], set()) - skipping(kind)
})

# The policies that do not check a workload's Pod, because the update changes nothing that they read.
skipping(kind) := {name |
	kind == "Pod"
	review.keeps_template_and_replicas
	some name, instance in policies.instances
	review.is_harmless_update(object.get(instance, "workloadReads", []))
}

# Most policies find nothing in a well-typed manifest, and it is cheapest to rule those out first.
candidates(names, suspects) := union({names & policies.scoped, denying, stopping}) if {
	review.operation == "CREATE"
	count(suspects) == 0
	unscoped := names - policies.scoped
	denying := {name | some name in unscoped; count(denials_of(name)) > 0}
	stopping := {name | some name in unscoped; count(stops_of(name)) > 0}
} else := names

is_applicable(operations) if {
	review.operation in operations
	not review.only_removes_finalizers
}

is_applicable(operations) if {
	review.operation in operations
	"DELETE" in operations
}

# One walk checks the types for all the policies of a kind. Each policy's own schema is needed only if that fails.
ill_typed_kinds(rule) := {kind |
	some kind in kinds
	merged := object.get(schemas.by_kind, [rule, kind], "{}")
	count(mismatches(json.unmarshal(merged))) > 0
}

# An immutable policy reports an update of a Pod only for the findings that its new ephemeral containers cause.
messages(name, instance, suspects) := outcome(name, instance.policy, suspects) if {
	not updates_immutable(instance)
} else := outcome(name, instance.policy, suspects) - review.preexisting(before, alone, bare) if {
	review.adds_ephemeral_containers
	before := outcome(name, instance.policy, kinds) with input as review.input_before
	alone := outcome(name, instance.policy, kinds) with input as review.input_alone
	bare := outcome(name, instance.policy, kinds) with input as review.input_bare
} else := set()

updates_immutable(instance) if {
	review.updates_bare_pod
	instance.immutable == true
}

# If a field has the wrong type or the policy fails, that is reported instead of the denials.
outcome(name, id, suspects) := malformed if {
	count(suspects) > 0
	own := json.unmarshal(schemas.by_policy[id])
	malformed := {message |
		some kind in suspects
		not name in skipping(kind)
		some message in mismatches(own[kind])
	}
	count(malformed) > 0
} else := {stop[1]} if {
	stop := min(stops_of(name))
} else := {message_of(denial) | some denial in denials_of(name)}

# OPA derives the type of all the policies for each reference like these two, so nothing else refers to them.
denials_of(name) := data.gatewright.policy[name].denials

stops_of(name) := data.gatewright.policy[name].stops

# A denial is its message, or the parts of it: strings, integers, and null for nothing.
message_of(denial) := denial if {
	is_string(denial)
} else := concat("", [text_of(part) | some part in denial; part != null])

text_of(part) := part if {
	is_string(part)
} else := json.marshal(part + 0)

mismatches(by_part) := {message |
	some part, schema in by_part
	some message in mismatches_in(part, schema)
}

mismatches_in("subject", schema) := guard.mismatches(review.subject, [], schema)

mismatches_in("pod", schema) := guard.mismatches(review.pod, review.pod_path, schema)

mismatches_in("oldPod", schema) := guard.mismatches(review.old_pod, review.old_pod_path, schema)

mismatches_in("request", schema) := guard.mismatches(review.request, [], schema)

mismatches_in("podPath", _) := guard.fields(review.subject, [], review.pod_types)

mismatches_in("replicas", _) := guard.fields(review.subject, [], review.replica_types)
