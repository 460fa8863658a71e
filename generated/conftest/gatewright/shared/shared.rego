# The helpers that several policies have in common.
package gatewright.shared

import data.gatewright.cluster
import data.gatewright.guard
import data.gatewright.js
import data.gatewright.num
import data.gatewright.numeral
import data.gatewright.quantities
import data.gatewright.review
import data.gatewright.sdk
import data.gatewright.str

containers := [container | some list in ["initContainers", "containers"]; some container in review.pod.spec[list]]

mismatches := [[i, field_i, node, mismatch] |
	not is_placement_final
	asks_for_gpu
	some i, term in selection_terms
	some field_i, field in term.fields
	node := cluster.get("", "Node", "cluster", null, js.or_else(field_values(field), ""))
	node != null
	some mismatch in guard.mismatches(node, [], node_schema)
]

value_containers := [container |
	some list in ["initContainers", "containers", "ephemeralContainers"]
	some container in review.pod.spec[list]
]

spec_containers := [container |
	standard
	some list in ["initContainers", "containers", "ephemeralContainers"]
	some container in review.pod.spec[list]
]

namespace_stops := [stop |
	operation_workload_kind
	namespace != null
	some mismatch in guard.mismatches(namespace, [], pss_namespace_schema)
	stop := [[0, 0], guard.in_cluster(mismatch, namespace)]
]

pod_containers := [container |
	warned_standard
	some list in ["initContainers", "containers", "ephemeralContainers"]
	some container in review.pod.spec[list]
]

items := [item |
	some item in [
		{
			"field": "user",
			"value": js.get(review.pod, ["spec", "securityContext", "seLinuxOptions", "user"], ""),
			"fix": "remove it",
		},
		{
			"field": "role",
			"value": js.get(review.pod, ["spec", "securityContext", "seLinuxOptions", "role"], ""),
			"fix": "remove it",
		},
		{
			"field": "type",
			"value": js.get(review.pod, ["spec", "securityContext", "seLinuxOptions", "type"], ""),
			"until": object.get(
				allowed_since, js.get(review.pod, ["spec", "securityContext", "seLinuxOptions", "type"], ""),
				null,
			),
			"fix": "use container_t, container_init_t or container_kvm_t",
		},
	]
	item.value != ""
]

in_cluster_stops := [stop |
	operation_workload_kind
	namespace != null
	some i, context in security_contexts
	some item_i, item in [
		{
			"field": "user",
			"value": js.get(context, ["securityContext", "seLinuxOptions", "user"], ""),
			"fix": "remove it",
		},
		{
			"field": "role",
			"value": js.get(context, ["securityContext", "seLinuxOptions", "role"], ""),
			"fix": "remove it",
		},
		{
			"field": "type",
			"value": js.get(context, ["securityContext", "seLinuxOptions", "type"], ""),
			"until": object.get(
				allowed_since, js.get(context, ["securityContext", "seLinuxOptions", "type"], ""),
				null,
			),
			"fix": "use container_t, container_init_t or container_kvm_t",
		},
	]
	item.value != ""
	some mismatch in guard.mismatches(namespace, [], pss_namespace_schema)
	stop := [[0, 0, i, 0, item_i, 0], guard.in_cluster(mismatch, namespace)]
]

volumes := [volume | some volume in review.pod.spec.volumes; not js.has(volume, "image")]

pss_namespace_schema_stops := [stop |
	operation_workload_kind
	namespace != null
	some i, _ in review.pod.spec.securityContext.sysctls
	some mismatch in guard.mismatches(namespace, [], pss_namespace_schema)
	stop := [[0, 0, i, 0], guard.in_cluster(mismatch, namespace)]
]

value_items := [[container, item] |
	some container in value_containers
	some item in [
		{
			"field": "user",
			"value": js.get(container, ["securityContext", "seLinuxOptions", "user"], ""),
			"fix": "remove it",
		},
		{
			"field": "role",
			"value": js.get(container, ["securityContext", "seLinuxOptions", "role"], ""),
			"fix": "remove it",
		},
		{
			"field": "type",
			"value": js.get(container, ["securityContext", "seLinuxOptions", "type"], ""),
			"until": object.get(
				allowed_since, js.get(container, ["securityContext", "seLinuxOptions", "type"], ""),
				null,
			),
			"fix": "use container_t, container_init_t or container_kvm_t",
		},
	]
	item.value != ""
]

names := [[container, field, name] |
	some container in value_containers
	some field in resource_fields
	some name, _ in container.resources[field]
]

messages := [message |
	some key, _ in review.pod.metadata.annotations
	startswith(key, "container.apparmor.security.beta.kubernetes.io/")
	not regex.match(
		`^(?:runtime/default$|localhost/|$)`,
		js.map_value(review.pod, ["metadata", "annotations", key], ""),
	)
	message := [
		"annotation ", key, " is \"", js.map_value(review.pod, ["metadata", "annotations", key], ""), "\", which ",
		mode_standard, " forbids; use runtime/default or localhost/<profile>",
	]
]

spec_value_containers := [container |
	some list in ["initContainers", "containers", "ephemeralContainers"]
	some container in review.pod.spec[list]
]

standard_name_old_standard_messages := [message |
	some key in array.concat(
		["seccomp.security.alpha.kubernetes.io/pod"],
		[concat("", ["container.seccomp.security.alpha.kubernetes.io/", js.get(container, "name", "")]) |
			some list in ["initContainers", "containers", "ephemeralContainers"]
			some container in review.pod.spec[list]
		],
	)
	key in object.keys(review.pod.metadata.annotations)
	annotations := js.map_value(review.pod, ["metadata", "annotations", key], "")
	not regex.match(`^(?:(?:runtime|docker)/default$|localhost/)`, annotations)
	message := [
		"annotation ", key, " is \"", annotations, "\", which ", standard_name_old_standard,
		" forbids; use runtime/default or localhost/<profile>",
	]
]

takens := [[container, port, taken] |
	some container in spec_value_containers
	some port in container.ports
	taken := host_port_of(port)
	taken != null
]

used_messages := [message |
	some container in spec_value_containers
	some action in ["httpGet", "tcpSocket"]
	some key in ["postStart", "preStop"]
	container.lifecycle[key][action].host != null
	container.lifecycle[key][action].host != ""
	message := [
		"container \"", js.get(container, "name", ""), "\" sets lifecycle.", key, ".", action, ".host to \"",
		container.lifecycle[key][action].host, "\", which ", probes_mode_standard,
		" forbids; remove it, so that the Pod's own address is used",
	]
]

probes_mode_standard_messages := [message |
	some container in spec_value_containers
	some action in ["httpGet", "tcpSocket"]
	some key in ["livenessProbe", "readinessProbe", "startupProbe"]
	container[key][action].host != null
	container[key][action].host != ""
	message := [
		"container \"", js.get(container, "name", ""), "\" sets ", key, ".", action, ".host to \"",
		container[key][action].host, "\", which ", probes_mode_standard,
		" forbids; remove it, so that the Pod's own address is used",
	]
]

