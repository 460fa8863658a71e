# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: default
  labels:
    pod-security.kubernetes.io/enforce: baseline
    pod-security.kubernetes.io/warn: restricted
---
# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: enforced
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/warn: restricted
---
# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: audited
  labels:
    pod-security.kubernetes.io/audit: restricted
    pod-security.kubernetes.io/audit-version: v1.23
---
# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: pinned
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/enforce-version: v1.22
---
# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: moving
  labels:
    pod-security.kubernetes.io/enforce: restricted
    pod-security.kubernetes.io/enforce-version: v1.22
    pod-security.kubernetes.io/warn-version: latest
---
# Written by `gatewright build`. Do not edit.
apiVersion: v1
kind: Namespace
metadata:
  name: invalid
  labels:
    pod-security.kubernetes.io/warn: Restricted
