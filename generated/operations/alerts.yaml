# Written by `gatewright build`. Do not edit.
groups:
  - name: gatewright
    rules:
      - alert: GatewrightPolicyDenials
        expr: |-
          sum by (policy) (
            increase(apiserver_validating_admission_policy_check_total{enforcement_action="deny",policy=~"gatewright-.+",policy!="gatewright-deny"}[10m]) > 0
            or (apiserver_validating_admission_policy_check_total{enforcement_action="deny",policy=~"gatewright-.+",policy!="gatewright-deny"} > 0 unless apiserver_validating_admission_policy_check_total{enforcement_action="deny",policy=~"gatewright-.+",policy!="gatewright-deny"} offset 10m)
          )
          or sum by (policy) (increase(apiserver_validating_admission_policy_check_total{enforcement_action="deny",policy="gatewright-deny"}[10m])) > 4
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.policy }} is denying requests. The message of each denial, in the audit log, names the policy."
      - alert: GatewrightGatekeeperDenials
        expr: |-
          sum by (admission_status) (
            increase(gatekeeper_validation_request_count_total{admission_status="deny",admission_dryrun="false"}[10m]) > 0
            or (gatekeeper_validation_request_count_total{admission_status="deny",admission_dryrun="false"} > 0 unless gatekeeper_validation_request_count_total{admission_status="deny",admission_dryrun="false"} offset 10m)
          )
        labels:
          severity: warning
        annotations:
          summary: Gatekeeper is denying requests. The message of each denial, in the audit log, names the policy.
      - alert: GatewrightPodSecurityDenials
        expr: |-
          sum by (policy_level) (
            increase(pod_security_evaluations_total{decision="deny",mode="enforce"}[10m]) > 0
            or (pod_security_evaluations_total{decision="deny",mode="enforce"} > 0 unless pod_security_evaluations_total{decision="deny",mode="enforce"} offset 10m)
          )
        labels:
          severity: warning
        annotations:
          summary: Pod Security is refusing Pods at the level {{ $labels.policy_level }}.
      - alert: GatewrightWebhookFailing
        expr: |-
          sum by (name) (
            increase(apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error"}[10m]) > 0
            or (apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error"} > 0 unless apiserver_admission_webhook_rejection_count{error_type="calling_webhook_error"} offset 10m)
          )
        labels:
          severity: critical
        annotations:
          summary: Calls to the webhook {{ $labels.name }} fail, so requests are refused.
      - alert: GatewrightWebhookFailingOpen
        expr: |-
          sum by (name) (
            increase(apiserver_admission_webhook_fail_open_count[10m]) > 0
            or (apiserver_admission_webhook_fail_open_count > 0 unless apiserver_admission_webhook_fail_open_count offset 10m)
          )
        labels:
          severity: critical
        annotations:
          summary: Calls to the webhook {{ $labels.name }} fail, so requests are admitted unchecked.
      - alert: GatewrightCanaryFailing
        expr: |-
          time() - kube_cronjob_status_last_successful_time{namespace="gatewright-canary",cronjob="gatewright-canary"} > 600
          or absent(kube_cronjob_status_last_successful_time{namespace="gatewright-canary",cronjob="gatewright-canary"})
        labels:
          severity: critical
        annotations:
          summary: The canary no longer shows that gpu-label-needs-request is enforced. Read its log in the namespace gatewright-canary.
        for: 10m