localhost_messages := [message |
	some container in spec_value_containers
	container.securityContext.seccompProfile != null
	not confines(js.get(container.securityContext.seccompProfile, "type", ""))
	message := [
		"container \"", js.get(container, "name", ""), "\" sets securityContext.seccompProfile.type to \"",
		js.get(container.securityContext.seccompProfile, "type", ""), "\", which ", seccomp_mode_standard,
		" forbids; use RuntimeDefault or Localhost",
	]
]

net_bind_service_messages := [message |
	some container in spec_value_containers
	some capability in container.securityContext.capabilities.add
	capability != "NET_BIND_SERVICE"
	capability != null
	capability in baseline_capabilities
	message := [
		"container \"", js.get(container, "name", ""), "\" has \"", capability,
		"\" in securityContext.capabilities.add, which ", capabilities_mode_standard,
		" forbids; add only NET_BIND_SERVICE",
	]
]

# policies-src/gpu/accelerators.ts:55
is_placement_final if {
	review.kind_name == "Pod"
	review.operation == "UPDATE"
	review.old_pod != null
	js.size(review.old_pod, ["spec", "schedulingGates"]) == 0
}

# policies-src/gpu/requests.ts:25
asks_for_gpu if {
	names_any_of
	first_gpu_container
}

# policies-src/gpu/requests.ts:30
names_any_of if {
	some list in ["initContainers", "containers"]
	some container in review.pod.spec[list]
	some field in resource_fields
	container.resources[field]["nvidia.com/gpu"] != false
}

resource_fields := ["limits", "requests"]

# policies-src/gpu/requests.ts:20
first_gpu_container if {
	some list in ["initContainers", "containers"]
	some container in review.pod.spec[list]
	counts := max([
		0,
		js.or_else(quantities.whole_units(js.map_value(container, ["resources", "requests", "nvidia.com/gpu"], 0)), 0),
		js.or_else(quantities.whole_units(js.map_value(container, ["resources", "limits", "nvidia.com/gpu"], 0)), 0),
	])
	gpu_count := min([counts, 9007199254740991])
	gpu_count > 0
}

choices := [choice_of_term(term) | some term in selection_terms]

# policies-src/gpu/node-selection.ts:14
selection_terms := [{"labels": selector, "fields": []}] if {
	is_null(object.get(
		review.pod, ["spec", "affinity", "nodeAffinity", "requiredDuringSchedulingIgnoredDuringExecution"],
		null,
	))
} else := [{
	"labels": array.concat(selector, js.filled_list(js.get(term, "matchExpressions", []), {})),
	"fields": js.filled_list(js.get(term, "matchFields", []), {}),
} |
	some term in review.pod.spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms
	js.size(term, "matchExpressions") + js.size(term, "matchFields") > 0
]

selector := [{"key": key, "operator": "In", "values": [js.map_value(review.pod, ["spec", "nodeSelector", key], "")]} |
	some key in js.map_keys(object.get(review.pod, ["spec", "nodeSelector"], null))
]

# policies-src/gpu/accelerators.ts:25
choice_of_term(term) := {
	"types": [type |
		requirements_named := js.item(
			[requirement |
				some requirement in array.concat(
					[labels_requirement |
						some labels_requirement in term.labels
						labels_requirement.key == "accelerator"
					],
					[{"key": "accelerator", "operator": "In", "values": [type]} |
						some type in types_of_named_nodes(term)
					],
				)
				requirement.operator == "In"
			],
			0,
		)
		some type in requirements_named.values
		every requirement in array.concat(
			[labels_requirement | some labels_requirement in term.labels; labels_requirement.key == "accelerator"],
			[{"key": "accelerator", "operator": "In", "values": [types_of_named_nodes_type]} |
				some types_of_named_nodes_type in types_of_named_nodes(term)
			],
		) {
			meets(type, requirement)
		}
	],
	"open": is_null(named),
} if {
	named := js.item(
		[requirement |
			some requirement in array.concat(
				[labels_requirement | some labels_requirement in term.labels; labels_requirement.key == "accelerator"],
				[{"key": "accelerator", "operator": "In", "values": [type]} | some type in types_of_named_nodes(term)],
			)
			requirement.operator == "In"
		],
		0,
	)
}

# policies-src/gpu/accelerators.ts:39
types_of_named_nodes(term) := [js.map_value(node, ["metadata", "labels", "accelerator"], "") |
	some field in term.fields
	field.operator == "In"
	node := cluster.get("", "Node", "cluster", null, js.or_else(field_values(field), ""))
	node.metadata.labels.accelerator != false
]

field_values(field) := js.item(js.filled_list(field.values, ""), 0) if {
	field.values != null
} else := null

# policies-src/gpu/node-selection.ts:29
meets(value, requirement) if {
	requirement.operator == "In"
	value in requirement.values
}

meets(value, requirement) if {
	requirement.operator == "NotIn"
	not value in js.get(requirement, "values", [])
}

meets(_, requirement) if requirement.operator == "Exists"

meets(value, requirement) if {
	not requirement.operator == "In"
	not requirement.operator == "NotIn"
	regex.match(`^-?\d+$`, value)
	values := js.get(requirement, "values", [])[0]
	regex.match(`^-?\d+$`, values)
	requirement_operator(requirement, values, value)
}

requirement_operator(requirement, values, value) if {
	requirement.operator == "Gt"
	num.less(numeral.parse(values), numeral.parse(value))
}

requirement_operator(requirement, values, value) if {
	requirement.operator == "Lt"
	num.less(numeral.parse(value), numeral.parse(values))
}

config_map := cluster.get("", "ConfigMap", "namespaced", "kube-system", "gpu-resource-policy")

node_schema := {"properties": {"metadata": {"type": "object", "properties": {"labels": {
	"type": "object",
	"additionalProperties": "string",
}}}}}

nodes := cluster.list("", "Node", "cluster", null)

# policies-src/gpu/requests.ts:37
asks_for_any_gpu(value) if {
	some field in resource_fields
	some name, _ in value.resources[field]
	is_extended(name)
	means_gpu(name)
	not is_near_miss(name)
	requested := max([
		0, js.or_else(quantities.whole_units(js.map_value(value, ["resources", "requests", name], 0)), 0),
		js.or_else(quantities.whole_units(js.map_value(value, ["resources", "limits", name], 0)), 0),
	])
	requested > 0
}

# policies-src/validation/resources.ts:13
is_extended(name) if {
	contains(name, "/")
	not contains(name, "kubernetes.io/")
	not startswith(name, "requests.")
	text := concat("", ["requests.", name])
	regex.match(
		`^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$`,
		text,
	)
	not regex.match(`^[^/]{254,}/`, text)
}

# policies-src/gpu/resource-names.ts:13
means_gpu(name) if regex.match(`gpu|^nvidia\.com/mig-`, lower(name))

means_gpu(name) if is_near_miss(name)

# policies-src/gpu/resource-names.ts:17
is_near_miss(name) if name == "alpha.kubernetes.io/nvidia-gpu"

