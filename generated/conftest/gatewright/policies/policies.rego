# The findings of every enabled policy, as [policy id, enforcement, message].
package gatewright.policies

findings contains ["container-limits", "warn", message] if {
	some message in data.gatewright.policy.container_limits.findings
}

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

findings contains ["no-latest-image", "warn", message] if {
	some message in data.gatewright.policy.no_latest_image.findings
}

findings contains ["node-port-range", "warn", message] if {
	some message in data.gatewright.policy.node_port_range.findings
}

findings contains ["pod-security-misplaced", "warn", message] if {
	some message in data.gatewright.policy.pod_security_misplaced.findings
}

findings contains ["pss-apparmor", "deny", message] if {
	some message in data.gatewright.policy.pss_apparmor_enforced.findings
}

findings contains ["pss-apparmor", "warn", message] if {
	some message in data.gatewright.policy.pss_apparmor_warned.findings
}

findings contains ["pss-capabilities", "deny", message] if {
	some message in data.gatewright.policy.pss_capabilities_enforced.findings
}

findings contains ["pss-capabilities", "warn", message] if {
	some message in data.gatewright.policy.pss_capabilities_warned.findings
}

findings contains ["pss-drop-capabilities", "deny", message] if {
	some message in data.gatewright.policy.pss_drop_capabilities_enforced.findings
}

findings contains ["pss-drop-capabilities", "warn", message] if {
	some message in data.gatewright.policy.pss_drop_capabilities_warned.findings
}

findings contains ["pss-host-namespaces", "deny", message] if {
	some message in data.gatewright.policy.pss_host_namespaces_enforced.findings
}

findings contains ["pss-host-namespaces", "warn", message] if {
	some message in data.gatewright.policy.pss_host_namespaces_warned.findings
}

findings contains ["pss-host-path", "deny", message] if {
	some message in data.gatewright.policy.pss_host_path_enforced.findings
}

findings contains ["pss-host-path", "warn", message] if {
	some message in data.gatewright.policy.pss_host_path_warned.findings
}

findings contains ["pss-host-ports", "deny", message] if {
	some message in data.gatewright.policy.pss_host_ports_enforced.findings
}

findings contains ["pss-host-ports", "warn", message] if {
	some message in data.gatewright.policy.pss_host_ports_warned.findings
}

findings contains ["pss-host-probes", "deny", message] if {
	some message in data.gatewright.policy.pss_host_probes_enforced.findings
}

findings contains ["pss-host-probes", "warn", message] if {
	some message in data.gatewright.policy.pss_host_probes_warned.findings
}

findings contains ["pss-host-process", "deny", message] if {
	some message in data.gatewright.policy.pss_host_process_enforced.findings
}

findings contains ["pss-host-process", "warn", message] if {
	some message in data.gatewright.policy.pss_host_process_warned.findings
}

findings contains ["pss-privilege-escalation", "deny", message] if {
	some message in data.gatewright.policy.pss_privilege_escalation_enforced.findings
}

findings contains ["pss-privilege-escalation", "warn", message] if {
	some message in data.gatewright.policy.pss_privilege_escalation_warned.findings
}

findings contains ["pss-privileged", "deny", message] if {
	some message in data.gatewright.policy.pss_privileged_enforced.findings
}

findings contains ["pss-privileged", "warn", message] if {
	some message in data.gatewright.policy.pss_privileged_warned.findings
}

findings contains ["pss-proc-mount", "deny", message] if {
	some message in data.gatewright.policy.pss_proc_mount_enforced.findings
}

findings contains ["pss-proc-mount", "warn", message] if {
	some message in data.gatewright.policy.pss_proc_mount_warned.findings
}

findings contains ["pss-run-as-non-root", "deny", message] if {
	some message in data.gatewright.policy.pss_run_as_non_root_enforced.findings
}

findings contains ["pss-run-as-non-root", "warn", message] if {
	some message in data.gatewright.policy.pss_run_as_non_root_warned.findings
}

