# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: default
  labels:
    pod-security.kubernetes.io/enforce: baseline
---
# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: old
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/enforce-version: v1.18
---
# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: open
  labels:
    pod-security.kubernetes.io/enforce: privileged
    pod-security.kubernetes.io/warn: baseline
---
# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: invalid
  labels:
    pod-security.kubernetes.io/enforce: Baseline
    pod-security.kubernetes.io/enforce-version: "1.18"