is_near_miss(name) if {
	name != "nvidia.com/gpu"
	lowered := lower(name)
	regex.match(`^(?:[a-z]+\.)?(?:i?[mn][ei]?v(?:[ei]*d)?[aei]+|[nv]idia)(?:[\-.][a-z]+)?/`, lowered)
	regex.match(`/(?:nvidia[\-._]?)?(?:g+p+u+s?|gups?|g[pu]|gp[iy]|gpu[\-._]?count|cuda)$`, lowered)
}

namespace := cluster.get("", "Namespace", "cluster", null, namespace_of)

# policies-src/metadata/identity.ts:4
namespace_of := namespace if {
	namespace := review.pod.metadata.namespace
	namespace != null
	namespace != ""
} else := "default"

namespace_schema := {"properties": {"metadata": {"type": "object", "properties": {"labels": {
	"type": "object",
	"properties": {"gpu-enabled": "string"},
}}}}}

# policies-src/validation/resources.ts:8
is_qualified(name) if is_extended(name)

is_qualified(name) if {
	contains(name, "kubernetes.io/")
	regex.match(
		`^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$`,
		name,
	)
	not regex.match(`^[^/]{254,}/`, name)
}

# policies-src/validation/resources.ts:24
is_count(quantity) if {
	thousandths := quantities.milli_units(quantity)
	thousandths >= 0
	thousandths_milli_units(thousandths)
}

thousandths_milli_units(thousandths) if thousandths % 1000 == 0

thousandths_milli_units(thousandths) if thousandths == 9007199254740991

# policies-src/pod-security/pss-apparmor/policy.ts:20
standard if {
	review.kind_name != "Pod"
	first.mode == "enforce"
}

standard if {
	review.operation != "UPDATE"
	first.mode == "enforce"
}

standard if {
	not has_same_images
	first.mode == "enforce"
}

# policies-src/pod-security/levels.ts:52
first := js.item(
	[setting | some setting in mode_settings; setting.level in {"restricted", "baseline"}; applies_at(setting.version)],
	0,
)

# policies-src/pod-security/levels.ts:77
mode_settings := [
	{"mode": "enforce", "level": enforce_levels, "version": enforce_version},
	{"mode": "warn", "level": enforce_warn, "version": labels_warn_version},
	{
		"mode": "audit",
		"level": js.or_else(
			js.map_value(namespace, ["metadata", "labels", "pod-security.kubernetes.io/audit"], ""),
			"privileged",
		),
		"version": js.or_else(
			js.map_value(namespace, ["metadata", "labels", "pod-security.kubernetes.io/audit-version"], ""),
			"latest",
		),
	},
]

enforce_levels := enforce if {
	enforce in levels
} else := "restricted"

enforce := enforce if {
	enforce := js.map_value(namespace, ["metadata", "labels", "pod-security.kubernetes.io/enforce"], "")
	enforce != null
} else := "privileged"

levels := ["privileged", "baseline", "restricted"]

enforce_version := enforce_version if {
	enforce_version := js.map_value(namespace, ["metadata", "labels", "pod-security.kubernetes.io/enforce-version"], "")
	enforce_version != null
} else := "latest"

enforce_warn := labels_warn if {
	"pod-security.kubernetes.io/warn" in object.keys(namespace.metadata.labels)
} else := enforce if {
	enforce := js.map_value(namespace, ["metadata", "labels", "pod-security.kubernetes.io/enforce"], "")
	enforce != null
} else := "privileged"

labels_warn := js.map_value(namespace, ["metadata", "labels", "pod-security.kubernetes.io/warn"], "")

labels_warn_version := labels_warn_version if {
	labels_warn_version := js.map_value(
		namespace, ["metadata", "labels", "pod-security.kubernetes.io/warn-version"],
		"",
	)
	labels_warn_version != null
} else := enforce_version if {
	is_null(labels_warn)
} else := "latest"

# policies-src/pod-security/levels.ts:93
applies_at(version) if {
	minor := version_minor(version)
	minor >= 0
	minor < 35
}

version_minor(version) := min([round(to_number(str.slice_from(version, 3))), 34]) if {
	regex.match(`^v1\.[1-9]?\d$`, version)
} else := 34

# policies-src/pod-security/levels.ts:109
has_same_images if {
	review.old_pod != null
	spec_images_of := concat(" ", [concat("", [js.get(container, "name", ""), "=", js.get(container, "image", "")]) |
		some list in ["initContainers", "containers", "ephemeralContainers"]
		some container in review.old_pod.spec[list]
	])
	images_of := concat(" ", [concat("", [js.get(container, "name", ""), "=", js.get(container, "image", "")]) |
		some list in ["initContainers", "containers", "ephemeralContainers"]
		some container in review.pod.spec[list]
	])
	images_of == spec_images_of
}

# policies-src/pod-security/security-contexts.ts:24
confines(type) if type in {"RuntimeDefault", "Localhost"}

# policies-src/pod-security/pss-apparmor/policy.ts:20
mode_standard := concat("", [standard_name, " (", first.mode, " mode of namespace \"", namespace_of, "\")"]) if {
	standard_name := concat("", ["Pod Security level ", first.level, first_version])
}

first_version := concat("", [":", first.version]) if {
	regex.match(`^v1\.[1-9]?\d$`, first.version)
} else := ""

operation_workload_kind if review.kind_name != "Pod"

operation_workload_kind if review.operation != "UPDATE"

operation_workload_kind if not has_same_images

pss_namespace_schema := {"properties": {"metadata": {"type": "object", "properties": {"labels": {
	"type": "object",
	"properties": {
		"pod-security.kubernetes.io/audit": "string",
		"pod-security.kubernetes.io/audit-version": "string",
		"pod-security.kubernetes.io/enforce": "string",
		"pod-security.kubernetes.io/enforce-version": "string",
		"pod-security.kubernetes.io/warn": "string",
		"pod-security.kubernetes.io/warn-version": "string",
	},
}}}}}

# policies-src/pod-security/pss-apparmor/policy.ts:20
warned_standard if {
	operation_workload_kind
	first.mode != "enforce"
}

baseline_capabilities := [
	"AUDIT_WRITE", "CHOWN", "DAC_OVERRIDE", "FOWNER", "FSETID", "KILL", "MKNOD", "NET_BIND_SERVICE", "SETFCAP",
	"SETGID", "SETPCAP", "SETUID", "SYS_CHROOT",
]

# policies-src/pod-security/pss-capabilities/policy.ts:37
fix(capability) := concat("", ["write it as ", plain]) if {
	plain := capability_plain(upper(capability))
	plain in baseline_capabilities
} else := "remove it"

capability_plain(capability) := trim_prefix(capability, "CAP_") if {
	startswith(capability, "CAP_")
} else := capability

# policies-src/pod-security/levels.ts:52
capabilities_first := js.item(
	[setting |
		some setting in mode_settings
		setting.level == "restricted"
		capabilities_applies_at(windows_exempt_since, setting.version)
	],
	0,
)

# policies-src/pod-security/levels.ts:93
capabilities_applies_at(until, version) if {
	minor := version_minor(version)
	minor >= 22
	minor < js.or_else(until, 35)
}

# policies-src/pod-security/levels.ts:61
windows_exempt_since := 25 if {
	review.pod.spec.os.name == "windows"
} else := null