findings contains ["pss-run-as-user", "deny", message] if {
	some message in data.gatewright.policy.pss_run_as_user_enforced.findings
}

findings contains ["pss-run-as-user", "warn", message] if {
	some message in data.gatewright.policy.pss_run_as_user_warned.findings
}

findings contains ["pss-seccomp", "deny", message] if {
	some message in data.gatewright.policy.pss_seccomp_enforced.findings
}

findings contains ["pss-seccomp", "warn", message] if {
	some message in data.gatewright.policy.pss_seccomp_warned.findings
}

findings contains ["pss-seccomp-required", "deny", message] if {
	some message in data.gatewright.policy.pss_seccomp_required_enforced.findings
}

findings contains ["pss-seccomp-required", "warn", message] if {
	some message in data.gatewright.policy.pss_seccomp_required_warned.findings
}

findings contains ["pss-selinux", "deny", message] if {
	some message in data.gatewright.policy.pss_selinux_enforced.findings
}

findings contains ["pss-selinux", "warn", message] if {
	some message in data.gatewright.policy.pss_selinux_warned.findings
}

findings contains ["pss-sysctls", "deny", message] if {
	some message in data.gatewright.policy.pss_sysctls_enforced.findings
}

findings contains ["pss-sysctls", "warn", message] if {
	some message in data.gatewright.policy.pss_sysctls_warned.findings
}

findings contains ["pss-volume-types", "deny", message] if {
	some message in data.gatewright.policy.pss_volume_types_enforced.findings
}

findings contains ["pss-volume-types", "warn", message] if {
	some message in data.gatewright.policy.pss_volume_types_warned.findings
}

findings contains ["stateful-set-name-length", "warn", message] if {
	some message in data.gatewright.policy.stateful_set_name_length.findings
}

findings contains ["valid-admission-binding", "deny", message] if {
	some message in data.gatewright.policy.valid_admission_binding.findings
}

findings contains ["valid-admission-policy", "deny", message] if {
	some message in data.gatewright.policy.valid_admission_policy.findings
}

findings contains ["valid-affinity", "deny", message] if {
	some message in data.gatewright.policy.valid_affinity.findings
}

findings contains ["valid-api-service", "deny", message] if {
	some message in data.gatewright.policy.valid_api_service.findings
}

findings contains ["valid-autoscaler", "deny", message] if {
	some message in data.gatewright.policy.valid_autoscaler.findings
}

findings contains ["valid-config-data", "deny", message] if {
	some message in data.gatewright.policy.valid_config_data.findings
}

findings contains ["valid-containers", "deny", message] if {
	some message in data.gatewright.policy.valid_containers.findings
}

findings contains ["valid-cron-job", "deny", message] if {
	some message in data.gatewright.policy.valid_cron_job.findings
}

findings contains ["valid-device-class", "deny", message] if {
	some message in data.gatewright.policy.valid_device_class.findings
}

findings contains ["valid-disruption-budget", "deny", message] if {
	some message in data.gatewright.policy.valid_disruption_budget.findings
}

findings contains ["valid-endpoints", "deny", message] if {
	some message in data.gatewright.policy.valid_endpoints.findings
}

findings contains ["valid-env", "deny", message] if {
	some message in data.gatewright.policy.valid_env.findings
}

findings contains ["valid-ingress", "deny", message] if {
	some message in data.gatewright.policy.valid_ingress.findings
}

findings contains ["valid-job", "deny", message] if {
	some message in data.gatewright.policy.valid_job.findings
}

findings contains ["valid-limit-range", "deny", message] if {
	some message in data.gatewright.policy.valid_limit_range.findings
}

findings contains ["valid-metadata", "deny", message] if {
	some message in data.gatewright.policy.valid_metadata.findings
}

findings contains ["valid-name", "deny", message] if {
	some message in data.gatewright.policy.valid_name.findings
}

findings contains ["valid-namespace", "deny", message] if {
	some message in data.gatewright.policy.valid_namespace.findings
}

findings contains ["valid-network-policy", "deny", message] if {
	some message in data.gatewright.policy.valid_network_policy.findings
}

