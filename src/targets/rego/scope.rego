# Applies the configured scopes and exemptions. `terms` holds the scope and exemptions of one policy.
package gatewright.scope

import data.gatewright.admission
import data.gatewright.cluster
import data.gatewright.js
import data.gatewright.review

# The build replaces this with a table of whether each built-in kind is namespaced.
is_namespaced := {}

# The object's namespace. It is "" for a cluster-scoped object, and for a custom resource that names none.
namespace := review.string_at(review.metadata, "name", "") if {
	review.kind == "Namespace"
} else := "" if {
	is_namespaced[review.kind] == false
} else := review.string_at(review.metadata, "namespace", "default") if {
	is_namespaced[review.kind]
} else := review.string_at(review.metadata, "namespace", "")

matches(holder, key, text) if regex.match(object.get(holder, key, ""), text)

labels_of(holder) := holder.metadata.labels if {
	is_object(holder.metadata.labels)
} else := {}

# The API server reads a null label value as an empty string.
has_value(labels, key, values) if js.or_else(labels[key], "") in values

meets(labels, requirement) if {
	requirement.operator == "In"
	has_value(labels, requirement.key, requirement.values)
}

meets(labels, requirement) if {
	requirement.operator == "NotIn"
	not has_value(labels, requirement.key, requirement.values)
}

meets(labels, requirement) if {
	requirement.operator in {"Exists", "DoesNotExist"}
	is_present := requirement.key in object.keys(labels)
	must_be_present := requirement.operator == "Exists"
	is_present == must_be_present
}

selects(terms, key, labels) if {
	every label, wanted in object.get(terms, [key, "matchLabels"], {}) {
		has_value(labels, label, [wanted])
	}
	every requirement in object.get(terms, [key, "matchExpressions"], []) {
		meets(labels, requirement)
	}
}

known_namespace := review.subject if {
	review.kind == "Namespace"
} else := cluster.get("", "Namespace", "cluster", null, namespace)

selects_namespace(terms) if not terms.namespaceSelector

selects_namespace(_) if is_null(known_namespace)

selects_namespace(terms) if {
	labels := object.union(labels_of(known_namespace), {"kubernetes.io/metadata.name": namespace})
	selects(terms, "namespaceSelector", labels)
}

includes_namespace(_) if namespace == ""

includes_namespace(terms) if {
	matches(terms, "namespaces", namespace)
	not regex.match(object.get(terms, "excludedNamespaces", "^$"), namespace)
	selects_namespace(terms)
}

# Checks a scope's kinds and namespaces. In Gatekeeper, the Constraint's `match` does this instead.
includes_place(terms) if {
	review.kind in object.get(terms, "kinds", [review.kind])
	includes_namespace(terms)
}

pod_labels := labels_of(review.pod) if {
	review.pod_path
} else := labels_of(review.subject)

# Checks a scope's label selectors, and that no exemption covers the whole object.
includes_object(terms) if {
	selects(terms, "labelSelector", labels_of(review.subject))
	selects(terms, "podSelector", pod_labels)
	every rule in applicable_exemptions(terms) {
		count({"container", "image"} & object.keys(rule)) > 0
	}
}

is_owned(rule) if not rule.ownerKind

is_owned(rule) if {
	is_array(review.metadata.ownerReferences)
	some owner in review.metadata.ownerReferences
	owner.kind == rule.ownerKind
	matches(rule, "ownerName", review.string_at(owner, "name", ""))
}

# The exemptions that apply to this request.
applicable_exemptions(terms) := [rule |
	some rule in terms.exemptions
	object.get(rule, "kind", review.kind_name) == review.kind_name
	matches(rule, "name", review.string_at(review.metadata, "name", review.string_at(review.metadata, "generateName", "")))
	matches(rule, "namespace", namespace)
	matches(rule, "user", review.string_at(review.request, ["userInfo", "username"], ""))
	is_owned(rule)
]

is_exempt(container, rules) if {
	some rule in rules
	matches(rule, "container", review.string_at(container, "name", ""))
	matches(rule, "image", review.string_at(container, "image", ""))
}

at_path(path, value) := value if {
	count(path) == 0
} else := {path[0]: {path[1]: value}} if {
	count(path) == 2
} else := {path[0]: {path[1]: {path[2]: {path[3]: value}}}}

kept_containers(holder, rules) := {list: kept |
	some list in ["initContainers", "containers", "ephemeralContainers"]
	containers := js.get(holder, array.concat(review.pod_path, ["spec", list]), null)
	is_array(containers)
	kept := [container | some container in containers; not is_exempt(container, rules)]
}

# The input, with the exempt containers taken out of the object and of the old object.
input_without_exempt(terms) := admission.input_for(object.union(review.request, changes)) if {
	rules := applicable_exemptions(terms)
	changes := {key: at_path(review.pod_path, {"spec": lists}) |
		some key in ["object", "oldObject"]
		lists := kept_containers(review.request[key], rules)
		count(lists) > 0
	}
}