# policies-src/pod-security/pss-drop-capabilities/policy.ts:19
capabilities_mode_standard := concat("", [
	capabilities_standard_name, " (", capabilities_first.mode, " mode of namespace \"", namespace_of,
	"\")",
]) if {
	capabilities_standard_name := concat("", [
		"Pod Security level ", capabilities_first.level,
		capabilities_first_version,
	])
}

capabilities_first_version := concat("", [":", capabilities_first.version]) if {
	regex.match(`^v1\.[1-9]?\d$`, capabilities_first.version)
} else := ""

fields := ["hostNetwork", "hostPID", "hostIPC"]

# policies-src/pod-security/host.ts:17
host_port_of(port) := port.hostPort if {
	port.hostPort != null
	port.hostPort != 0
} else := js.get(port, "containerPort", 0) if {
	review.pod.spec.hostNetwork == true
} else := null

# policies-src/pod-security/levels.ts:52
probes_first := js.item(
	[setting |
		some setting in mode_settings
		setting.level in {"restricted", "baseline"}
		probes_applies_at(setting.version)
	],
	0,
)

# policies-src/pod-security/levels.ts:93
probes_applies_at(version) if {
	minor := version_minor(version)
	minor >= 34
	minor < 35
}

# policies-src/pod-security/pss-host-probes/policy.ts:19
probes_mode_standard := concat("", [
	probes_standard_name, " (", probes_first.mode, " mode of namespace \"", namespace_of,
	"\")",
]) if {
	probes_standard_name := concat("", ["Pod Security level ", probes_first.level, probes_first_version])
}

probes_first_version := concat("", [":", probes_first.version]) if {
	regex.match(`^v1\.[1-9]?\d$`, probes_first.version)
} else := ""

# policies-src/pod-security/levels.ts:52
escalation_first := js.item(
	[setting |
		some setting in mode_settings
		setting.level == "restricted"
		escalation_applies_at(windows_exempt_since, setting.version)
	],
	0,
)

# policies-src/pod-security/levels.ts:93
escalation_applies_at(until, version) if {
	minor := version_minor(version)
	minor >= 8
	minor < js.or_else(until, 35)
}

# policies-src/pod-security/pss-privilege-escalation/policy.ts:23
escalation_mode_standard := concat("", [
	escalation_standard_name, " (", escalation_first.mode, " mode of namespace \"", namespace_of,
	"\")",
]) if {
	escalation_standard_name := concat("", ["Pod Security level ", escalation_first.level, escalation_first_version])
}

escalation_first_version := concat("", [":", escalation_first.version]) if {
	regex.match(`^v1\.[1-9]?\d$`, escalation_first.version)
} else := ""

# policies-src/pod-security/pss-run-as-non-root/policy.ts:24
enforced_standard if {
	review.kind_name != "Pod"
	pss_first.mode == "enforce"
}

enforced_standard if {
	review.operation != "UPDATE"
	pss_first.mode == "enforce"
}

enforced_standard if {
	not has_same_images
	pss_first.mode == "enforce"
}

# policies-src/pod-security/levels.ts:52
pss_first := js.item(
	[setting | some setting in mode_settings; setting.level == "restricted"; applies_at(setting.version)],
	0,
)

# policies-src/pod-security/pss-run-as-non-root/policy.ts:24
pss_mode_standard := concat("", [
	pss_standard_name, " (", pss_first.mode, " mode of namespace \"", namespace_of,
	"\")",
]) if {
	pss_standard_name := concat("", ["Pod Security level ", pss_first.level, pss_first_version])
}

pss_first_version := concat("", [":", pss_first.version]) if {
	regex.match(`^v1\.[1-9]?\d$`, pss_first.version)
} else := ""

# policies-src/pod-security/pss-run-as-non-root/policy.ts:24
pss_standard if {
	operation_workload_kind
	pss_first.mode != "enforce"
}

# policies-src/pod-security/levels.ts:52
user_first := js.item(
	[setting | some setting in mode_settings; setting.level == "restricted"; user_applies_at(setting.version)],
	0,
)

# policies-src/pod-security/levels.ts:93
user_applies_at(version) if {
	minor := version_minor(version)
	minor >= 23
	minor < 35
}

# policies-src/pod-security/pss-run-as-user/policy.ts:20
user_mode_standard := concat("", [
	user_standard_name, " (", user_first.mode, " mode of namespace \"", namespace_of,
	"\")",
]) if {
	user_standard_name := concat("", ["Pod Security level ", user_first.level, user_first_version])
}

user_first_version := concat("", [":", user_first.version]) if {
	regex.match(`^v1\.[1-9]?\d$`, user_first.version)
} else := ""

# policies-src/pod-security/levels.ts:52
seccomp_first := js.item(
	[setting |
		some setting in mode_settings
		setting.level in {"restricted", "baseline"}
		seccomp_applies_at(setting.version)
	],
	0,
)

# policies-src/pod-security/levels.ts:93
seccomp_applies_at(version) if {
	minor := version_minor(version)
	minor >= 19
	minor < 35
}

# policies-src/pod-security/pss-seccomp/policy.ts:19
seccomp_mode_standard := concat("", [
	standard_name_2(seccomp_first.level, seccomp_first.version), " (", seccomp_first.mode, " mode of namespace \"",
	namespace_of, "\")",
])

# policies-src/pod-security/levels.ts:104
standard_name_2(level, version) := concat("", ["Pod Security level ", level, standard_name_version(version)])

standard_name_version(version) := concat("", [":", version]) if {
	regex.match(`^v1\.[1-9]?\d$`, version)
} else := ""

# policies-src/pod-security/levels.ts:52
mode_settings_first := js.item(
	[setting |
		some setting in mode_settings
		setting.level in {"restricted", "baseline"}
		version_applies_at(setting.version)
	],
	0,
)

# policies-src/pod-security/levels.ts:93
version_applies_at(version) if {
	minor := version_minor(version)
	minor >= 0
	minor < 19
}

# policies-src/pod-security/pss-seccomp/policy.ts:32
standard_name_old_standard := concat("", [
	standard_name_2(mode_settings_first.level, mode_settings_first.version), " (", mode_settings_first.mode,
	" mode of namespace \"", namespace_of, "\")",
])

# policies-src/pod-security/levels.ts:52
required_first := js.item(
	[setting |
		some setting in mode_settings
		setting.level == "restricted"
		required_applies_at(windows_exempt_since, setting.version)
	],
	0,
)

# policies-src/pod-security/levels.ts:93
required_applies_at(until, version) if {
	minor := version_minor(version)
	minor >= 19
	minor < js.or_else(until, 35)
}

# policies-src/pod-security/pss-seccomp-required/policy.ts:18
required_mode_standard := concat("", [
	required_standard_name, " (", required_first.mode, " mode of namespace \"", namespace_of,
	"\")",
]) if {
	required_standard_name := concat("", ["Pod Security level ", required_first.level, required_first_version])
}

required_first_version := concat("", [":", required_first.version]) if {
	regex.match(`^v1\.[1-9]?\d$`, required_first.version)
} else := ""

allowed_since := {"container_t": 0, "container_init_t": 0, "container_kvm_t": 0, "container_engine_t": 31}