findings contains ["valid-persistent-volume", "deny", message] if {
	some message in data.gatewright.policy.valid_persistent_volume.findings
}

findings contains ["valid-persistent-volume-source", "deny", message] if {
	some message in data.gatewright.policy.valid_persistent_volume_source.findings
}

findings contains ["valid-pod-annotations", "deny", message] if {
	some message in data.gatewright.policy.valid_pod_annotations.findings
}

findings contains ["valid-pod-os", "deny", message] if {
	some message in data.gatewright.policy.valid_pod_os.findings
}

findings contains ["valid-pod-resources", "deny", message] if {
	some message in data.gatewright.policy.valid_pod_resources.findings
}

findings contains ["valid-pod-settings", "deny", message] if {
	some message in data.gatewright.policy.valid_pod_settings.findings
}

findings contains ["valid-pod-template", "deny", message] if {
	some message in data.gatewright.policy.valid_pod_template.findings
}

findings contains ["valid-ports", "deny", message] if {
	some message in data.gatewright.policy.valid_ports.findings
}

findings contains ["valid-priority-class", "deny", message] if {
	some message in data.gatewright.policy.valid_priority_class.findings
}

findings contains ["valid-probes", "deny", message] if {
	some message in data.gatewright.policy.valid_probes.findings
}

findings contains ["valid-rbac", "deny", message] if {
	some message in data.gatewright.policy.valid_rbac.findings
}

findings contains ["valid-resource-claim", "deny", message] if {
	some message in data.gatewright.policy.valid_resource_claim.findings
}

findings contains ["valid-resource-quota", "deny", message] if {
	some message in data.gatewright.policy.valid_resource_quota.findings
}

findings contains ["valid-resources", "deny", message] if {
	some message in data.gatewright.policy.valid_resources.findings
}

findings contains ["valid-rollout", "deny", message] if {
	some message in data.gatewright.policy.valid_rollout.findings
}

findings contains ["valid-runtime-class", "deny", message] if {
	some message in data.gatewright.policy.valid_runtime_class.findings
}

findings contains ["valid-scheduling", "deny", message] if {
	some message in data.gatewright.policy.valid_scheduling.findings
}

findings contains ["valid-secret-type", "deny", message] if {
	some message in data.gatewright.policy.valid_secret_type.findings
}

findings contains ["valid-security-context", "deny", message] if {
	some message in data.gatewright.policy.valid_security_context.findings
}

findings contains ["valid-service", "deny", message] if {
	some message in data.gatewright.policy.valid_service.findings
}

findings contains ["valid-stateful-set", "deny", message] if {
	some message in data.gatewright.policy.valid_stateful_set.findings
}

findings contains ["valid-stateful-set-mounts", "deny", message] if {
	some message in data.gatewright.policy.valid_stateful_set_mounts.findings
}

findings contains ["valid-storage-class", "deny", message] if {
	some message in data.gatewright.policy.valid_storage_class.findings
}

findings contains ["valid-volume-claim", "deny", message] if {
	some message in data.gatewright.policy.valid_volume_claim.findings
}

findings contains ["valid-volume-files", "deny", message] if {
	some message in data.gatewright.policy.valid_volume_files.findings
}

findings contains ["valid-volume-mounts", "deny", message] if {
	some message in data.gatewright.policy.valid_volume_mounts.findings
}

findings contains ["valid-volumes", "deny", message] if {
	some message in data.gatewright.policy.valid_volumes.findings
}

findings contains ["valid-webhook-client", "deny", message] if {
	some message in data.gatewright.policy.valid_webhook_client.findings
}

findings contains ["valid-webhook-rules", "deny", message] if {
	some message in data.gatewright.policy.valid_webhook_rules.findings
}

findings contains ["valid-webhooks", "deny", message] if {
	some message in data.gatewright.policy.valid_webhooks.findings
}

findings contains ["valid-workload", "deny", message] if {
	some message in data.gatewright.policy.valid_workload.findings
}
