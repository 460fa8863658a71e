# The policies that are switched on, each with its enforcement.
package gatewright.policies

findings contains ["gpu-accelerator-allowed", "deny", message] if {
	some message in data.gatewright.policy.gpu_accelerator_allowed.findings
}

findings contains ["gpu-accelerator-available", "deny", message] if {
	some message in data.gatewright.policy.gpu_accelerator_available.findings
}

findings contains ["gpu-accelerator-chosen", "deny", message] if {
	some message in data.gatewright.policy.gpu_accelerator_chosen.findings
}

findings contains ["gpu-label-needs-request", "deny", message] if {
	some message in data.gatewright.policy.gpu_label_needs_request.findings
}

findings contains ["gpu-mixed-containers", "deny", message] if {
	some message in data.gatewright.policy.gpu_mixed_containers.findings
}

findings contains ["gpu-namespace-ceiling", "deny", message] if {
	some message in data.gatewright.policy.gpu_namespace_ceiling.findings
}

findings contains ["gpu-namespace-enabled", "deny", message] if {
	some message in data.gatewright.policy.gpu_namespace_enabled.findings
}

findings contains ["gpu-pod-level", "deny", message] if {
	some message in data.gatewright.policy.gpu_pod_level.findings
}

findings contains ["gpu-request-limit", "deny", message] if {
	some message in data.gatewright.policy.gpu_request_limit.findings
}

findings contains ["gpu-resource-name", "deny", message] if {
	some message in data.gatewright.policy.gpu_resource_name.findings
}

findings contains ["gpu-resource-typo", "deny", message] if {
	some message in data.gatewright.policy.gpu_resource_typo.findings
}

findings contains ["gpu-team-namespace", "deny", message] if {
	some message in data.gatewright.policy.gpu_team_namespace.findings
}

findings contains ["gpu-whole-number", "deny", message] if {
	some message in data.gatewright.policy.gpu_whole_number.findings
}