# policies-src/pod-security/levels.ts:38
standard_of(until) := null if {
	review.kind_name == "Pod"
	review.operation == "UPDATE"
	has_same_images
} else := null if {
	first := js.item(
		[setting |
			some setting in mode_settings
			setting.level in {"restricted", "baseline"}
			pss_applies_at(until, setting.version)
		],
		0,
	)
	not first.mode == "enforce"
} else := concat("", [
	standard_name_2(first.level, first.version), " (", first.mode, " mode of namespace \"", namespace_of,
	"\")",
]) if {
	first := js.item(
		[setting |
			some setting in mode_settings
			setting.level in {"restricted", "baseline"}
			pss_applies_at(until, setting.version)
		],
		0,
	)
}

# policies-src/pod-security/levels.ts:93
pss_applies_at(until, version) if {
	minor := version_minor(version)
	minor >= 0
	minor < js.or_else(until, 35)
}

# policies-src/pod-security/security-contexts.ts:16
security_contexts := array.concat(
	[{"owner": "the Pod", "securityContext": object.get(review.pod, ["spec", "securityContext"], null)}],
	[{
		"owner": concat("", ["container \"", js.get(container, "name", ""), "\""]),
		"securityContext": js.get(container, "securityContext", null),
	} |
		some list in ["initContainers", "containers", "ephemeralContainers"]
		some container in review.pod.spec[list]
	],
)

# policies-src/pod-security/levels.ts:38
warned_standard_of(until) := concat("", [
	standard_name_2(first.level, first.version), " (", first.mode, " mode of namespace \"", namespace_of,
	"\")",
]) if {
	operation_workload_kind
	level_mode_settings := [setting |
		some setting in mode_settings
		setting.level in {"restricted", "baseline"}
		pss_applies_at(until, setting.version)
	]
	first := level_mode_settings[0]
	first.mode != "enforce"
}

sysctls_allowed_since := {
	"kernel.shm_rmid_forced": 0,
	"net.ipv4.ip_local_port_range": 0,
	"net.ipv4.ip_unprivileged_port_start": 0,
	"net.ipv4.ping_group_range": 0,
	"net.ipv4.tcp_syncookies": 0,
	"net.ipv4.ip_local_reserved_ports": 27,
	"net.ipv4.tcp_fin_timeout": 29,
	"net.ipv4.tcp_keepalive_intvl": 29,
	"net.ipv4.tcp_keepalive_probes": 29,
	"net.ipv4.tcp_keepalive_time": 29,
	"net.ipv4.tcp_rmem": 32,
	"net.ipv4.tcp_wmem": 32,
}

sysctl_fix(sysctl) := concat("", ["remove it, or move to v1.", numeral.integer(name), " of the standard"]) if {
	name := sysctls_allowed_since[js.get(sysctl, "name", "")]
	name != null
} else := "remove it"

forbidden := [
	"awsElasticBlockStore", "azureDisk", "azureFile", "cephfs", "cinder", "fc", "flexVolume", "flocker",
	"gcePersistentDisk", "glusterfs", "iscsi", "nfs", "photonPersistentDisk", "portworxVolume", "quobyte", "rbd",
	"scaleIO", "storageos", "vsphereVolume", "gitRepo",
]

# policies-src/validation/stateful-set-name-length/policy.ts:24
length := str.length(final_name)

# policies-src/validation/generated-name.ts:4
final_name := concat("", [str.slice(generate_name, 0, 58), "xxxxx"]) if {
	js.get(review.subject, ["metadata", "name"], "") == ""
	generate_name := review.subject.metadata.generateName
	generate_name != null
	generate_name != ""
} else := js.get(review.subject, ["metadata", "name"], "")

# policies-src/validation/selectors.ts:14
label_error(key, value) := concat("", ["has the key \"", key, "\", which ", key_error]) if {
	key_error := qualified_name_error(key)
	key_error != null
} else := concat("", ["gives \"", key, "\" the value \"", value, "\", which ", value_error]) if {
	value_error := label_value_error(value)
	value_error != null
} else := null

# policies-src/validation/names.ts:42
qualified_name_error(text) := null if {
	regex.match(
		`^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$`,
		text,
	)
	not regex.match(`^[^/]{254,}/`, text)
} else := "is not a qualified name; use 1 to 63 letters, digits, \"-\", \"_\" and \".\", with a letter or digit at each end, after an optional lower-case prefix such as \"example.com/\""

# policies-src/validation/names.ts:51
label_value_error(text) := null if {
	is_label_value(text)
} else := "is not a label value; use at most 63 letters, digits, \"-\", \"_\" and \".\", with a letter or digit at each end"

# policies-src/validation/names.ts:47
is_label_value(text) if text == ""

is_label_value(text) if {
	str.length(text) <= 63
	regex.match(`^[0-9A-Za-z](?:[\-.0-9A-Z_a-z]*[0-9A-Za-z])?$`, text)
}

expression_error(expression) := [error] if {
	error := label_error(
		expression.key,
		js.item_or(
			[js.or_else(value, "") | some value in expression.values; label_value_error(js.or_else(value, "")) != null],
			0, "",
		),
	)
	error != null
} else := []

expression_operator(expression) := expression_values(expression) if {
	expression.operator in {"In", "NotIn"}
} else := [concat("", [
	"tests \"", expression.key, "\" with the operator \"", expression.operator,
	"\"; use In, NotIn, Exists or DoesNotExist",
])] if {
	expression.operator != "Exists"
	expression.operator != "DoesNotExist"
} else := [concat("", [
	"tests \"", expression.key, "\" with ", expression.operator,
	", which takes no values; remove them",
])] if {
	js.size(expression, "values") > 0
} else := []

expression_values(expression) := [concat("", [
	"tests \"", expression.key, "\" with ", expression.operator,
	" but has no values; list at least one",
])] if {
	js.size(expression, "values") == 0
} else := []

rule_lists := ["operations", "apiGroups", "apiVersions", "resources"]

field_wildcard(field, rule) := covering_resource(js.filled_list(js.get(rule, field, []), "")) if {
	field == "resources"
} else := js.item([each | count(rule[field]) > 1; some each in rule[field]; each == "*"], 0)

# policies-src/validation/admission-rules.ts:22
covering_resource(resources) := "*/*" if {
	"*/*" in resources
	count(resources) > 1
} else := "*" if {
	"*" in resources
	last_plain := js.item([each | some each in array.reverse(resources); each != ""; not contains(each, "/")], 0)
	last_plain != "*"
} else := js.item([wildcard | some index, wildcard in resources; resources_covers(resources, index, wildcard)], 0)

resources_covers(resources, index, wildcard) if {
	some later in js.slice_from(resources, index + 1)
	covers(wildcard, later)
}

# policies-src/validation/admission-rules.ts:29
covers(wildcard, resource) if {
	regex.match(`^[^/]*/\*$`, wildcard)
	startswith(resource, str.slice(wildcard, 0, -1))
}

covers(wildcard, resource) if {
	not regex.match(`^[^/]*/\*$`, wildcard)
	startswith(wildcard, "*/")
	concat("", [
		concat("", [concat("", [piece[1], "*"]) |
			some piece in regex.find_all_string_submatch_n(`((?s:.*?))(^[^/]*)`, resource, 1)
		]),
		str.slice_from(
			resource,
			str.length(concat("", [piece[0] |
				some piece in regex.find_all_string_submatch_n(`((?s:.*?))(^[^/]*)`, resource, 1)
			])),
		),
	]) == wildcard
}

rule_error(rule, index, item) := path_segment_error(js.or_else(item, "")) if {
	not resource_names_is_repeat(js.filled_list(rule.resourceNames, ""), index)
} else := "is there twice; remove one"

# policies-src/validation/field-checks.ts:105
resource_names_is_repeat(items, index) if {
	js.item_or([i | some i, item in items; item == js.item_or(items, index, "")], 0, -1) < index
}

# policies-src/validation/names.ts:87
path_segment_error(text) := null if {
	not text in {".", ".."}
	not regex.match(`[%/]`, text)
} else := "cannot be part of a URL; use a name without \"/\" or \"%\", other than \".\" and \"..\""

# policies-src/validation/match-conditions.ts:27
condition_error(name, expression, is_repeated) := null if {
	name == ""
} else := "is there twice; rename one" if {
	is_repeated == true
} else := qualified_name_error(name) if {
	not regex.match(
		`^[\t-\r \x{A0}\x{1680}\x{2000}-\x{200A}\x{2028}\x{2029}\x{202F}\x{205F}\x{3000}\x{FEFF}]+$`,
		expression,
	)
} else := "has a blank expression; write one in CEL"

# policies-src/validation/names.ts:23
letter_first_label_error(text) := null if {
	str.length(text) <= 63
	regex.match(`^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$`, text)
	regex.match(`^[a-z]`, text)
} else := "is not a DNS-1035 label; use 1 to 63 lower-case letters, digits and \"-\", with a letter first and no \"-\" last"

# policies-src/validation/valid-affinity/node-terms.ts:35
arity_error(operator, arity_error_count) := "has no values; list at least one" if {
	operator in ["In", "NotIn"]
	arity_error_count == 0
} else := "takes no values; remove them" if {
	operator in ["Exists", "DoesNotExist"]
	arity_error_count > 0
} else := concat("", ["has ", numeral.integer(arity_error_count), " values; give it exactly one"]) if {
	operator in ["Gt", "Lt"]
	arity_error_count != 1
}

# policies-src/validation/names.ts:32
dns_subdomain_error(text) := null if {
	str.length(text) <= 253
	regex.match(`^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*$`, text)
} else := "is not a DNS subdomain; use 1 to 253 lower-case letters, digits, \"-\" and \".\", with a letter or digit at each end of every part"

field_key(field) if not field.key == "metadata.name"

field_key(field) if {
	not field.operator == "In"
	not field.operator == "NotIn"
}

field_key(field) if js.size(field, "values") != 1

# policies-src/validation/names.ts:17
dns_label_error(text) := null if {
	str.length(text) <= 63
	regex.match(`^[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?$`, text)
} else := "is not a DNS label; use 1 to 63 lower-case letters, digits and \"-\", with a letter or digit at each end"

# policies-src/validation/selectors.ts:22
selector_errors(selector) := array.concat(
	label_errors(js.filled_map(js.get(selector, "matchLabels", null), "")),
	[item |
		some expression in selector.matchExpressions
		expression.key != null
		expression.key != ""
		expression.operator != null
		expression.operator != ""
		some item in array.concat(expression_error(expression), expression_operator(expression))
	],
)

# policies-src/validation/selectors.ts:7
label_errors(labels) := [error | some key in js.keys(labels); error := label_error(key, labels[key]); error != null]

# policies-src/validation/valid-affinity/policy.ts:46
labels := js.or_else(js.filled_map(object.get(review.pod, ["metadata", "labels"], null), ""), {}) if {
	not is_stored_pod
} else := {}

# policies-src/validation/pod-fields.ts:51
is_stored_pod if {
	review.kind_name == "Pod"
	review.operation == "UPDATE"
}

is_stored_pod if {
	review.kind_name == "Pod"
	review.pod.metadata.uid != null
	review.pod.metadata.uid != ""
}

# policies-src/validation/field-checks.ts:92
below_one_error(below_one_error_count) := "is too small; use 1 or more" if {
	below_one_error_count < 1
} else := null

# policies-src/validation/field-checks.ts:84
average_value_format_value(value) := concat("", ["\"", value, "\""]) if {
	is_string(value)
} else := numeral.plain(value)

# policies-src/validation/names.ts:93
config_key_error(text) := null if {
	str.length(text) <= 253
	regex.match(`^[\-.0-9A-Z_a-z]+$`, text)
	text != "."
	not startswith(text, "..")
} else := "is not a valid key; use 1 to 253 letters, digits, \"-\", \"_\" and \".\", other than \".\" and not starting with \"..\""

container_error(container) := dns_label_error(container.name) if {
	container.name != null
	container.name != ""
} else := null

# policies-src/validation/field-checks.ts:88
negative_error(negative_error_count) := "is negative; use 0 or more" if {
	negative_error_count < 0
} else := null

# policies-src/validation/names.ts:82
driver_name_error(text) := dns_subdomain_error(lower(text)) if {
	str.length(text) <= 63
} else := "is too long; use at most 63 characters"

config_parameters(config) if is_string(config.opaque.parameters)

config_parameters(config) if is_boolean(config.opaque.parameters)

config_parameters(config) if is_number(config.opaque.parameters)

config_parameters(config) if is_array(config.opaque.parameters)

# policies-src/validation/pod-counts.ts:15
pod_share_error(pod_share_error_count) := pod_count_error(pod_share_error_count) if {
	not is_over_all(pod_share_error_count)
} else := "is more than all the Pods; use at most 100%"

# policies-src/validation/pod-counts.ts:16
is_over_all(pod_share_error_count) if {
	is_string(pod_share_error_count)
	resolve_int_or_percent := sdk.resolve_int_or_percent(pod_share_error_count)
	resolve_int_or_percent != null
	num.less(100, resolve_int_or_percent)
}

# policies-src/validation/pod-counts.ts:7
pod_count_error(the_count) := negative_error(the_count) if {
	not is_string(the_count)
} else := null if {
	sdk.resolve_int_or_percent(the_count) != null
} else := "is a string but not a percentage; write a bare number, or one such as \"25%\""

# policies-src/validation/addresses.ts:9
routable_ip_error(text) := text_ip_error if {
	text_ip_error := ip_error(text)
	text_ip_error != null
} else := "is unspecified, loopback or link-local; use an address that other machines can reach" if {
	is_unroutable(text)
} else := null

# policies-src/validation/names.ts:98
ip_error(text) := null if {
	sdk.is_ip(text)
} else := "is not an IP address; write one such as 10.1.2.3 or 2001:db8::1"

# policies-src/validation/addresses.ts:10
is_unroutable(text) if {
	regex.match(`^(?:[0:]*:0*[Ff][Ff][Ff][Ff]:)?(?:0+\.0+\.0+\.0+$|0*127\.|0*169\.0*254\.|0*224\.0+\.0+\.)`, text)
}

is_unroutable(text) if {
	regex.match(
		`^[0:]*:0*[Ff][Ff][Ff][Ff]:(?:0+:0+|0*(?:7[Ff][0-9A-Fa-f]{2}|[Aa]9[Ff][Ee]):[0-9A-Fa-f]+|0*[Ee]000:0*[0-9A-Fa-f]{1,2})$`,
		text,
	)
}

is_unroutable(text) if {
	regex.match(`^(?:[0:]+$|[0:]*:0*1$|0*[Ff][Ee][89ABab][0-9A-Fa-f]:|0*[Ff][Ff][0-9A-Fa-f]2:)`, text)
}

# policies-src/validation/names.ts:66
port_number_error(port) := null if {
	port >= 1
	port <= 65535
} else := "is not a port number; use 1 to 65535"

key_path(path, key) := key if {
	startswith(path, "metadata.labels")
} else := lower(key)

path(path) := path if {
	path != "spec.host"
} else := "spec.nodeName"

# policies-src/validation/downward-api.ts:60
is_divisor(divisor, _) if js.or_else(quantities.milli_units(divisor), 0) == 0

is_divisor(divisor, _) if quantities.milli_units(divisor) == 1000

is_divisor(divisor, of_cpu) if {
	not regex.match(`[Ee][+\-]?\d`, numeral.scalar(divisor))
	of_cpu_milli_units(of_cpu, divisor)
}

of_cpu_milli_units(of_cpu, divisor) if {
	of_cpu == true
	quantities.milli_units(divisor) == 1
}

of_cpu_milli_units(of_cpu, divisor) if {
	not of_cpu
	js.or_else(quantities.whole_units(divisor), 0) in divisor_binary_divisors(divisor)
}

divisor_binary_divisors(divisor) := binary_divisors if {
	endswith(numeral.scalar(divisor), "i")
} else := decimal_divisors

binary_divisors := [1024, 1048576, 1073741824, 1099511627776, 1125899906842624, 9007199254740991]

decimal_divisors := [1000, 1000000, 1000000000, 1000000000000, 1000000000000000, 9007199254740991]

# policies-src/validation/names.ts:61
port_name_error(text) := null if {
	is_port_name(text)
} else := "is not a port name; use 1 to 15 lower-case letters, digits and single inner \"-\", with at least one letter"

# policies-src/validation/names.ts:57
is_port_name(text) if {
	str.length(text) <= 15
	regex.match(`^[0-9a-z]+(?:-[0-9a-z]+)*$`, text)
	regex.match(`[a-z]`, text)
}

# gatewright/sdk/selectors.ts:18
matches_selector(match_expressions) if {
	every requirement in [match_expressions] {
		sdk.meets(
			requirement,
			js.map_value(review.subject.spec, ["template", "metadata", "labels", js.get(requirement, "key", "")], ""),
		)
	}
}

# policies-src/validation/template-selector.ts:13
labels_actual(labels, key) := concat("", ["no label \"", key, "\""]) if {
	is_null(labels)
} else := concat("", ["the label \"", key, ": ", labels, "\""])

match_expressions_errors := array.concat(match_labels_label_errors, [item |
	some expression in review.subject.spec.selector.matchExpressions
	expression.key != null
	expression.key != ""
	expression.operator != null
	expression.operator != ""
	some item in array.concat(expression_error(expression), expression_operator(expression))
]) if {
	match_labels_label_errors := [error |
		some key in js.map_keys(object.get(review.subject.spec, ["selector", "matchLabels"], null))
		error := label_error(key, js.map_value(review.subject.spec, ["selector", "matchLabels", key], ""))
		error != null
	]
}

# policies-src/validation/quota-resources.ts:17
is_quota_resource(name) if name in object_counts

is_quota_resource(name) if {
	regex.match(
		`^(?:(?:(?:requests|limits)\.)?(?:cpu|memory|ephemeral-storage)$|requests\.storage$|(?:requests\.)?hugepages-)`,
		name,
	)
}

object_counts := [
	"configmaps", "persistentvolumeclaims", "pods", "replicationcontrollers", "resourcequotas", "secrets", "services",
	"services.loadbalancers", "services.nodeports",
]

# policies-src/validation/resources.ts:31
exceeds(quantity, bound) if {
	thousandths := quantities.milli_units(quantity)
	thousandths != null
	maximum := quantities.milli_units(bound)
	maximum != null
	maximum_units(maximum, thousandths, bound, quantity)
}

maximum_units(maximum, thousandths, _, _) if maximum < thousandths

maximum_units(maximum, _, bound, quantity) if {
	maximum == 9007199254740991
	js.or_else(quantities.whole_units(bound), 0) < js.or_else(quantities.whole_units(quantity), 0)
}

# policies-src/validation/object-kinds.ts:21
is_stored if {
	is_built_in
	not regex.match(`^(?:Binding|ComponentStatus|Config|Status|[^\n\r\x{2028}\x{2029}]*List|)$`, review.subject.kind)
}

is_stored if {
	not is_built_in
	contains(is_built_in_api_version, ".")
	not regex.match(
		`^(?:(?:admission|audit|authentication|authorization|client\.authentication|kubeadm|meta)\.k8s\.io|kind\.x-k8s\.io|k3d\.io|eksctl\.io|kpt\.dev|(?:[^\n\r\x{2028}\x{2029}]+\.)?config\.(?:k8s|kubernetes)\.io)$`,
		is_built_in_api_version,
	)
	not is_for_tools_only
}

# policies-src/validation/object-kinds.ts:16
is_built_in if {
	review.subject.apiVersion != ""
	regex.match(
		`^(?:|apps|autoscaling|batch|policy|(?:admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io)$`,
		is_built_in_api_version,
	)
}

is_built_in_api_version := split(review.subject.apiVersion, "/")[0] if {
	contains(review.subject.apiVersion, "/")
} else := ""

# policies-src/validation/object-kinds.ts:28
is_for_tools_only if review.subject.metadata.annotations["config.kubernetes.io/local-config"] == "true"

own_finalizers := ["kubernetes", "orphan", "foregroundDeletion"]

# policies-src/validation/names.ts:71
port_error(port) := port_number_error(port) if {
	not is_string(port)
} else := port_name_error(port) if {
	not regex.match(`^\d+$`, port)
} else := "is a string, so it is read as a port's name; remove the quotes"

# policies-src/validation/names.ts:102
cidr_error(text) := null if {
	sdk.is_cidr(text)
} else := "is not a CIDR block; write one such as 10.1.0.0/16 or 2001:db8::/64"

# policies-src/validation/field-checks.ts:21
error := dns_subdomain_error(review.subject.spec.storageClassName)

# policies-src/validation/paths.ts:3
backstep_error(path) := "has a \"..\" part; write the path without it" if {
	regex.match(`(?:^|/)\.\.(?:/|$)`, path)
} else := null

# policies-src/validation/valid-volumes/storage-drivers.ts:93
iscsi_name_error(name_2) := "is not an iSCSI name; write one such as iqn.2001-04.com.example:storage, or an eui. or naa. name" if {
	not regex.match(
		`^(?:iqn\.\d{4}-\d{2}\.[\-.0-9A-Za-z]+:[^\t\n\x{C}\r $&*,;|]+|eui[^\n\r\x{2028}\x{2029}][0-9A-Za-z]{16}|naa[^\n\r\x{2028}\x{2029}][0-9A-Za-z]{32})$`,
		name_2,
	)
	name(name_2)
} else := null

name(name) if not regex.match(`^(?:iqn|eui|naa)`, name)

name(name) if not regex.match(`iqn\.\d{4}-\d{2}\.[\-.0-9A-Za-z]{1,500}:[^\t\n\x{C}\r $&*,;|]{1,500}$`, name)

# policies-src/validation/paths.ts:8
relative_path_error(path) := backstep_error(path) if {
	not startswith(path, "/")
} else := "is absolute; remove the leading \"/\""

# policies-src/validation/requirements.ts:12
entry_error(name, quantity) := "is not a resource; use cpu, memory, ephemeral-storage, hugepages-<size>, or a name such as example.com/device" if {
	not is_resource_name(name)
} else := is_extended_milli_units(thousandths, quantity, name) if {
	thousandths := quantities.milli_units(quantity)
}

# policies-src/validation/requirements.ts:23
is_resource_name(name) if {
	contains(name, "/")
	is_qualified(name)
}

is_resource_name(name) if {
	not contains(name, "/")
	valid_name(name)
}

valid_name(name) if name in ["cpu", "memory", "ephemeral-storage"]

valid_name(name) if {
	startswith(name, "hugepages-")
	regex.match(
		`^(?:[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?(?:\.[0-9a-z](?:[\-0-9a-z]*[0-9a-z])?)*/)?[0-9A-Za-z](?:[\-.0-9A-Z_a-z]{0,61}[0-9A-Za-z])?$`,
		name,
	)
	not regex.match(`^[^/]{254,}/`, name)
}

is_extended_milli_units(thousandths, quantity, name) := null if {
	is_null(thousandths)
} else := concat("", ["is ", numeral.scalar(quantity), ", which is negative; use 0 or more"]) if {
	thousandths < 0
} else := concat("", ["is ", numeral.scalar(quantity), ", but it cannot be divided; write a whole number"]) if {
	is_extended(name)
	not is_count(quantity)
} else := huge_pages_error(trim_prefix(name, "hugepages-"), quantity) if {
	startswith(name, "hugepages-")
} else := null

# policies-src/validation/requirements.ts:28
huge_pages_error(page_size, quantity) := page_units(is_count_page(page_size), quantity, page_size)

page_units(page, quantity, page_size) := "names no page size; write one such as hugepages-2Mi" if {
	page == 0
} else := concat("", [
	"is ", numeral.scalar(quantity), ", which is not a whole number of pages; use a multiple of ",
	page_size,
]) if {
	quantity_units := quantities.whole_units(quantity)
	num.remainder(js.or_else(quantity_units, 0), page) != 0
	quantity_units != 9007199254740991
} else := null

is_count_page(page_size) := js.or_else(quantities.whole_units(page_size), 0) if {
	is_count(page_size)
} else := 0

# policies-src/validation/requirements.ts:37
request_error(name, request, limit) := null if {
	limit != null
	entry_error(name, limit) != null
} else := limit_exceeds(limit, request) if {
	not is_extended(name)
	not startswith(name, "hugepages-")
} else := concat("", [
	"has no limit, and cannot be overcommitted; add \"", name, ": ", numeral.scalar(request),
	"\" to the limits",
]) if {
	is_null(limit)
} else := null if {
	not exceeds(request, limit)
	not exceeds(limit, request)
} else := concat("", [
	"is ", numeral.scalar(request), " but its limit is ", numeral.scalar(limit),
	", and it cannot be overcommitted; make them equal",
])

limit_exceeds(limit, request) := concat("", [
	"is ", numeral.scalar(request), ", above its limit of ", numeral.scalar(limit),
	"; lower the request or raise the limit",
]) if {
	limit != null
	exceeds(request, limit)
} else := null

# policies-src/validation/pod-fields.ts:24
is_repeated_string(values, index) if {
	not values[index] == ""
	js.item_or([i | some i, item in values; item == js.item_or(values, index, "")], 0, -1) < index
}

toleration_error(toleration) := label_value_error(toleration.value) if {
	not toleration.operator == "Exists"
} else := "is set beside \"operator: Exists\"; remove it, or use Equal"

# policies-src/validation/claim-spec.ts:55
is_same(a, b) if {
	js.get(a, "apiGroup", null) == js.get(b, "apiGroup", null)
	js.get(a, "kind", "") == js.get(b, "kind", "")
	js.get(a, "name", "") == js.get(b, "name", "")
	js.get(b, "namespace", "") == ""
}

# policies-src/validation/claim-spec.ts:59
source_error(value) := concat("", [
	"has the kind \"", value.kind,
	"\" but no apiGroup; set its group, or use PersistentVolumeClaim",
]) if {
	js.get(value, "apiGroup", "") == ""
	value.kind != null
	value.kind != ""
	value.kind != "PersistentVolumeClaim"
} else := concat("", ["has the apiGroup \"", value.apiGroup, "\", which ", group_error]) if {
	group_error := value_group_error(value)
	group_error != null
} else := concat("", ["has the namespace \"", value.namespace, "\", which ", namespace_error]) if {
	namespace_error := value_namespace_error(value)
	namespace_error != null
} else := null

value_group_error(value) := dns_subdomain_error(value.apiGroup) if {
	value.apiGroup != null
	value.apiGroup != ""
} else := null

value_namespace_error(value) := dns_label_error(value.namespace) if {
	value.namespace != null
	value.namespace != ""
} else := null

ephemeral_persistent_volume_claim(volume) if volume.persistentVolumeClaim != null

ephemeral_persistent_volume_claim(volume) if volume.ephemeral != null

# policies-src/validation/valid-volume-files/policy.ts:42
volume_where(volume) := concat("", ["volume \"", js.get(volume, "name", ""), "\": "])

path_segment_error_if_set(value) := result if {
	value != null
	value != ""
	result := path_segment_error(value)
	result != null
}

qualified_name_error_if_set(value) := result if {
	value != null
	value != ""
	result := qualified_name_error(value)
	result != null
}

dns_label_error_if_set(value) := result if {
	value != null
	value != ""
	result := dns_label_error(value)
	result != null
}

negative_error_if_present(value) := result if {
	value != null
	result := negative_error(value)
	result != null
}

driver_name_error_if_set(value) := result if {
	value != null
	value != ""
	result := driver_name_error(value)
	result != null
}

dns_subdomain_error_if_present(value) := result if {
	value != null
	result := dns_subdomain_error(value)
	result != null
}

qualified_name_error_if_present(value) := result if {
	value != null
	result := qualified_name_error(value)
	result != null
}

port_number_error_if_set(value) := result if {
	value != null
	value != 0
	result := port_number_error(value)
	result != null
}

dns_subdomain_error_if_set(value) := result if {
	value != null
	value != ""
	result := dns_subdomain_error(value)
	result != null
}
